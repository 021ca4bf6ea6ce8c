package org.orrery.decode.assimp;

import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.decode.mesh.ImportedMaterial;
import org.orrery.decode.mesh.ImportedMaterial.Role;

/** Reads the materials of an imported scene. */
final class AssimpSurfaces {
  /** The kinds of texture that are drawn. Of two with one role, the first is taken. */
  private static final List<Map.Entry<Integer, Role>> ROLES =
      List.of(
          Map.entry(Assimp.aiTextureType_DIFFUSE, Role.BASE),
          Map.entry(Assimp.aiTextureType_BASE_COLOR, Role.BASE),
          Map.entry(Assimp.aiTextureType_EMISSIVE, Role.EMISSION),
          Map.entry(Assimp.aiTextureType_EMISSION_COLOR, Role.EMISSION),
          Map.entry(Assimp.aiTextureType_NORMAL_CAMERA, Role.NORMAL),
          Map.entry(Assimp.aiTextureType_NORMALS, Role.BUMP),
          Map.entry(Assimp.aiTextureType_HEIGHT, Role.BUMP),
          Map.entry(Assimp.aiTextureType_METALNESS, Role.METAL),
          Map.entry(Assimp.aiTextureType_DIFFUSE_ROUGHNESS, Role.ROUGHNESS),
          Map.entry(Assimp.aiTextureType_AMBIENT_OCCLUSION, Role.OCCLUSION));

  private static final List<Map.Entry<Integer, String>> NOT_DRAWN =
      List.of(
          Map.entry(Assimp.aiTextureType_SPECULAR, "specular maps"),
          Map.entry(Assimp.aiTextureType_SHININESS, "shininess maps"),
          Map.entry(Assimp.aiTextureType_AMBIENT, "ambient maps"),
          Map.entry(Assimp.aiTextureType_LIGHTMAP, "light maps"),
          Map.entry(Assimp.aiTextureType_DISPLACEMENT, "displacement maps"),
          Map.entry(Assimp.aiTextureType_REFLECTION, "reflection maps"),
          Map.entry(Assimp.aiTextureType_UNKNOWN, "maps of an unknown kind"));

  private final AIScene scene;
  private final Set<String> notes;
  private final Map<String, ImportedMaterial.Texture> textures = new HashMap<>();

  AssimpSurfaces(AIScene scene, Set<String> notes) {
    this.scene = scene;
    this.notes = notes;
  }

