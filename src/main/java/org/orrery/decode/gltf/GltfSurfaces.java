package org.orrery.decode.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Material.Alpha;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.Sampling.Filter;
import org.orrery.decode.mesh.ImportedMaterial;
import org.orrery.decode.mesh.ImportedMaterial.Role;

/** Reads the materials of a glTF file. */
final class GltfSurfaces {
  /** Stands for the index of the default material. */
  static final int DEFAULT = Integer.MAX_VALUE;

  /** The emission texture of a surface whose base texture must not colour its emission. */
  private static final ImportedMaterial.Texture WHITE_PIXEL =
      new ImportedMaterial.Texture("", new byte[] {-1, -1, -1, -1}, 1);

  private static final String TRANSFORM = "KHR_texture_transform";
  private static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";

  private final GltfFile file;
  private final Set<String> notes;
  private final Map<Integer, ImportedMaterial.Texture> images = new HashMap<>();

  GltfSurfaces(GltfFile file, Set<String> notes) {
    this.file = file;
    this.notes = notes;
  }

  static float toSrgb(float linear) {
    return linear <= 0.0031308f
        ? linear * 12.92f
        : (float) (1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
  }

  /**
   * The two sets of texture coordinates that a material's parts keep: 0 and 1, unless it uses later
   * ones.
   */
  List<Integer> uvSets(int index) {
    List<Integer> used =
        textures(material(index)).values().stream().map(GltfSurfaces::uvSet).distinct().toList();
    return used.stream().allMatch(set -> set < 2)
        ? List.of(0, 1)
        : Stream.concat(used.stream(), Stream.of(0)).limit(2).toList();
  }

  ImportedMaterial read(int index, boolean tinted) {
    Material material = material(index);
    MaterialPbrMetallicRoughness pbr = pbr(material);
    Map<Role, ImportedMaterial.Use> maps = new EnumMap<>(Role.class);
    List<Integer> sets = uvSets(index);
    textures(material)
        .forEach(
            (role, info) -> {
              Texture texture =
                  GltfFile.item(file.root().getTextures(), info.getIndex(), "texture");
              Integer source = source(texture);
              if (!sets.contains(uvSet(info))) {
                notes.add("textures on a third set of coordinates");
              } else if (source != null) {
                maps.put(
                    role,
                    new ImportedMaterial.Use(
                        images.computeIfAbsent(source, this::image),
                        sampling(texture, info, sets.indexOf(uvSet(info))),
                        strength(material, role)));
              }
            });
    float[] emission =
        GltfFile.numbers(material.getEmissiveFactor(), new float[3], "emissiveFactor");
    boolean unlit = !GltfFile.extension(material, "KHR_materials_unlit").isAbsent();
    // An unlit material's emission is only a fallback for viewers that lack the extension.
    int emissionRgb = unlit ? 0 : rgb(emission);
    if (emissionRgb != 0 && maps.containsKey(Role.BASE)) {
      maps.putIfAbsent(Role.EMISSION, ImportedMaterial.Use.of(WHITE_PIXEL));
    }
    float[] base =
        GltfFile.numbers(pbr.getBaseColorFactor(), new float[] {1, 1, 1}, "baseColorFactor");
    return new ImportedMaterial(
        requireNonNullElse(material.getName(), ""),
        (ImportedMaterial.pack(base.length > 3 ? base[3] : 1) << 24) | rgb(base),
        emissionRgb,
        switch (requireNonNullElse(material.getAlphaMode(), "")) {
          case "MASK" -> Alpha.MASK;
          case "BLEND" -> Alpha.BLEND;
          default -> Alpha.OPAQUE;
        },
        requireNonNullElse(material.getAlphaCutoff(), 0.5f),
        Boolean.TRUE.equals(material.isDoubleSided()),
        tinted,
        share(pbr.getMetallicFactor()),
        share(pbr.getRoughnessFactor()),
        (float)
            GltfFile.extension(material, "KHR_materials_emissive_strength")
                .path("emissiveStrength")
                .asDouble(1),
        unlit,
        maps);
  }

  private Material material(int index) {
    return index == DEFAULT
        ? new Material()
        : GltfFile.item(file.root().getMaterials(), index, "material");
  }

  /** A specular-glossiness material is drawn with its diffuse colour and its glossiness. */
  private static MaterialPbrMetallicRoughness pbr(Material material) {
    JsonValue specular = GltfFile.extension(material, SPECULAR_GLOSSINESS);
    MaterialPbrMetallicRoughness pbr = new MaterialPbrMetallicRoughness();
    if (specular.isAbsent()) {
      return requireNonNullElse(material.getPbrMetallicRoughness(), pbr);
    }
    float[] diffuse = specular.path("diffuseFactor").asFloats(1, 1, 1, 1);
    pbr.setBaseColorFactor(
        new float[] {share(diffuse[0]), share(diffuse[1]), share(diffuse[2]), share(diffuse[3])});
    pbr.setBaseColorTexture(
        GltfFile.JSON.fromJson(
            GltfFile.JSON.toJsonTree(specular.path("diffuseTexture").value()), TextureInfo.class));
    pbr.setMetallicFactor(0f);
    pbr.setRoughnessFactor(
        specular.has("specularGlossinessTexture")
            ? MaterialDetails.DEFAULT.roughness()
            : share(1 - (float) specular.path("glossinessFactor").asDouble(1)));
    return pbr;
  }

  private static Map<Role, TextureInfo> textures(Material material) {
    MaterialPbrMetallicRoughness pbr = pbr(material);
    Map<Role, TextureInfo> textures = new EnumMap<>(Role.class);
    textures.put(Role.BASE, pbr.getBaseColorTexture());
    textures.put(Role.METAL_ROUGHNESS, pbr.getMetallicRoughnessTexture());
    textures.put(Role.NORMAL, material.getNormalTexture());
    textures.put(Role.OCCLUSION, material.getOcclusionTexture());
    textures.put(Role.EMISSION, material.getEmissiveTexture());
    textures.values().removeIf(Objects::isNull);
    return textures;
  }

  private static float strength(Material material, Role role) {
    return switch (role) {
      case NORMAL -> requireNonNullElse(material.getNormalTexture().getScale(), 1f);
      case OCCLUSION -> share(material.getOcclusionTexture().getStrength());
      default -> 1;
    };
  }

  private static int uvSet(TextureInfo info) {
    return GltfFile.extension(info, TRANSFORM)
        .path("texCoord")
        .asInt(requireNonNullElse(info.getTexCoord(), 0));
  }

  /** A texture's image, which an extension names if it is neither PNG nor JPEG. */
  private static @Nullable Integer source(Texture texture) {
    if (texture.getSource() != null || texture.getExtensions() == null) {
      return texture.getSource();
    }
    return texture.getExtensions().values().stream()
        .map(data -> new JsonValue(data).path("source").asInt(-1))
        .filter(source -> source >= 0)
        .findFirst()
        .orElse(null);
  }

  private ImportedMaterial.Texture image(int index) {
    Image image = GltfFile.item(file.root().getImages(), index, "image");
    String uri = requireNonNullElse(image.getUri(), "");
    byte[] content =
        image.getBufferView() == null ? GltfFile.embedded(uri) : file.bytes(image.getBufferView());
    return new ImportedMaterial.Texture(
        content == null && !uri.isEmpty() ? uri : "*" + index, content, 0);
  }

  private Sampling sampling(Texture texture, TextureInfo info, int uvSet) {
    Sampler sampler =
        texture.getSampler() == null
            ? new Sampler()
            : GltfFile.item(file.root().getSamplers(), texture.getSampler(), "sampler");
    int minify = requireNonNullElse(sampler.getMinFilter(), GltfConstants.GL_LINEAR_MIPMAP_LINEAR);
    JsonValue transform = GltfFile.extension(info, TRANSFORM);
    float[] offset = transform.path("offset").asFloats(0, 0);
    float[] scale = transform.path("scale").asFloats(1, 1);
    Matrix3x2f matrix = new Matrix3x2f();
    if (!transform.isAbsent()) {
      // The rotation is anticlockwise as the image is seen, where V points down.
      matrix
          .translate(offset[0], offset[1])
          .rotate((float) -transform.path("rotation").asDouble(0))
          .scale(scale[0], scale[1]);
    }
    return new Sampling(
        wrap(sampler.getWrapS()),
        wrap(sampler.getWrapT()),
        filter(requireNonNullElse(sampler.getMagFilter(), GltfConstants.GL_LINEAR)),
        filter(minify),
        switch (minify) {
          case GltfConstants.GL_NEAREST, GltfConstants.GL_LINEAR -> null;
          case GltfConstants.GL_NEAREST_MIPMAP_NEAREST, GltfConstants.GL_LINEAR_MIPMAP_NEAREST ->
              Filter.NEAREST;
          default -> Filter.LINEAR;
        },
        uvSet,
        matrix);
  }

  private static Filter filter(int mode) {
    return switch (mode) {
      case GltfConstants.GL_NEAREST,
          GltfConstants.GL_NEAREST_MIPMAP_NEAREST,
          GltfConstants.GL_NEAREST_MIPMAP_LINEAR ->
          Filter.NEAREST;
      default -> Filter.LINEAR;
    };
  }

  private static Sampling.Wrap wrap(@Nullable Integer mode) {
    return switch (requireNonNullElse(mode, 0)) {
      case GltfConstants.GL_CLAMP_TO_EDGE -> Sampling.Wrap.CLAMP;
      case GltfConstants.GL_MIRRORED_REPEAT -> Sampling.Wrap.MIRROR;
      default -> Sampling.Wrap.REPEAT;
    };
  }

  private static float share(@Nullable Float factor) {
    return factor == null ? 1 : Math.max(0, Math.min(1, factor));
  }

  private static int rgb(float[] linear) {
    return ImportedMaterial.pack(toSrgb(linear[0]), toSrgb(linear[1]), toSrgb(linear[2]));
  }
}
