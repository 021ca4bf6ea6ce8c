package org.orrery.scene;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;

/** Derives the draw style, transform and bounds of each kind of {@link Look}. */
final class Shapes {
  private static final Bounds POINT = new Bounds(new Vector3d(), new Vector3d());
  private static final Bounds UNIT = new Bounds(new Vector3d(-0.5), new Vector3d(0.5));
  private static final DrawStyle LOADING =
      new DrawStyle.Solid(MeshData.cube(grey()), null, Double.NaN);
  private static final DrawStyle MISSING =
      new DrawStyle.Solid(MeshData.cube(chequered()), null, Double.NaN);

  private Shapes() {}

  static DrawStyle style(Look look) {
    if (look instanceof Look.Mesh mesh) {
      return mesh.mesh().isAnimated()
          ? new DrawStyle.Solid(
              mesh.mesh(), mesh.texture(), mesh.frame(), mesh.fromFrame(), mesh.fromWeight())
          : new DrawStyle.Solid(mesh.mesh(), mesh.texture(), Double.NaN);
    }
    if (look instanceof Look.Sprite sprite) {
      SpriteCell cell =
          SpriteCell.of(sprite.image(), sprite.columns(), sprite.rows(), sprite.cell());
      return new DrawStyle.Billboard(sprite.image(), cell);
    }
    if (look instanceof Look.Card card) {
      return new DrawStyle.Billboard(card.image(), SpriteCell.of(card.image(), 1, 1, 0));
    }
    if (look instanceof Look.Placeholder placeholder) {
      return placeholder.loading() ? LOADING : MISSING;
    }
    return new DrawStyle.Symbol(((Look.Icon) look).shape());
  }

  static @Nullable DrawStyle mark(@Nullable Look look) {
    return look == null || look instanceof Look.Icon ? DrawStyle.Mark.RING : null;
  }

  /**
   * Changes a node's world matrix into the matrix of its appearance, and returns the appearance's
   * local bounds.
   */
  static Bounds place(SceneNode node, Matrix4d world, boolean rightHanded) {
    Look look = node.look;
    double depth = rightHanded ? -1 : 1;
    if (look instanceof Look.Mesh mesh) {
      world.scale(mesh.size(), mesh.size(), depth * mesh.size());
      Pose pose = node.pose();
      return pose == null ? mesh.mesh().bounds() : pose.bounds();
    }
    if (look instanceof Look.Placeholder box) {
      world.scale(box.size(), box.size(), depth * box.size());
      return UNIT;
    }
    if (look instanceof Look.Sprite sprite) {
      double cellWidth = (double) sprite.image().width() / sprite.columns();
      double cellHeight = (double) sprite.image().height() / sprite.rows();
      Vector3d scale = world.getScale(new Vector3d()).mul(sprite.size());
      double width = scale.x * cellWidth / cellHeight;
      Vector3d position = world.getTranslation(new Vector3d());
      world.translation(position).scale(width, scale.y, width);
      return UNIT;
    }
    if (look instanceof Look.Card card) {
      world
          .translation(world.getTranslation(new Vector3d()))
          .scale(card.width(), card.height(), card.width());
      return UNIT;
    }
    return POINT;
  }

  /**
   * The position of a triangle corner. The index counts three corners for each of the part's
   * triangles.
   */
  static Vector3d corner(MeshPart part, @Nullable Pose pose, int index, Vector3d into) {
    return pose == null
        ? part.corner(index / 3, index % 3, into)
        : pose.corner(part, index / 3, index % 3, into);
  }

  private static Material grey() {
    return new Material(0xff9aa0aa, null, 0x484c54, null, Material.Alpha.OPAQUE, 0, false);
  }

  private static Material chequered() {
    ImageData squares =
        ImageData.of(64, 64, (x, y) -> (x / 16 + y / 16) % 2 == 0 ? 0xffff00dc : 0xff1c0a1c);
    return new Material(0xffffffff, squares, 0xa0a0a0, null, Material.Alpha.OPAQUE, 0, false);
  }
}
