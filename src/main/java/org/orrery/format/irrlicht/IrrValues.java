package org.orrery.format.irrlicht;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.MemberPath;
import org.orrery.model.TypeInference;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/** Derives the type of each value in an Irrlicht scene from its tag. */
final class IrrValues {
  private static final Map<String, ValueType> BY_TAG =
      Map.of(
          "int",
          ValueType.INT,
          "float",
          ValueType.FLOAT,
          "bool",
          ValueType.BOOL,
          "vector3d",
          ValueType.VEC3,
          "vector2d",
          ValueType.VEC2,
          "position",
          ValueType.VEC2,
          "dimension2d",
          ValueType.VEC2,
          "color",
          ValueType.ARGB,
          "colorf",
          ValueType.COLOR,
          "texture",
          ValueType.IMAGE);

  /**
   * The choices that the editor offers for a value. Any other text is accepted too, because a game
   * may add its own.
   */
  private static final Map<String, String> CHOICES =
      Map.of(
          "Material.Type",
              "solid solid_2layer lightmap lightmap_add lightmap_m2 lightmap_m4 lightmap_light lightmap_light_m2 lightmap_light_m4 detail_map sphere_map reflection_2layer trans_add trans_alphach trans_alphach_ref trans_vertex_alpha trans_reflection_2layer normalmap_solid normalmap_trans_add normalmap_trans_vertexalpha parallaxmap_solid parallaxmap_trans_add parallaxmap_trans_vertexalpha onetexture_blend",
          "Material.TextureWrap",
              "texture_clamp_repeat texture_clamp_clamp texture_clamp_clamp_to_edge texture_clamp_clamp_to_border texture_clamp_mirror",
          "Animator.Type",
              "flyCircle flyStraight followSpline rotation texture deletion collisionResponse cameraFPS cameraMaya",
          ".AutomaticCulling", "false box frustum_box frustum_sphere occ_query",
          ".LightType", "Point Spot Directional",
          ".FogType", "FogExp FogLinear FogExp2",
          ".HardwareMappingHint", "never static dynamic stream",
          ".HardwareMappingBufferType", "none vertex index vertexindex");

  private static final Map<String, String> DOCS =
      Map.ofEntries(
          Map.entry("Fovy", "The vertical field of view, in radians."),
          Map.entry("FramesPerSecond", "Despite its name, frames a millisecond."),
          Map.entry(
              "StartFrame", "Has no effect: Irrlicht plays all frames of a mesh that it loads."),
          Map.entry(
              "EndFrame", "Has no effect: Irrlicht plays all frames of a mesh that it loads."),
          Map.entry("Position", "Where it stands, relative to its parent."),
          Map.entry("Rotation", "Degrees about X, then Y, then Z."),
          Map.entry(
              "Attenuation",
              "At a distance d the light is divided by X + Y * d + Z * d * d. Radius has no effect."),
          Map.entry("OuterCone", "Degrees from a spot light's axis to its edge, up to 90."),
          Map.entry("InnerCone", "Has no effect with OpenGL."),
          Map.entry("Falloff", "A higher value dims a spot light more towards its edge."),
          Map.entry("Material.Diffuse", "Shows only while Lighting is on and ColorMaterial is 0."),
          Map.entry(
              "Material.ColorMaterial",
              "At 1 or 5, and if absent, the vertices' colours replace Diffuse."),
          Map.entry("Id", "A number for the game to find it by, or -1."));

  private static final Set<String> MAIN_OF_MATERIAL =
      Set.of("Type", "Diffuse", "Texture1", "Lighting");

  private IrrValues() {}

  /** The definition of a value. A null tag means a new, unknown member, which accepts any value. */
  static MemberDef def(MemberPath path, @Nullable String tag, String value) {
    String kind = path.component().replaceAll("\\d", "");
    ValueType type = BY_TAG.getOrDefault(requireNonNullElse(tag, ""), ValueType.STRING);
    if (kind.isEmpty() && type == ValueType.STRING) {
      type =
          path.name().equals("Mesh")
              ? ValueType.MESH
              : path.name().equals("Heightmap") ? ValueType.IMAGE : type;
    }
    // A name such as #pistol_hand is an asset that the game generates, and not a file.
    type = type.isAsset() && value.startsWith("#") ? ValueType.STRING : type;
    Set<MemberDef.Flag> flags = EnumSet.of(MemberDef.Flag.MUTABLE);
    if (tag == null) {
      flags.add(MemberDef.Flag.UNDECLARED);
    }
    if (kind.equals(IrrCodec.MATERIAL)
        && !MAIN_OF_MATERIAL.contains(path.name())
        && (type != ValueType.IMAGE || value.isEmpty())) {
      flags.add(MemberDef.Flag.MINOR);
    }
    String choices =
        type == ValueType.STRING
            ? CHOICES.get(kind + "." + path.name().replaceFirst("[UV]?\\d$", ""))
            : null;
    return MemberDef.plain(
            path.name(),
            type,
            DOCS.getOrDefault(kind.isEmpty() ? path.name() : kind + "." + path.name(), ""),
            flags)
        .withChoices(choices == null ? List.of() : List.of(choices.split(" ")));
  }

  /**
   * The tag for a new value with an unknown name, inferred from the value. A number that an int
   * would change, such as 007, is stored as a string.
   */
  static String tagSuiting(String value) {
    return switch (requireNonNullElse(TypeInference.guess(value), ValueType.STRING)) {
      case INT ->
          value.matches("0|-?[1-9]\\d*") && ValueType.INT.syntax().rangeExceeded(value) == null
              ? "int"
              : "string";
      case FLOAT -> ValueType.FLOAT.syntax().rangeExceeded(value) == null ? "float" : "string";
      case BOOL -> "bool";
      case VEC3 -> "vector3d";
      case IMAGE -> "texture";
      default -> "string";
    };
  }
}
