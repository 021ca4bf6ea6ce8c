package org.orrery.scene.gizmo;

import org.joml.Vector3dc;

/** How far a drag has gone since it began, in world space. */
public sealed interface Delta {
  /** A displacement. */
  record Move(Vector3dc offset, boolean snapped) implements Delta {}

  /** A rotation about a unit axis through the gizmo's origin. */
  record Rotate(Vector3dc axis, double degrees) implements Delta {}

  /** A scale factor for each of the gizmo's axes. */
  record Scale(Vector3dc factors) implements Delta {}
}
