package org.orrery.decode.assimp;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.Sampling;
import org.orrery.decode.mesh.ImportedMesh;

/** Reads the materials of an imported scene. */
final class AssimpSurfaces {
  private static final int WHITE = 0xffffff;
  private static final int UNPAINTED = 0xc8c8c8;

  /** The colour that Assimp gives an OBJ material that states none. */
  private static final int OBJ_UNSTATED = 0x999999;

  /**
   * One white pixel, used as the emission texture when the base texture must not colour the
   * emission.
   */
  private static final ImportedMesh.Texture WHITE_PIXEL =
      new ImportedMesh.Texture("", new byte[] {-1, -1, -1, -1}, 1);

  private final AIScene scene;
  private final boolean gltf;
  private final boolean obj;
  private final Map<String, ImportedMesh.Texture> textures = new HashMap<>();

  AssimpSurfaces(AIScene scene, boolean gltf, boolean obj) {
    this.scene = scene;
    this.gltf = gltf;
    this.obj = obj;
  }

  static float toSrgb(float linear) {
    return linear <= 0.0031308f
        ? linear * 12.92f
        : (float) (1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
  }

  ImportedMesh.Surface read(int index, boolean tinted) {
    AIMaterial material = AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(index));
    ImportedMesh.Texture texture = texture(material, Assimp.aiTextureType_DIFFUSE);
    if (texture == null) {
      texture = texture(material, Assimp.aiTextureType_BASE_COLOR);
    }
    ImportedMesh.Texture emissionTexture = texture(material, Assimp.aiTextureType_EMISSIVE);
    int emission = colour(material, Assimp.AI_MATKEY_COLOR_EMISSIVE, 0);
    if (!gltf && emissionTexture != null && emission == 0) {
      emission = WHITE;
    } else if (gltf && emissionTexture == null && texture != null && emission != 0) {
      emissionTexture = WHITE_PIXEL;
    }
    float opacity = number(material, Assimp.AI_MATKEY_OPACITY, 1);
    if (!gltf && opacity <= 0) {
      // Exporters that confuse opacity with transparency write 0 for a solid surface.
      opacity = 1;
    }
    return new ImportedMesh.Surface(
        name(material),
        (toByte(opacity) << 24) | baseColour(material, texture != null || tinted, emission != 0),
        texture,
        emission,
        emissionTexture,
        alpha(material, opacity),
        number(material, Assimp.AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f),
        integer(material, Assimp.AI_MATKEY_TWOSIDED, Assimp.aiTextureType_NONE) != 0,
        wrap(material, Assimp._AI_MATKEY_MAPPINGMODE_U_BASE),
        wrap(material, Assimp._AI_MATKEY_MAPPINGMODE_V_BASE),
        gltf && tinted);
  }

  /** The material's name, or an empty string if the file gives none and Assimp invented one. */
  private static String name(AIMaterial material) {
    String name = text(material, Assimp.AI_MATKEY_NAME);
    return name.equals("DefaultMaterial") || name.equals("%%%DEFAULT") ? "" : name;
  }

  /**
   * Only glTF's wrap modes are used, because Irrlicht repeats the textures of the other formats.
   */
  private Sampling.Wrap wrap(AIMaterial material, String key) {
    boolean textured = Assimp.aiGetMaterialTextureCount(material, Assimp.aiTextureType_DIFFUSE) > 0;
    int type = textured ? Assimp.aiTextureType_DIFFUSE : Assimp.aiTextureType_EMISSIVE;
    return switch (gltf ? integer(material, key, type) : Assimp.aiTextureMapMode_Wrap) {
      case Assimp.aiTextureMapMode_Clamp -> Sampling.Wrap.CLAMP;
      case Assimp.aiTextureMapMode_Mirror -> Sampling.Wrap.MIRROR;
      default -> Sampling.Wrap.REPEAT;
    };
  }

  /** In glTF and OBJ the colour tints a texture; in the other formats a texture replaces it. */
  private int baseColour(AIMaterial material, boolean textured, boolean glows) {
    int rgb = colour(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, UNPAINTED);
    if (gltf) {
      return rgb;
    }
    if (textured) {
      // Some exporters write black together with a texture to mean no tint.
      return obj && rgb != OBJ_UNSTATED && (rgb != 0 || glows) ? rgb : WHITE;
    }
    return text(material, Assimp.AI_MATKEY_NAME).equals("DefaultMaterial") ? UNPAINTED : rgb;
  }

  private Material.Alpha alpha(AIMaterial material, float opacity) {
    if (gltf) {
      return switch (text(material, Assimp.AI_MATKEY_GLTF_ALPHAMODE)) {
        case "MASK" -> Material.Alpha.MASK;
        case "BLEND" -> Material.Alpha.BLEND;
        default -> Material.Alpha.OPAQUE;
      };
    }
    boolean mapped = Assimp.aiGetMaterialTextureCount(material, Assimp.aiTextureType_OPACITY) > 0;
    return mapped || opacity < 1 ? Material.Alpha.BLEND : Material.Alpha.OPAQUE;
  }

  private ImportedMesh.@Nullable Texture texture(AIMaterial material, int type) {
    String name = text(material, Assimp._AI_MATKEY_TEXTURE_BASE, type);
    // Assimp invents a name with this prefix for a format that names no texture.
    if (name.isBlank() || name.startsWith("$texture_dummy")) {
      return null;
    }
    return textures.computeIfAbsent(name, this::find);
  }

  private ImportedMesh.Texture find(String name) {
    AITexture embedded = Assimp.aiGetEmbeddedTexture(scene, name);
    if (embedded == null) {
      return new ImportedMesh.Texture(name, null, 0);
    }
    boolean encoded = embedded.mHeight() == 0;
    byte[] content =
        new byte[encoded ? embedded.mWidth() : 4 * embedded.mWidth() * embedded.mHeight()];
    long address = MemoryUtil.memGetAddress(embedded.address() + AITexture.PCDATA);
    MemoryUtil.memByteBuffer(address, content.length).get(content);
    return new ImportedMesh.Texture(name, content, encoded ? 0 : embedded.mWidth());
  }

  private int colour(AIMaterial material, String key, int fallback) {
    float[] channels = new float[3];
    if (Assimp.aiGetMaterialFloatArray(material, key, 0, 0, channels, new int[] {3}) != 0) {
      return fallback;
    }
    int rgb = 0;
    for (float channel : channels) {
      rgb = (rgb << 8) | toByte(gltf ? toSrgb(channel) : channel);
    }
    return rgb;
  }

  private static float number(AIMaterial material, String key, float fallback) {
    float[] value = {fallback};
    Assimp.aiGetMaterialFloatArray(material, key, 0, 0, value, new int[] {1});
    return value[0];
  }

  private static int integer(AIMaterial material, String key, int type) {
    int[] value = {0};
    Assimp.aiGetMaterialIntegerArray(material, key, type, 0, value, new int[] {1});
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

  private static int toByte(float share) {
    return Math.max(0, Math.min(255, Math.round(share * 255)));
  }
}
