package org.orrery.asset.image;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds where the parts of a sky do not join: at the cube's edges, or where a panorama's ends meet.
 */
public final class SkySeams {
  private static final int PIECES = 8;
  private static final int SAMPLES = 32;

  /** The change across a seam is at least this many times that beside it, plus this many levels. */
  private static final double CONTRAST = 2.5;

  private static final double MIN_LEVELS = 6;

  /** A piece of a seam, between two points on the cube that spans -1 to 1. */
  public record Piece(Vector3dc from, Vector3dc to) {}

  /** A straight line on the cube, and the direction across it. */
  private record Joint(Vector3dc from, Vector3dc to, Vector3dc across) {}

  private SkySeams() {}

  /** The pieces of each joint that has any. */
  public static List<List<Piece>> find(SkyData sky) {
    if (sky.face(CubeFace.POSITIVE_Z).width() < SAMPLES) {
      return List.of();
    }
    List<Joint> joints = sky.layout() == SkyLayout.PANORAMA ? meridian() : edges();
    List<List<Piece>> seams =
        joints.stream()
            .map(joint -> pieces(sky, joint))
            .filter(pieces -> !pieces.isEmpty())
            .toList();
    return sky.layout() == SkyLayout.PANORAMA && !seams.isEmpty()
        ? List.of(seams.stream().flatMap(List::stream).toList())
        : seams;
  }

  /** A panorama's ends meet at -Z. Near the poles, too few texels lie on each side to compare. */
  private static List<Joint> meridian() {
    Vector3d across = new Vector3d(1, 0, 0);
    return List.of(
        new Joint(new Vector3d(0, 1, -0.2), new Vector3d(0, 1, -1), across),
        new Joint(new Vector3d(0, 1, -1), new Vector3d(0, -1, -1), across),
        new Joint(new Vector3d(0, -1, -1), new Vector3d(0, -1, -0.2), across));
  }

  private static List<Joint> edges() {
    List<Joint> edges = new ArrayList<>();
    for (int edge = 0; edge < 12; edge++) {
      int axis = edge / 4;
      Vector3d one = new Vector3d().setComponent((axis + 1) % 3, (edge & 1) == 0 ? 1 : -1);
      Vector3d other = new Vector3d().setComponent((axis + 2) % 3, (edge & 2) == 0 ? 1 : -1);
      Vector3d middle = new Vector3d(one).add(other);
      edges.add(
          new Joint(
              new Vector3d(middle).setComponent(axis, -1),
              middle.setComponent(axis, 1),
              one.sub(other).div(2)));
    }
    return edges;
  }

  private static List<Piece> pieces(SkyData sky, Joint joint) {
    double texel = 2.0 / sky.face(CubeFace.POSITIVE_Z).width();
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < PIECES; i++) {
      Piece piece =
          new Piece(
              joint.from().lerp(joint.to(), (double) i / PIECES, new Vector3d()),
              joint.from().lerp(joint.to(), (i + 1.0) / PIECES, new Vector3d()));
      double[] changes = new double[3];
      for (int sample = 0; sample < SAMPLES; sample++) {
        Vector3d at = piece.from().lerp(piece.to(), (sample + 0.5) / SAMPLES, new Vector3d());
        // Four points, of which the middle two lie on either side of the joint.
        for (int gap = 0; gap < changes.length; gap++) {
          changes[gap] +=
              ImageData.difference(
                  colour(sky, at.fma((4 * gap - 6) * texel, joint.across(), new Vector3d())),
                  colour(sky, at.fma((4 * gap - 2) * texel, joint.across(), new Vector3d())));
        }
      }
      if (changes[1] > CONTRAST * Math.max(changes[0], changes[2]) + MIN_LEVELS * SAMPLES) {
        pieces.add(piece);
      }
    }
    return pieces;
  }

  private static int colour(SkyData sky, Vector3d direction) {
    int axis = direction.maxComponent();
    CubeFace face = List.of(CubeFace.values()).get(2 * axis + (direction.get(axis) < 0 ? 1 : 0));
    Vector3d middle = face.direction(0, 0, new Vector3d());
    Vector3d point = direction.div(Math.abs(direction.get(axis)));
    double s = face.direction(1, 0, new Vector3d()).sub(middle).dot(point);
    double t = face.direction(0, 1, new Vector3d()).sub(middle).dot(point);
    ImageData image = sky.face(face);
    return image.sample((s + 1) / 2 * image.width(), (t + 1) / 2 * image.height(), false);
  }
}
