package org.orrery.decode.mesh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.TextureMap;
import org.orrery.asset.store.Decoder;
import org.orrery.decode.image.ImageDecoder;
import org.orrery.decode.mesh.ImportedMaterial.Role;

/** Gives an imported mesh its textures. */
public final class MeshAssembler {
  private final ImportedMesh imported;
  private final Decoder.Companions companions;
  private final MeshTextures textures = new MeshTextures();
  private final Map<ImportedMaterial, Material> materials = new IdentityHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** Materials with the same maps of roughness and metal share one image of both. */
  private final Map<List<@Nullable TextureMap>, @Nullable TextureMap> packed = new HashMap<>();

  public MeshAssembler(ImportedMesh imported, Decoder.Companions companions) {
    this.imported = imported;
    this.companions = companions;
  }

  public MeshData assemble() throws AssetException {
    if (imported.refusal() != null) {
      boolean tooLarge = imported.refusal().equals(ImportedMesh.NO_MEMORY);
      throw new AssetException(
          tooLarge ? FailureKind.OVER_LIMIT : FailureKind.UNREADABLE, imported.refusal());
    }
    notes.addAll(imported.notes());
    List<MeshPart> parts = new ArrayList<>();
    for (ImportedMesh.Part part : imported.parts()) {
      Material material = materials.get(part.surface());
      if (material == null) {
        material = material(part.surface());
        materials.put(part.surface(), material);
      }
      parts.add(
          new MeshPart(
              new MeshPart(
                  part.vertices(), part.indices(), material, part.surface().name(), part.binding()),
              part.secondUvs(),
              part.tangents()));
    }
    List<AnimationClip> clips = new ArrayList<>();
    int first = 0;
    for (ImportedMesh.Animation clip : imported.animations()) {
      clips.add(new AnimationClip(clip.name(), first, clip.frames(), clip.fps()));
      first += clip.frames();
    }
    List<String> missing =
        Stream.concat(imported.missingFiles().stream(), textures.missing().stream()).toList();
    return new MeshData(parts, clips, missing, imported.rig())
        .with(imported.lights(), List.copyOf(notes));
  }

  private Material material(ImportedMaterial surface) throws AssetException {
    TextureMap base = withOpacity(map(surface, Role.BASE), map(surface, Role.OPACITY));
    TextureMap glow = map(surface, Role.EMISSION);
    boolean glowIsLost = surface.maps().containsKey(Role.EMISSION) && glow == null;
    TextureMap baked = map(surface, Role.LIGHT_MAP);
    Sampling sampling = base == null ? Sampling.DEFAULT : base.sampling();
    return new Material(
        surface.argb(),
        base == null ? null : base.image(),
        glowIsLost ? 0 : surface.emissionRgb(),
        glow == null ? null : glow.image(),
        surface.alpha(),
        surface.cutoff(),
        surface.twoSided(),
        sampling,
        surface.linearTint(),
        true,
        true,
        new MaterialDetails(
            surface.metallic(),
            surface.roughness(),
            surface.emissionStrength(),
            surface.unlit() || baked != null,
            glow == null ? sampling : glow.sampling(),
            metalRoughness(surface),
            normal(surface),
            map(surface, Role.OCCLUSION),
            baked));
  }

  /**
   * Takes the alpha from a separate opacity map: from its alpha if it has any, and otherwise from
   * its green.
   */
  private static @Nullable TextureMap withOpacity(
      @Nullable TextureMap base, @Nullable TextureMap opacity) {
    if (opacity == null || (base != null && base.image().equals(opacity.image()))) {
      return base;
    }
    boolean hasAlpha = false;
    for (IntBuffer pixels = opacity.image().pixels(); pixels.hasRemaining() && !hasAlpha; ) {
      hasAlpha = pixels.get() >>> 24 != 0xff;
    }
    int shift = hasAlpha ? 0 : 16;
    return combine(
        base, opacity, (colour, alpha) -> (colour & 0xffffff) | ((alpha << shift) & 0xff000000));
  }

  private @Nullable TextureMap metalRoughness(ImportedMaterial surface) throws AssetException {
    TextureMap metal = map(surface, Role.METAL);
    TextureMap roughness = map(surface, Role.ROUGHNESS);
    return metal == null && roughness == null
        ? map(surface, Role.METAL_ROUGHNESS)
        : packed.computeIfAbsent(
            Arrays.asList(roughness, metal),
            maps ->
                combine(
                    roughness,
                    metal,
                    (green, blue) -> 0xffff0000 | (green & 0xff00) | (blue & 0xff)));
  }

  private @Nullable TextureMap normal(ImportedMaterial surface) throws AssetException {
    TextureMap normal = map(surface, Role.NORMAL);
    TextureMap bump = map(surface, Role.BUMP);
    if (bump != null && !isNormalMap(bump.image())) {
      notes.add("height maps");
      return normal;
    }
    return normal == null ? bump : normal;
  }

  /** In a normal map blue is far above red and green on average, and a height map is grey. */
  private static boolean isNormalMap(ImageData image) {
    IntBuffer pixels = image.pixels();
    long excess = 0;
    while (pixels.hasRemaining()) {
      int argb = pixels.get();
      excess += 2 * (argb & 0xff) - ((argb >> 8) & 0xff) - ((argb >> 16) & 0xff);
    }
    return excess > 64L * pixels.limit();
  }

  /**
   * Combines the texels of two maps, of which a missing one is white. The result is sampled as the
   * first is.
   */
  private static TextureMap combine(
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

  private @Nullable TextureMap map(ImportedMaterial surface, Role role) throws AssetException {
    ImportedMaterial.Use use = surface.maps().get(role);
    if (use == null) {
      return null;
    }
    ImageData image = textures.get(use.texture().name(), () -> load(use.texture()));
    return image == null ? null : new TextureMap(image, use.sampling(), use.strength());
  }

  private @Nullable ImageData load(ImportedMaterial.Texture texture) throws AssetException {
    byte[] content = texture.content();
    return content == null ? external(texture.name()) : embedded(content, texture);
  }

  /** glTF and Collada name their textures by URI. */
  private @Nullable ImageData external(String name) throws AssetException {
    ImageData image = companions.texture(name);
    String unescaped = SideFiles.unescaped(name, StandardCharsets.UTF_8);
    return image != null || unescaped.equals(name) ? image : companions.texture(unescaped);
  }

  private static ImageData embedded(byte[] content, ImportedMaterial.Texture texture)
      throws AssetException {
    if (texture.width() == 0) {
      return ImageDecoder.decode(content);
    }
    int[] argb = new int[content.length / 4];
    ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(argb);
    return new ImageData(texture.width(), argb.length / texture.width(), argb);
  }
}
