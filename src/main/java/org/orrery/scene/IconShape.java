package org.orrery.scene;

/** The symbol for an entity that has nothing else to show. */
public enum IconShape {
  ENTITY,
  SYSTEM,
  LIGHT,
  CAMERA;

  /** Half an icon's width, in pixels at a scale of 1. */
  public static final double RADIUS = 11;
}
