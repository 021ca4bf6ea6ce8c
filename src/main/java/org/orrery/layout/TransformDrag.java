package org.orrery.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.preview.Placement;
import org.orrery.scene.gizmo.Delta;

/**
 * The starting transforms of the entities in a drag, and the edit that applies any later state of
 * the drag.
 */
public final class TransformDrag {
  private static final int EXACT_DECIMALS = 5;

  private final List<StartState> starts = new ArrayList<>();
  private final List<Entity> entities;
  private final Vector3dc pivot;
  private final Matrix3d localAxes;

  private record StartState(
      Entity entity, Placement placement, Matrix4dc fromWorld, Vector3dc position) {}

  /**
   * Takes spatial instances, none of which is inside another, and their centroid. The last instance
   * gives the local axes.
   */
  public TransformDrag(List<Entity> entities, Vector3dc pivot) {
    this.entities = entities;
    this.pivot = pivot;
    Entity last = entities.get(entities.size() - 1);
    localAxes =
        new Matrix3d(Placement.world(requireNonNull(last.parent())))
            .mul(Angles.matrix(Placement.of(last).rotation()));
  }

  /**
   * The starting transforms are read at the first edit, because most selections are never dragged.
   */
  private List<StartState> starts() {
    if (starts.isEmpty()) {
      Map<Entity, Matrix4d> parents = new HashMap<>();
      for (Entity entity : entities) {
        Matrix4d parent =
            parents.computeIfAbsent(requireNonNull(entity.parent()), Placement::world);
        Placement placement = Placement.of(entity);
        Vector3d position = parent.transformPosition(placement.position(), new Vector3d());
        starts.add(
            new StartState(entity, placement, parent.invertAffine(new Matrix4d()), position));
      }
    }
    return starts;
  }

  public List<Entity> entities() {
    return entities;
  }

  /** The world position of the last entity, which a snapped move brings onto the grid. */
  public Vector3dc anchor() {
    return Placement.world(entities.get(entities.size() - 1)).getTranslation(new Vector3d());
  }

  /** The centroid of the entities' world positions. */
  public Vector3dc pivot() {
    return pivot;
  }

  /**
   * The world's axes or the last entity's local axes. Local axes are made orthogonal if a parent's
   * scale skews them.
   */
  public List<Vector3dc> axes(boolean local) {
    Vector3d x = localAxes.getColumn(0, new Vector3d()).normalize();
    Vector3d y = localAxes.getColumn(1, new Vector3d());
    y.fma(-y.dot(x), x).normalize();
    Vector3d z = x.cross(y, new Vector3d()).mul(Math.signum(localAxes.determinant()));
    return local && z.lengthSquared() > 0.5
        ? List.of(x, y, z)
        : List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));
  }

  /**
   * Writes the entities' transforms for a drag.
   *
   * @param precision the precision, in world units, to which a position is rounded, unless it moves
   *     by a snapped step of few decimals
   */
  public void apply(Transaction edit, Delta delta, double precision) {
    for (StartState start : starts()) {
      Vector3d offset = new Vector3d();
      Vector3d fromPivot = start.position().sub(pivot, new Vector3d());
      if (delta instanceof Delta.Move move) {
        offset.set(move.offset());
      } else if (delta instanceof Delta.Rotate turning) {
        new Matrix3d()
            .rotation(Math.toRadians(turning.degrees()), turning.axis())
            .transform(fromPivot, offset)
            .sub(fromPivot);
        rotate(edit, start, turning);
      } else if (delta instanceof Delta.Scale stretch) {
        List<Vector3dc> axes = axes(true);
        for (int i = 0; i < 3; i++) {
          offset.fma(fromPivot.dot(axes.get(i)) * (stretch.factors().get(i) - 1), axes.get(i));
        }
        Vector3d scale =
            start
                .placement()
                .scale()
                .mul(ownFactors(start, axes, stretch.factors()), new Vector3d());
        Vectors.write(
            edit,
            start.entity(),
            MemberPath.SCALE,
            start.placement().scale(),
            scale,
            Vectors.decimalsForScale(scale));
      }
      Vector3dc was = start.placement().position();
      Vector3d shrink = start.fromWorld().getScale(new Vector3d());
      start.fromWorld().transformDirection(offset);
      boolean exact = delta instanceof Delta.Move move && move.snapped() && isShort(offset);
      int decimals =
          exact
              ? EXACT_DECIMALS
              : Vectors.decimalsFor(precision * shrink.get(shrink.minComponent()));
      Vectors.write(edit, start.entity(), MemberPath.POSITION, was, offset.add(was), decimals);
    }
  }

  private static boolean isShort(Vector3d offset) {
    return offset.mul(1000, new Vector3d()).round().div(1000).distance(offset) < 1e-9;
  }

  /** Gives each of an entity's local axes the factor of the nearest gizmo axis. */
  private static Vector3d ownFactors(StartState start, List<Vector3dc> axes, Vector3dc factors) {
    Matrix3d own = Angles.matrix(start.placement().rotation());
    Vector3d result = new Vector3d();
    for (int axis = 0; axis < 3; axis++) {
      Vector3d line = own.getColumn(axis, new Vector3d());
      Vector3d nearness = new Vector3d();
      for (int i = 0; i < 3; i++) {
        nearness.setComponent(
            i,
            start
                .fromWorld()
                .transformDirection(axes.get(i), new Vector3d())
                .normalize()
                .dot(line));
      }
      result.setComponent(axis, factors.get(nearness.maxComponent()));
    }
    return result;
  }

  private static void rotate(Transaction edit, StartState start, Delta.Rotate turning) {
    Vector3d axis =
        start.fromWorld().transformDirection(turning.axis(), new Vector3d()).normalize();
    double radians =
        Math.toRadians(turning.degrees()) * Math.signum(start.fromWorld().determinant3x3());
    Vector3dc was = start.placement().rotation();
    Matrix3d turned = new Matrix3d().rotation(radians, axis).mul(Angles.matrix(was));
    Vectors.write(edit, start.entity(), MemberPath.ROTATION, was, Angles.nearest(turned, was), 2);
  }
}
