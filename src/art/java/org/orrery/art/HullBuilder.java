package org.orrery.art;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.orrery.art.ObjFile.Corner;

/** Builds flat-shaded hulls from convex pieces, each lofted through a row of cross-sections. */
final class HullBuilder {
  private static final double TILES_PER_UNIT = 0.8;

  private final Faces file;
  private final UnaryOperator<Vec3> placement;

  HullBuilder(Faces file) {
    this(file, UnaryOperator.identity());
  }

  private HullBuilder(Faces file, UnaryOperator<Vec3> placement) {
    this.file = file;
    this.placement = placement;
  }

  /** A rectangle with cut corners, facing along Z and centred on (x, y, z). */
  static List<Vec3> rib(double x, double y, double z, double width, double height) {
    double cut = Math.min(width, height) * 0.29;
    double side = width / 2;
    double top = height / 2;
    return List.of(
        new Vec3(x + side, y + top - cut, z), new Vec3(x + side - cut, y + top, z),
        new Vec3(x - side + cut, y + top, z), new Vec3(x - side, y + top - cut, z),
        new Vec3(x - side, y - top + cut, z), new Vec3(x - side + cut, y - top, z),
        new Vec3(x + side - cut, y - top, z), new Vec3(x + side, y - top + cut, z));
  }

  /** A level twelve-sided disc about the Y axis. */
  static List<Vec3> deck(double y, double radius) {
    List<Vec3> points = new ArrayList<>();
    for (int degrees = 15; degrees < 360; degrees += 30) {
      points.add(new Vec3(0, y, radius).turnedAboutY(degrees));
    }
    return points;
  }

  /** A wing's diamond section at (x, y), from its trailing to its leading edge along Z. */
  static List<Vec3> foil(double x, double y, double back, double front, double thickness) {
    double ridge = back + (front - back) * 0.4;
    return List.of(
        new Vec3(x, y, back),
        new Vec3(x, y + thickness / 2, ridge),
        new Vec3(x, y, front),
        new Vec3(x, y - thickness / 2, ridge));
  }

  /** This builder and its mirror image, for the two halves of a ship. */
  List<HullBuilder> bothSides() {
    return List.of(this, placed(point -> point.times(-1, 1, 1)));
  }

  HullBuilder turned(double degrees) {
    return placed(point -> point.turnedAboutY(degrees));
  }

  /** A builder that transforms its pieces by {@code move} before this builder's own transform. */
  HullBuilder placed(UnaryOperator<Vec3> move) {
    return new HullBuilder(file, point -> placement.apply(move.apply(point)));
  }

  void box(
      Material material, double x, double y, double z, double width, double height, double length) {
    loft(
        material,
        rectangle(x, y, z - length / 2, width, height),
        rectangle(x, y, z + length / 2, width, height));
  }

  /** Lofts two or more sections that have the same number of points, and caps both ends. */
  @SafeVarargs
  final void loft(Material material, List<Vec3>... sections) {
    for (int i = 1; i < sections.length; i++) {
      List<Vec3> from = sections[i - 1].stream().map(placement).toList();
      List<Vec3> to = sections[i].stream().map(placement).toList();
      Vec3 inside = centre(from).plus(centre(to)).times(0.5);
      for (int j = 0; j < from.size(); j++) {
        int next = (j + 1) % from.size();
        face(material, List.of(from.get(j), from.get(next), to.get(next), to.get(j)), inside);
      }
      if (i == 1) {
        face(material, from, inside);
      }
      if (i == sections.length - 1) {
        face(material, to, inside);
      }
    }
  }

  private void face(Material material, List<Vec3> points, Vec3 inside) {
    Vec3 area = Vec3.ZERO;
    for (int i = 0; i < points.size(); i++) {
      area = area.plus(points.get(i).cross(points.get((i + 1) % points.size())));
    }
    Vec3 normal = area.unit().times(area.dot(centre(points).minus(inside)) < 0 ? -1 : 1);
    List<Corner> corners = points.stream().map(point -> corner(material, point, normal)).toList();
    for (int i = 2; i < corners.size(); i++) {
      file.triangle(material, corners.get(0), corners.get(i - 1), corners.get(i));
    }
  }

  /** Projects the texture along the axis nearest the normal, so plates are one size throughout. */
  private static Corner corner(Material material, Vec3 point, Vec3 normal) {
    Vec3 tile = point.times(material.texture().isEmpty() ? 0 : TILES_PER_UNIT);
    if (Math.abs(normal.y()) > 0.6) {
      return new Corner(point, normal, tile.x(), tile.z());
    }
    boolean sideways = Math.abs(normal.x()) > Math.abs(normal.z());
    return new Corner(point, normal, sideways ? tile.z() : tile.x(), tile.y());
  }

  private static List<Vec3> rectangle(double x, double y, double z, double width, double height) {
    return List.of(
        new Vec3(x - width / 2, y - height / 2, z),
        new Vec3(x + width / 2, y - height / 2, z),
        new Vec3(x + width / 2, y + height / 2, z),
        new Vec3(x - width / 2, y + height / 2, z));
  }

  private static Vec3 centre(List<Vec3> points) {
    return points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
  }
}
