package org.orrery.scene.gizmo;

/** What dragging in the viewport does to the selection. */
public enum Tool {
  SELECT,
  MOVE,
  ROTATE,
  SCALE
}
