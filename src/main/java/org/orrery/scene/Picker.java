package org.orrery.scene;

import java.util.List;
import java.util.function.Predicate;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;

/** Finds the nearest node under one pixel, among the chunks that are passed to {@link #offer}. */
final class Picker {
  private final Camera camera;
  private final double height;
  private final Predicate<SceneNode> pickable;
  private final Vector3dc start;
  private final Vector3d forward;
  private final Vector3d right;
  private final Vector3d up;

  /**
   * The ray's direction, scaled so that distances along the ray equal depths, by which all hits are
   * compared.
   */
  private final Vector3d ray;

  private double nearest = Double.POSITIVE_INFINITY;
  private @Nullable SceneNode found;
  private List<Vector3dc> foundCorners = List.of();

  /** The triangle that {@link #meshDepth} last found, in the mesh's own space. */
  private List<Vector3dc> triangle = List.of();

  Picker(Camera camera, Ray through, double height, Predicate<SceneNode> pickable) {
    this.camera = camera;
    this.height = height;
    this.pickable = pickable;
    start = through.origin();
    forward = camera.forward();
    right = camera.right();
    up = camera.up();
    ray = new Vector3d(through.direction()).div(through.direction().dot(forward));
  }

  @Nullable Hit found() {
    if (found == null) {
      return null;
    }
    Vector3d normal = new Vector3d(forward);
    if (!foundCorners.isEmpty()) {
      Vector3dc first = foundCorners.get(0);
      foundCorners
          .get(1)
          .sub(first, normal)
          .cross(foundCorners.get(2).sub(first, new Vector3d()))
          .normalize();
    }
    normal.mul(normal.dot(ray) > 0 ? -1 : 1);
    return new Hit(
        found,
        new Vector3d(start).fma(nearest, ray),
        normal.isFinite() ? normal : new Vector3d(forward).negate(),
        foundCorners);
  }

  void offer(Chunk chunk, Instances instances) {
    if (chunk.style instanceof DrawStyle.Solid && !reaches(start, ray, instances.bounds())) {
      return;
    }
    Matrix4d world = new Matrix4d();
    for (int i = 0; i < instances.count(); i++) {
      instances.matrix(i, world);
      double depth =
          chunk.style instanceof DrawStyle.Solid solid
              ? meshDepth(solid.mesh(), instances.pose(), world)
              : cardDepth(world, chunk.style);
      if (depth < nearest && pickable.test(chunk.drawn(i))) {
        nearest = depth;
        found = chunk.drawn(i);
        instances.matrix(i, world);
        foundCorners =
            chunk.style instanceof DrawStyle.Solid
                ? triangle.stream()
                    .<Vector3dc>map(corner -> world.transformPosition(corner, new Vector3d()))
                    .toList()
                : List.of();
      }
    }
  }

  private double cardDepth(Matrix4d world, DrawStyle style) {
    Vector3d offset = world.getTranslation(new Vector3d()).sub(start);
    double depth = offset.dot(forward);
    offset.fma(-depth, ray);
    boolean hit =
        style instanceof DrawStyle.Billboard card
            ? isSolid(
                card, 0.5 - offset.dot(right) / world.m00(), 0.5 + offset.dot(up) / world.m11())
            : offset.length() <= (IconShape.RADIUS + 1) * camera.pixelSizeAt(depth, height);
    return hit && (depth > 0 || camera.orthographic()) ? depth : Double.POSITIVE_INFINITY;
  }

  /** Whether a sprite is opaque at a point. A click passes through the transparent parts. */
  private static boolean isSolid(DrawStyle.Billboard card, double across, double down) {
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) {
      return false;
    }
    int x = card.cell().left() + (int) (across * card.cell().width());
    int y = card.cell().top() + (int) (down * card.cell().height());
    return card.image().argb(x, y) >>> 24 >= 0x80;
  }

  /**
   * The depth at which the ray hits a mesh. The back of a one-sided face is not drawn, and so is
   * not hit.
   */
  private double meshDepth(MeshData mesh, @Nullable Pose pose, Matrix4d world) {
    Bounds box = pose == null ? mesh.bounds() : pose.bounds();
    world.invertAffine();
    Vector3d origin = world.transformPosition(new Vector3d(start));
    Vector3d direction = world.transformDirection(new Vector3d(ray));
    double least = Double.POSITIVE_INFINITY;
    if (!reaches(origin, direction, box)) {
      return least;
    }
    double startDepth = startDepth(origin, direction, box);
    origin.fma(startDepth, direction);
    Vector3d a = new Vector3d();
    Vector3d b = new Vector3d();
    Vector3d c = new Vector3d();
    for (MeshPart part : mesh.parts()) {
      for (int i = 0; i < part.triangles(); i++) {
        Shapes.corner(part, pose, 3 * i, a);
        Shapes.corner(part, pose, 3 * i + 1, b);
        Shapes.corner(part, pose, 3 * i + 2, c);
        double depth =
            part.material().twoSided()
                ? Intersectiond.intersectRayTriangle(origin, direction, a, b, c, 1e-30)
                : Intersectiond.intersectRayTriangleFront(origin, direction, a, b, c, 1e-30);
        if (depth > 0 && depth + startDepth < least) {
          least = depth + startDepth;
          triangle = List.of(new Vector3d(a), new Vector3d(b), new Vector3d(c));
        }
      }
    }
    return least;
  }

  /**
   * Whether the ray reaches a box before the nearest hit so far. The box is padded, because a flat
   * mesh's box has no volume.
   */
  private boolean reaches(Vector3dc origin, Vector3dc direction, Bounds box) {
    Vector3d padding = new Vector3d(1e-6 * box.min().distance(box.max()));
    Vector3d min = new Vector3d(box.min()).sub(padding);
    Vector3d max = new Vector3d(box.max()).add(padding);
    Vector2d span = new Vector2d();
    double startDepth = startDepth(origin, direction, box);
    Vector3d from = new Vector3d(origin).fma(startDepth, direction);
    return Intersectiond.intersectRayAab(from, direction, min, max, span)
        && span.x + startDepth < nearest;
  }

  /**
   * The depth at which to start searching a box. It may be negative, because an orthographic view
   * also sees behind the eye.
   */
  private double startDepth(Vector3dc origin, Vector3dc direction, Bounds box) {
    if (!camera.orthographic()) {
      return 0;
    }
    double middle = box.center().sub(origin).dot(direction) / direction.lengthSquared();
    return middle - box.size().length() / direction.length();
  }
}
