package org.orrery.decode.mesh;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.TextureMap;

/**
 * Packs two maps into one image. Meshes with the same maps of roughness and metal share the result.
 * Thread-safe.
 */
public final class PackedMaps {
  /** Stands for a map that a material lacks. */
  private static final ImageData NONE = new ImageData(1, 1, new int[1]);

  /** By the image of roughness, then by that of metal. An entry keeps no image in memory. */
  private final Map<ImageData, Map<ImageData, WeakReference<ImageData>>> packed =
      new WeakHashMap<>();

  /** A map with roughness in green and metal in blue. At least one of the two must be given. */
  synchronized TextureMap metalRoughness(
      @Nullable TextureMap roughness, @Nullable TextureMap metal) {
    Map<ImageData, WeakReference<ImageData>> byMetal =
        packed.computeIfAbsent(
            roughness == null ? NONE : roughness.image(), key -> new WeakHashMap<>());
    ImageData key = metal == null ? NONE : metal.image();
    WeakReference<ImageData> known = byMetal.get(key);
    ImageData image = known == null ? null : known.get();
    if (image == null) {
      image =
          combine(roughness, metal, (green, blue) -> 0xffff0000 | (green & 0xff00) | (blue & 0xff))
              .image();
      byMetal.put(key, new WeakReference<>(image));
    }
    return new TextureMap(
        image, Objects.requireNonNull(roughness == null ? metal : roughness).sampling(), 1);
  }

  /**
   * Combines the texels of two maps, of which a missing one is white. The result is sampled as the
   * first is.
   */
  static TextureMap combine(
      @Nullable TextureMap first, @Nullable TextureMap second, IntBinaryOperator texel) {
    TextureMap one = first == null ? Objects.requireNonNull(second) : first;
    ImageData other = second == null ? one.image() : second.image();
    ImageData size = other.bytes() > one.image().bytes() ? other : one.image();
    return new TextureMap(
        ImageData.of(
            size.width(),
            size.height(),
            (x, y) -> texel.applyAsInt(nearest(first, size, x, y), nearest(second, size, x, y))),
        one.sampling(),
        1);
  }

  private static int nearest(@Nullable TextureMap map, ImageData size, int x, int y) {
    return map == null
        ? -1
        : map.image()
            .argb(x * map.image().width() / size.width(), y * map.image().height() / size.height());
  }
}