  /**
   * Reads a material. A texture or vertex colours replace its colour, and its textures repeat, as
   * in Irrlicht.
   *
   * @param replacements textures that take the place of those that Assimp found
   */
  ImportedMaterial read(int index, boolean tinted, Map<Role, ImportedMaterial.Use> replacements) {
    AIMaterial material = AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(index));
    Map<Role, ImportedMaterial.Use> maps = maps(material);
    maps.putAll(replacements);
    int emission = colour(material, Assimp.AI_MATKEY_COLOR_EMISSIVE, 0);
    float stated = number(material, Assimp.AI_MATKEY_OPACITY, 1);
    // Exporters that confuse opacity with transparency write 0 for a solid surface.
    float opacity = stated <= 0 ? 1 : stated;
    boolean blends =
        opacity < 1 || Assimp.aiGetMaterialTextureCount(material, Assimp.aiTextureType_OPACITY) > 0;
    int rgb =
        text(material, Assimp.AI_MATKEY_NAME).equals("DefaultMaterial")
            ? ImportedMaterial.UNPAINTED
            : colour(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, ImportedMaterial.UNPAINTED);
    return new ImportedMaterial(
        name(material),
        (ImportedMaterial.pack(opacity) << 24)
            | (tinted || maps.containsKey(Role.BASE) ? ImportedMaterial.WHITE : rgb),
        emission == 0 && maps.containsKey(Role.EMISSION) ? ImportedMaterial.WHITE : emission,
        blends ? Material.Alpha.BLEND : Material.Alpha.OPAQUE,
        0.5f,
        integer(material, Assimp.AI_MATKEY_TWOSIDED) != 0,
        false,
        maps.containsKey(Role.METAL)
            ? 1
            : share(material, Assimp.AI_MATKEY_METALLIC_FACTOR, MaterialDetails.DEFAULT.metallic()),
        maps.containsKey(Role.ROUGHNESS)
            ? 1
            : share(
                material, Assimp.AI_MATKEY_ROUGHNESS_FACTOR, MaterialDetails.DEFAULT.roughness()),
        1,
        false,
        maps);
  }

  private Map<Role, ImportedMaterial.Use> maps(AIMaterial material) {
    Map<Role, ImportedMaterial.Use> maps = new EnumMap<>(Role.class);
    for (Map.Entry<Integer, Role> role : ROLES) {
      ImportedMaterial.Texture texture = texture(material, role.getKey());
      if (texture != null) {
        maps.putIfAbsent(role.getValue(), ImportedMaterial.Use.of(texture));
      }
      if (Assimp.aiGetMaterialTextureCount(material, role.getKey()) > 1) {
        notes.add("texture layers beyond the first");
      }
    }
    for (Map.Entry<Integer, String> kind : NOT_DRAWN) {
      if (Assimp.aiGetMaterialTextureCount(material, kind.getKey()) > 0) {
        notes.add(kind.getValue());
      }
    }
    ImportedMaterial.Texture opacity = texture(material, Assimp.aiTextureType_OPACITY);
    ImportedMaterial.Use base = maps.get(Role.BASE);
    if (opacity != null && (base == null || !base.texture().name().equals(opacity.name()))) {
      notes.add("opacity maps");
    }
    return maps;
  }

  /** The material's name, or an empty string if the file gives none and Assimp invented one. */
  private static String name(AIMaterial material) {
    String name = text(material, Assimp.AI_MATKEY_NAME);
    return name.equals("DefaultMaterial") || name.equals("%%%DEFAULT") ? "" : name;
  }

  private ImportedMaterial.@Nullable Texture texture(AIMaterial material, int type) {
    String name = text(material, Assimp._AI_MATKEY_TEXTURE_BASE, type);
    // Assimp invents a name with this prefix for a format that names no texture.
    if (name.isBlank() || name.startsWith("$texture_dummy")) {
      return null;
    }
    return textures.computeIfAbsent(name, this::find);
  }

  private ImportedMaterial.Texture find(String name) {
    AITexture embedded = Assimp.aiGetEmbeddedTexture(scene, name);
    if (embedded == null) {
      return new ImportedMaterial.Texture(name, null, 0);
    }
    boolean encoded = embedded.mHeight() == 0;
    byte[] content =
        new byte[encoded ? embedded.mWidth() : 4 * embedded.mWidth() * embedded.mHeight()];
    long address = MemoryUtil.memGetAddress(embedded.address() + AITexture.PCDATA);
    MemoryUtil.memByteBuffer(address, content.length).get(content);
    return new ImportedMaterial.Texture(name, content, encoded ? 0 : embedded.mWidth());
  }

  private static int colour(AIMaterial material, String key, int fallback) {
    float[] channels = new float[3];
    if (Assimp.aiGetMaterialFloatArray(material, key, 0, 0, channels, new int[] {3}) != 0) {
      return fallback;
    }
    return ImportedMaterial.pack(channels);
  }

  private static float share(AIMaterial material, String key, float fallback) {
    float value = number(material, key, fallback);
    return value >= 0 && value <= 1 ? value : fallback;
  }

  private static float number(AIMaterial material, String key, float fallback) {
    float[] value = {fallback};
    Assimp.aiGetMaterialFloatArray(material, key, 0, 0, value, new int[] {1});
    return value[0];
  }

  private static int integer(AIMaterial material, String key) {
    int[] value = {0};
    Assimp.aiGetMaterialIntegerArray(material, key, 0, 0, value, new int[] {1});
    return value[0];
  }

  private static String text(AIMaterial material, String key) {
    return text(material, key, Assimp.aiTextureType_NONE);
  }

  private static String text(AIMaterial material, String key, int type) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      AIString value = AIString.calloc(stack);
      Assimp.aiGetMaterialString(material, key, type, 0, value);
      return StandardCharsets.UTF_8.decode(value.data()).toString();
    }
  }
}
