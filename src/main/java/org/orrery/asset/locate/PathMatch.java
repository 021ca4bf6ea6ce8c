package org.orrery.asset.locate;

/** How closely a written path matches the file that was found for it. */
public enum PathMatch {
  EXACT,
  /** The path matches only if letter case is ignored. */
  CASE,
  /** Only the end of the path matches. */
  MOVED,
  /** The file is inside an archive that is not an asset folder. */
  PACKED
}
