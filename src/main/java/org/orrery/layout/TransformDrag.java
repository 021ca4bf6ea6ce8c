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

/** Some entities as they stood when a drag began, and the edit for any later state of the drag. */
public final class TransformDrag {
  private static final int EXACT_DECIMALS = 5;

  private final List<Piece> pieces = new ArrayList<>();
  private final List<Entity> entities;
  private final Vector3dc pivot;
  private final Matrix3d turn;

  private record Piece(
      Entity entity, Placement placement, Matrix4dc fromWorld, Vector3dc position) {}

  /**
   * Takes spatial instances of which none lies inside another, and their middle. The last gives the
   * local axes.
   */
  public TransformDrag(List<Entity> entities, Vector3dc pivot) {
    this.entities = entities;
    this.pivot = pivot;
    Entity last = entities.get(entities.size() - 1);
    turn =
        new Matrix3d(Placement.world(requireNonNull(last.parent())))
            .mul(Angles.matrix(Placement.of(last).rotation()));
  }

  /** They are read at the first edit, as most selections are never dragged. */
  private List<Piece> pieces() {
    if (pieces.isEmpty()) {
      Map<Entity, Matrix4d> parents = new HashMap<>();
      for (Entity entity : entities) {
        Matrix4d parent =
            parents.computeIfAbsent(requireNonNull(entity.parent()), Placement::world);
        Placement placement = Placement.of(entity);
        Vector3d position = parent.transformPosition(placement.position(), new Vector3d());
        pieces.add(new Piece(entity, placement, parent.invertAffine(new Matrix4d()), position));
      }
    }
    return pieces;
  }

  public List<Entity> entities() {
    return entities;
  }

  /** The middle of the entities' positions, in the world. */
  public Vector3dc pivot() {
    return pivot;
  }

  /** The world's axes, or the last entity's own, made square where a parent's scale skews them. */
  public List<Vector3dc> axes(boolean local) {
    Vector3d x = turn.getColumn(0, new Vector3d()).normalize();
    Vector3d y = turn.getColumn(1, new Vector3d());
    y.fma(-y.dot(x), x).normalize();
    Vector3d z = x.cross(y, new Vector3d()).mul(Math.signum(turn.determinant()));
    return local && z.lengthSquared() > 0.5
        ? List.of(x, y, z)
        : List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));
  }

  /**
   * Writes the entities' transforms for a drag.
   *
   * @param grain the world's length below which a position is rounded, unless it moves by a short
   *     snapped step
   */
  public void apply(Transaction edit, Delta delta, double grain) {
    for (Piece piece : pieces()) {
      Vector3d offset = new Vector3d();
      Vector3d spoke = piece.position().sub(pivot, new Vector3d());
      if (delta instanceof Delta.Move move) {
        offset.set(move.offset());
      } else if (delta instanceof Delta.Rotate turning) {
        new Matrix3d()
            .rotation(Math.toRadians(turning.degrees()), turning.axis())
            .transform(spoke, offset)
            .sub(spoke);
        rotate(edit, piece, turning);
      } else if (delta instanceof Delta.Scale stretch) {
        List<Vector3dc> axes = axes(true);
        for (int i = 0; i < 3; i++) {
          offset.fma(spoke.dot(axes.get(i)) * (stretch.factors().get(i) - 1), axes.get(i));
        }
        Vector3d scale =
            piece
                .placement()
                .scale()
                .mul(ownFactors(piece, axes, stretch.factors()), new Vector3d());
        Vectors.write(
            edit,
            piece.entity(),
            MemberPath.SCALE,
            piece.placement().scale(),
            scale,
            Vectors.decimalsForScale(scale));
      }
      Vector3dc was = piece.placement().position();
      Vector3d shrink = piece.fromWorld().getScale(new Vector3d());
      piece.fromWorld().transformDirection(offset);
      boolean exact = delta instanceof Delta.Move move && move.snapped() && isShort(offset);
      int decimals =
          exact ? EXACT_DECIMALS : Vectors.decimalsFor(grain * shrink.get(shrink.minComponent()));
      Vectors.write(edit, piece.entity(), MemberPath.POSITION, was, offset.add(was), decimals);
    }
  }

  private static boolean isShort(Vector3d offset) {
    return offset.mul(1000, new Vector3d()).round().div(1000).distance(offset) < 1e-9;
  }

  /** Each of an entity's own axes takes the factor of the gizmo's axis that lies nearest to it. */
  private static Vector3d ownFactors(Piece piece, List<Vector3dc> axes, Vector3dc factors) {
    Matrix3d own = Angles.matrix(piece.placement().rotation());
    Vector3d result = new Vector3d();
    for (int axis = 0; axis < 3; axis++) {
      Vector3d line = own.getColumn(axis, new Vector3d());
      Vector3d nearness = new Vector3d();
      for (int i = 0; i < 3; i++) {
        nearness.setComponent(
            i,
            piece
                .fromWorld()
                .transformDirection(axes.get(i), new Vector3d())
                .normalize()
                .dot(line));
      }
      result.setComponent(axis, factors.get(nearness.maxComponent()));
    }
    return result;
  }

  private static void rotate(Transaction edit, Piece piece, Delta.Rotate turning) {
    Vector3d axis =
        piece.fromWorld().transformDirection(turning.axis(), new Vector3d()).normalize();
    double radians =
        Math.toRadians(turning.degrees()) * Math.signum(piece.fromWorld().determinant3x3());
    Vector3dc was = piece.placement().rotation();
    Matrix3d turned = new Matrix3d().rotation(radians, axis).mul(Angles.matrix(was));
    Vectors.write(edit, piece.entity(), MemberPath.ROTATION, was, Angles.nearest(turned, was), 2);
  }
}
