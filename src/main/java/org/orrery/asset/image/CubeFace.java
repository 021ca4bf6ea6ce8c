package org.orrery.asset.image;

import org.joml.Vector3d;

/** The faces of a sky in left-handed space, in the order of strips and of OpenGL's cube maps. */
public enum CubeFace {
  POSITIVE_X("+X (right)"),
  NEGATIVE_X("-X (left)"),
  POSITIVE_Y("+Y (top)"),
  NEGATIVE_Y("-Y (bottom)"),
  POSITIVE_Z("+Z (front)"),
  NEGATIVE_Z("-Z (back)");

  private final String label;

  CubeFace(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /**
   * Maps a point of this face's image to a point on the cube that spans -1 to 1.
   *
   * @param s from -1 at the image's left to 1 at its right, seen from inside the cube
   * @param t from -1 at the image's top to 1 at its bottom
   */
  public Vector3d direction(double s, double t, Vector3d into) {
    return switch (this) {
      case POSITIVE_X -> into.set(1, -t, -s);
      case NEGATIVE_X -> into.set(-1, -t, s);
      case POSITIVE_Y -> into.set(s, 1, t);
      case NEGATIVE_Y -> into.set(s, -1, -t);
      case POSITIVE_Z -> into.set(s, -t, 1);
      case NEGATIVE_Z -> into.set(-s, -t, -1);
    };
  }
}
