package org.orrery.layout;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.model.Entity;

/**
 * A point on a mesh or on the grid.
 *
 * @param normal the surface's unit normal, towards the viewer
 * @param entity the entity whose mesh the point is on, or null for the grid
 * @param precision the length to which a position made from this point may be rounded
 */
public record SurfacePoint(
    Vector3dc point, Vector3dc normal, @Nullable Entity entity, double precision) {
  public static final Vector3dc UP = new Vector3d(0, 1, 0);

  /** A surface counts as a floor up to a slope of about 45 degrees. */
  private static final double MIN_FLOOR_NORMAL = 0.7;

  /** A point on level ground. */
  public static SurfacePoint onGround(Vector3dc point, double precision) {
    return new SurfacePoint(point, UP, null, precision);
  }

  /**
   * Where an object's origin must be for the object to rest here. On a floor it is straight above
   * or below the point, and on a wall it is along the normal.
   *
   * @param bounds the object's bounds while its origin is at {@code origin}
   */
  public Vector3d restingPosition(Bounds bounds, Vector3dc origin) {
    Vector3dc away = normal.y() > MIN_FLOOR_NORMAL ? UP : normal;
    // The ellipsoid inside the bounds touches the surface. A corner of the box would hold most
    // meshes off a slanted wall.
    double depth = bounds.center().sub(origin).dot(away) - bounds.size().mul(away).length() / 2;
    return new Vector3d(point).fma(-depth, away);
  }

  /**
   * Rounds a position along the surface, where the pointer is exact only to a pixel. The distance
   * from the surface stays exact.
   */
  public Vector3d rounded(Vector3dc position) {
    int across = normal.maxComponent();
    double step = Math.pow(10, Math.floor(Math.log10(precision)));
    return position
        .div(step, new Vector3d())
        .round()
        .mul(step)
        .setComponent(across, position.get(across));
  }
}
