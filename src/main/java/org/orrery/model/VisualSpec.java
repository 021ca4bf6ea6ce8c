package org.orrery.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an entity of a {@link Dialect} shows. Paths are as the file writes them, and empty for none.
 */
public sealed interface VisualSpec {
  /** Whether an entity has anything to show. */
  static boolean isShownBy(Entity entity) {
    return entity.file().has(Format.Trait.NODES)
        && !(Fields.dialect(entity).figure(entity) instanceof Blank);
  }

  /** Nothing but a place, if that. */
  record Blank() implements VisualSpec {}

  /** A mesh, with a texture in place of its own. */
  record Model(String mesh, String texture) implements VisualSpec {}

  /** An image that faces the camera. */
  record Picture(String image) implements VisualSpec {}

  /** Something that is not drawn, and only has an icon. */
  record Marker(boolean camera) implements VisualSpec {}

  /**
   * A mesh with a coat for each of its parts.
   *
   * @param size scales the mesh, but not the children
   * @param motion how it plays, or null if it stands still
   */
  record Body(Form form, double size, List<MaterialOverride> coats, @Nullable Motion motion)
      implements VisualSpec {}

  /**
   * A picture that faces the camera, and whose size no scale changes.
   *
   * @param topArgb multiplies its upper edge, as {@code bottomArgb} does its lower
   */
  record Card(MaterialOverride coat, double width, double height, int topArgb, int bottomArgb)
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
   * A light. A directional one shines along its +Z.
   *
   * @param range where a point light has faded out, or 0 if it never does
   */
  record Lamp(boolean directional, double red, double green, double blue, double range)
      implements VisualSpec {}

  /** Where a body's mesh comes from. */
  sealed interface Form {}

  /** A mesh file. */
  record MeshFile(String path) implements Form {}

  /** A cube one unit wide. */
  record Cube() implements Form {}

  /** A sphere of radius 1, with so many faces around it and from pole to pole. */
  record Sphere(int around, int down) implements Form {}

  /**
   * Ground from a height map.
   *
   * @param repeats how often the texture fits across
   * @param smoothing how often each height is averaged from its neighbours
   */
  record Terrain(String heightMap, double repeats, int smoothing) implements Form {}

  /**
   * The frames that a mesh plays.
   *
   * @param last below {@code first} for the mesh's last
   */
  record Motion(int first, int last, boolean loop, double fps) {}
}
