package org.orrery.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an entity of a {@link Dialect} shows. Paths are as the file writes them, and empty for none.
 */
public sealed interface VisualSpec {
  /** Whether an entity has anything to show. */
  static boolean isShownBy(Entity entity) {
    return entity.file().has(Format.Trait.ELEMENT_TREE)
        && !(Fields.dialect(entity).visual(entity) instanceof Blank);
  }

  /** Nothing is drawn, though the entity may have a position. */
  record Blank() implements VisualSpec {}

  /** A mesh, with a texture in place of its own. */
  record Model(String mesh, String texture) implements VisualSpec {}

  /** An image that faces the camera. */
  record Picture(String image) implements VisualSpec {}

  /** Something that is not drawn, and only has an icon. */
  record Marker(boolean camera) implements VisualSpec {}

  /**
   * A mesh with a material override for each of its parts.
   *
   * @param size scales the mesh, but not the children
   * @param animation the frames that it plays, or null if it is static
   */
  record Solid(
      Geometry geometry,
      double size,
      List<MaterialOverride> materials,
      @Nullable Animation animation)
      implements VisualSpec {}

  /**
   * An image that faces the camera, and whose size ignores the entity's scale.
   *
   * @param topArgb the colour that multiplies its upper edge, as {@code bottomArgb} does its lower
   */
  record Billboard(
      MaterialOverride material, double width, double height, int topArgb, int bottomArgb)
      implements VisualSpec {}

  /** A sky, which turns with its entity. */
  sealed interface Sky extends VisualSpec {
    List<String> images();
  }

  /**
   * Six images, for +X, -X, +Y, -Y, +Z and -Z, with the top and bottom turned as Irrlicht's are.
   */
  record SkyBox(List<String> images) implements Sky {}

  /**
   * One image around the sky, from +Z towards +X and from the zenith down.
   *
   * @param imageShare how much of the image's height is used
   * @param skyShare how far down it reaches: 0.5 to the horizon, 1 to the nadir
   */
  record SkyDome(String image, double imageShare, double skyShare) implements Sky {
    @Override
    public List<String> images() {
      return List.of(image);
    }
  }

  /**
   * A light of OpenGL's fixed-function pipeline. A directional or spot light shines along its +Z.
   *
   * @param constant at a distance d, a point or spot light is divided by constant + linear * d +
   *     quadratic * d * d
   * @param cutoff the degrees from a spot light's axis to its edge, or 180 for any other light
   * @param exponent a spot light is multiplied by the cosine of the angle from its axis, to this
   *     power
   */
  record Light(
      boolean directional,
      double red,
      double green,
      double blue,
      double constant,
      double linear,
      double quadratic,
      double cutoff,
      double exponent)
      implements VisualSpec {
    public boolean isSpot() {
      return cutoff < 180;
    }
  }

  /** The source of a {@link Solid}'s mesh. */
  sealed interface Geometry {}

  /** A mesh file. */
  record MeshFile(String path) implements Geometry {}

  /** A cube one unit wide. */
  record Cube() implements Geometry {}

  /** A sphere of radius 1, with the number of faces around its equator and from pole to pole. */
  record Sphere(int around, int down) implements Geometry {}

  /**
   * Ground from a height map.
   *
   * @param repeats how often the texture fits across
   * @param smoothing how often each height is averaged from its neighbours
   */
  record Terrain(String heightMap, double repeats, int smoothing) implements Geometry {}

  /** How a mesh plays all its frames. The rate counts frames as Orrery does. */
  record Animation(boolean loop, double fps) {}
}
