package org.orrery.workspace.layout;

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
import org.orrery.runtime.Placement;
import org.orrery.scene.gizmo.Delta;

/** Some entities as they stood when a drag began, and the edit for any later state of the drag. */
public final class Arrangement {
  private static final int EXACT_DECIMALS = 5;

  private final List<Piece> pieces = new ArrayList<>();
  private final Vector3d pivot = new Vector3d();
  private final Matrix3d turn;

  private record Piece(
      Entity entity, Placement placement, Matrix4dc fromWorld, Vector3dc position) {}

  /** Takes spatial instances of which none lies inside another. The last gives the local axes. */
  public Arrangement(List<Entity> entities) {
    Map<Entity, Matrix4d> parents = new HashMap<>();
    for (Entity entity : entities) {
      Matrix4d parent = parents.computeIfAbsent(requireNonNull(entity.parent()), Placement::world);
      Placement placement = Placement.of(entity);
      Vector3d position = parent.transformPosition(placement.position(), new Vector3d());
      pieces.add(new Piece(entity, placement, parent.invertAffine(new Matrix4d()), position));
      pivot.fma(1.0 / entities.size(), position);
    }
    Piece last = pieces.get(pieces.size() - 1);
    turn =
        new Matrix3d(requireNonNull(parents.get(last.entity().parent())))
            .mul(Angles.matrix(last.placement().rotation()));
  }

  public List<Entity> entities() {
    return pieces.stream().map(Piece::entity).toList();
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
   * @param grain the world's length below which a position may be rounded; 0 to keep it exact
   */
  public void apply(Transaction edit, Delta delta, double grain) {
    for (Piece piece : pieces) {
      Vector3d offset = new Vector3d();
      Vector3d spoke = piece.position().sub(pivot, new Vector3d());
      if (delta instanceof Delta.Move move) {
        offset.set(move.offset());
      } else if (delta instanceof Delta.Turn turning) {
        new Matrix3d()
            .rotation(Math.toRadians(turning.degrees()), turning.axis())
            .transform(spoke, offset)
            .sub(spoke);
        rotate(edit, piece, turning);
      } else if (delta instanceof Delta.Stretch stretch) {
        List<Vector3dc> axes = axes(true);
        for (int i = 0; i < 3; i++) {
          offset.fma(spoke.dot(axes.get(i)) * (stretch.factors().get(i) - 1), axes.get(i));
        }
        Vector3d scale = piece.placement().scale().mul(stretch.factors(), new Vector3d());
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
      int decimals =
          grain > 0
              ? Vectors.decimalsFor(grain * shrink.get(shrink.minComponent()))
              : EXACT_DECIMALS;
      Vectors.write(
          edit,
          piece.entity(),
          MemberPath.POSITION,
          was,
          piece.fromWorld().transformDirection(offset).add(was),
          decimals);
    }
  }

  private static void rotate(Transaction edit, Piece piece, Delta.Turn turning) {
    Vector3d axis =
        piece.fromWorld().transformDirection(turning.axis(), new Vector3d()).normalize();
    double radians =
        Math.toRadians(turning.degrees()) * Math.signum(piece.fromWorld().determinant3x3());
    Vector3dc was = piece.placement().rotation();
    Matrix3d turned = new Matrix3d().rotation(radians, axis).mul(Angles.matrix(was));
    Vectors.write(edit, piece.entity(), MemberPath.ROTATION, was, Angles.nearest(turned, was), 2);
  }
}
