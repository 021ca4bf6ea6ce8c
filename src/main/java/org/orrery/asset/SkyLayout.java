package org.orrery.asset;

/** How a sky's six faces are stored. */
public enum SkyLayout {
  /** One file a face, told apart by the end of its name. */
  FACES,
  /** One equirectangular picture, centred on +Z. */
  PANORAMA,
  /** An unfolded cube, lying or standing, centred on +Z. */
  CROSS,
  /** Six squares in a row or a column. */
  STRIP,
  /** The same picture on every face. */
  REPEAT
}
