package org.orrery.decode.mesh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
  private final IdentityHashMap<ImportedMaterial, Material> materials = new IdentityHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();

  private final PackedMaps packed;

  public MeshAssembler(ImportedMesh imported, Decoder.Companions companions, PackedMaps packed) {
    this.imported = imported;
    this.companions = companions;
    this.packed = packed;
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

    TextureMap baked = map(surface, Role.LIGHT_MAP);
    Sampling sampling = base == null ? Sampling.DEFAULT : base.sampling();
    return new Material(
        surface.argb(),
        base == null ? null : base.image(),
        isLost(surface, Role.EMISSION) ? 0 : surface.emissionRgb(),
        glow == null ? null : glow.image(),
        surface.alpha(),
        surface.cutoff(),
        surface.twoSided(),
        sampling,
        surface.linearTint(),
        true,
        true,
        new MaterialDetails(
            isLost(surface, Role.METAL) ? MaterialDetails.DEFAULT.metallic() : surface.metallic(),
            isLost(surface, Role.ROUGHNESS)
                ? MaterialDetails.DEFAULT.roughness()
                : surface.roughness(),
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
    return PackedMaps.combine(
        base, opacity, (colour, alpha) -> (colour & 0xffffff) | ((alpha << shift) & 0xff000000));
  }

  private @Nullable TextureMap metalRoughness(ImportedMaterial surface) throws AssetException {
    TextureMap metal = map(surface, Role.METAL);
    TextureMap roughness = map(surface, Role.ROUGHNESS);
    return metal == null && roughness == null
        ? map(surface, Role.METAL_ROUGHNESS)
        : packed.metalRoughness(roughness, metal);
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

  /** Whether a material names a map that cannot be loaded, so that its factor would stand alone. */
  private boolean isLost(ImportedMaterial surface, Role role) throws AssetException {
    return surface.maps().containsKey(role) && map(surface, role) == null;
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
