package org.orrery.asset.locate;

/** How closely a written path fits the file that was found for it. */
public enum PathMatch {
  EXACT,
  /** Only when letter case is ignored. */
  CASE,
  /** Only by the end of the path. */
  MOVED,
  /** Only inside an archive that is not among the asset folders. */
  PACKED
}
