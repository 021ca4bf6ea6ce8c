package org.orrery.session.tool;

import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.SurfacePoint;
import org.orrery.model.Entity;
import org.orrery.model.ProjectModel;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.Surroundings;
import org.orrery.scene.Camera;
import org.orrery.scene.Hit;
import org.orrery.scene.Ray;
import org.orrery.scene.SceneNode;
import org.orrery.scene.ViewProjection;
import org.orrery.session.Preview;

/**
 * Finds the point on a surface under the pointer, and holds the snap settings that all tools share.
 */
public final class SurfacePicker {
  /**
   * Vertices are also sought this many pixels around the pointer, so that a corner can be reached
   * from outside its mesh.
   */
  private static final double VERTEX_REACH = 10;

  private static final int VERTEX_RAYS = 8;

  private final ProjectModel model;
  private final Preview preview;
  private boolean toGrid;
  private boolean toVertices;

  SurfacePicker(ProjectModel model, Preview preview) {
    this.model = model;
    this.preview = preview;
  }

  public boolean snapsToGrid() {
    return toGrid;
  }

  public void setSnapToGrid(boolean on) {
    toGrid = on;
  }

  /** Whether the pointer snaps to the grid, given the key that reverses the setting. */
  public boolean snapsToGrid(Pointer pointer) {
    return toGrid != pointer.invertSnap();
  }

  public boolean snapsToVertices() {
    return toVertices;
  }

  public void setSnapToVertices(boolean on) {
    toVertices = on;
  }

  /** The size of a grid cell. */
  public double unit() {
    return model.settings().unit();
  }

  /** The length to which a snapped position may be rounded. */
  public double snappedPrecision() {
    return Math.min(1e-3, unit() * 1e-4);
  }

  /**
   * The point on the mesh under the pointer, or else on the grid, snapped as the settings say. Only
   * the meshes of entities that pass the test count.
   */
  public SurfacePoint pointAt(Pointer pointer, Predicate<Entity> counts) {
    SurfacePoint vertex = toVertices ? vertexAt(pointer, counts) : null;
    if (vertex != null) {
      return vertex;
    }
    SurfacePoint free = freePointAt(pointer, counts);
    return snapsToGrid(pointer) ? snapped(free, counts) : free;
  }

  /** Like {@link #pointAt}, without snapping. */
  public SurfacePoint freePointAt(Pointer pointer, Predicate<Entity> counts) {
    Hit hit = hitAt(pointer, counts);
    Vector3dc point = hit != null ? hit.point() : onGrid(pointer);
    double pixel = pointer.projection().pixelSize(point);
    return hit == null
        ? SurfacePoint.onGround(point, pixel)
        : new SurfacePoint(point, hit.normal(), Surroundings.entityOf(hit.node()), pixel);
  }

  /**
   * The vertex nearest the pointer among the triangles under and around it, or null if there are
   * none.
   */
  public @Nullable SurfacePoint vertexAt(Pointer pointer, Predicate<Entity> counts) {
    SurfacePoint nearest = null;
    for (int ray = 0; ray <= VERTEX_RAYS; ray++) {
      double reach = ray == 0 ? 0 : VERTEX_REACH;
      double angle = 2 * Math.PI * ray / VERTEX_RAYS;
      Hit hit =
          hitAt(
              pointer.at(
                  pointer.x() + reach * Math.cos(angle), pointer.y() + reach * Math.sin(angle)),
              counts);
      if (hit == null) {
        continue;
      }
      for (Vector3dc corner : hit.corners()) {
        if (nearest == null || pointer.pixelsTo(corner) < pointer.pixelsTo(nearest.point())) {
          nearest =
              new SurfacePoint(
                  corner, hit.normal(), Surroundings.entityOf(hit.node()), snappedPrecision());
        }
      }
    }
    return nearest;
  }

  /** The first mesh along a ray, among the entities that pass the test. */
  public @Nullable Hit cast(Vector3dc from, Vector3dc direction, Predicate<Entity> counts) {
    EntitySceneBinding hierarchy = preview.hierarchy();
    return hierarchy == null ? null : hierarchy.scene().cast(from, direction, ownedBy(counts));
  }

  private @Nullable Hit hitAt(Pointer pointer, Predicate<Entity> counts) {
    EntitySceneBinding hierarchy = preview.hierarchy();
    ViewProjection view = pointer.projection();
    return hierarchy == null
        ? null
        : hierarchy
            .scene()
            .hit(
                view.camera(),
                view.width(),
                view.height(),
                pointer.x(),
                pointer.y(),
                ownedBy(counts),
                true);
  }

  private static Predicate<SceneNode> ownedBy(Predicate<Entity> counts) {
    return node ->
        node.owner() instanceof Entity entity
            ? counts.test(entity)
            : node.owner() instanceof Surroundings;
  }

  /**
   * Snaps the two coordinates that run along the surface. The third keeps the point on the surface.
   */
  private SurfacePoint snapped(SurfacePoint free, Predicate<Entity> counts) {
    Vector3d point = free.point().div(unit(), new Vector3d()).round().mul(unit());
    if (free.entity() != null) {
      int across = free.normal().maxComponent();
      Vector3d out = new Vector3d().setComponent(across, Math.signum(free.normal().get(across)));
      point.fma(
          free.point().sub(point, new Vector3d()).dot(free.normal()) / out.dot(free.normal()), out);
      // A curved surface leaves the plane of the triangle under the pointer.
      Hit hit =
          cast(
              new Vector3d(point).fma(unit() / 2, out),
              out.negate(new Vector3d()),
              entity -> entity == free.entity() && counts.test(entity));
      if (hit != null && hit.point().distance(point) < unit()) {
        point.setComponent(across, hit.point().get(across));
      }
    }
    return new SurfacePoint(point, free.normal(), free.entity(), snappedPrecision());
  }

  /**
   * The point where the pointer's ray meets the grid. If the grid is far away or edge on, uses the
   * depth of the camera's target.
   */
  private static Vector3dc onGrid(Pointer pointer) {
    Camera camera = pointer.projection().camera();
    Ray ray = pointer.projection().rayAt(pointer.x(), pointer.y());
    double distance = -ray.origin().y() / ray.direction().y();
    Vector3d ground = new Vector3d(ray.origin()).fma(distance, ray.direction());
    if ((distance > 0 || camera.orthographic())
        && ground.distance(camera.target()) < 4 * camera.distance()) {
      return ground.setComponent(1, 0);
    }
    double depth =
        new Vector3d(camera.target()).sub(ray.origin()).dot(camera.forward())
            / ray.direction().dot(camera.forward());
    return new Vector3d(ray.origin()).fma(depth, ray.direction());
  }
}
