package org.orrery.asset;

/** How closely a written path fits the file that was found for it. */
public enum Match {
  EXACT,
  /** Only when letter case is ignored. */
  CASE,
  /** Only by the end of the path. */
  MOVED,
  /** Only inside an archive that is not among the asset folders. */
  PACKED
}
