package org.orrery.asset;

/** Why an asset cannot be shown. */
public enum FailureKind {
  /** The file is damaged, or cannot be opened. */
  UNREADABLE,
  /** The file may be valid, but Orrery has no decoder for its format. */
  UNSUPPORTED,
  /** The file is too large to load. */
  OVER_LIMIT
}
