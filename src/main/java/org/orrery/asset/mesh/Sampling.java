package org.orrery.asset.mesh;

import java.io.Serializable;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/**
 * How a material reads one of its textures.
 *
 * @param mipmaps how the two nearest mipmaps are combined, or null to use only the full image
 * @param uvSet 0 for the vertices' first texture coordinates, or 1 for their second
 * @param transform is applied to the texture coordinates
 */
public record Sampling(
    Wrap across,
    Wrap down,
    Filter magnify,
    Filter minify,
    @Nullable Filter mipmaps,
    int uvSet,
    Matrix3x2fc transform)
    implements Serializable {
  public static final Sampling DEFAULT = wrapping(Wrap.REPEAT, Wrap.REPEAT);

  /** How a texture is sampled beyond its edge. */
  public enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR
  }

  /** How neighbouring texels are combined. */
  public enum Filter {
    NEAREST,
    LINEAR
  }

  /** Smooth sampling of the first texture coordinates. */
  public static Sampling wrapping(Wrap across, Wrap down) {
    return new Sampling(
        across, down, Filter.LINEAR, Filter.LINEAR, Filter.LINEAR, 0, new Matrix3x2f());
  }

  /** Whether it reads anything but the first texture coordinates as they are. */
  public boolean changesCoordinates() {
    return uvSet != 0 || !transform.equals(DEFAULT.transform, 0);
  }
}
