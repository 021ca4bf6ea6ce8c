package org.orrery.format.irrlicht;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MaterialOverride;
import org.orrery.model.MemberPath;
import org.orrery.model.Role;
import org.orrery.model.VisualSpec;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * Works out what Irrlicht 1.8 draws for each kind of node, and which features of a node conversion
 * leaves out.
 */
final class IrrVisuals {
  static final MemberPath FIRST_TEXTURE = new MemberPath(IrrCodec.MATERIAL + 1, "Texture1");

  /**
   * The skyBox materials that face +X, -X, +Y, -Y, +Z and -Z. In the file their order is front,
   * left, back, right, top and bottom.
   */
  private static final List<Integer> SKY_SLOTS = List.of(2, 4, 5, 6, 3, 1);

  /**
   * Irrlicht's lights never fade out completely. Orrery's end where Irrlicht's attenuation divides
   * the light by this number.
   */
  private static final double ATTENUATION_AT_RANGE = 3;

  private final Entity node;

  IrrVisuals(Entity node) {
    this.node = node;
  }

  VisualSpec visual() {
    if (node.role() == Role.ROOT) {
      return new VisualSpec.Blank();
    }
    return switch (type()) {
      case "empty", "dummytransformation" -> new VisualSpec.Blank();
      case "mesh", "octtree", "octree" -> model(null);
      case "animatedmesh" ->
          model(
              new VisualSpec.Animation(
                  (int) number("StartFrame", 0),
                  number("EndFrame", 0) > 0 ? (int) number("EndFrame", 0) : -1,
                  !BoolSyntax.isFalse(text("", "Looping")),
                  1000 * number("FramesPerSecond", 0.025)));
      case "cube" -> solid(new VisualSpec.Cube(), number("Size", 10));
      case "sphere" ->
          solid(
              new VisualSpec.Sphere(faces("PolyCountX"), faces("PolyCountY")), number("Radius", 5));
      case "terrain" -> terrain();
      case "billboard" ->
          new VisualSpec.Billboard(
              materials().stream().findFirst().orElse(MaterialOverride.PLAIN),
              number("Width", 10),
              number("Height", 10),
              argb("", "Shade_Top", -1),
              argb("", "Shade_Down", -1));
      case "skybox" ->
          new VisualSpec.SkyBox(
              SKY_SLOTS.stream().map(slot -> texture(IrrCodec.MATERIAL + slot)).toList());
      case "skydome" ->
          new VisualSpec.SkyDome(
              texture(IrrCodec.MATERIAL + 1),
              number("TexturePercentage", 0.9),
              Math.min(1, Math.abs(number("SpherePercentage", 2)) / 2));
      case "light" -> light();
      case "camera", "cameramaya", "camerafps" -> new VisualSpec.Marker(true);
      default -> new VisualSpec.Marker(false);
    };
  }

  /** The node's type in lower case, because exporters differ in its case. */
  private String type() {
    return node.classDef().name().toLowerCase(Locale.ROOT);
  }

  /** Whether its first material's texture would show. */
  boolean takesTexture() {
    VisualSpec visual = visual();
    return visual instanceof VisualSpec.Billboard
        || visual instanceof VisualSpec.Sky
        || (visual instanceof VisualSpec.Solid && !keepsMeshMaterials());
  }

  private boolean keepsMeshMaterials() {
    return BoolSyntax.isTrue(text("", "ReadOnlyMaterials"));
  }

  private VisualSpec model(VisualSpec.@Nullable Animation animation) {
    String mesh = text("", "Mesh");
    if (mesh.isEmpty() || mesh.startsWith("#")) {
      return new VisualSpec.Marker(false);
    }
    return new VisualSpec.Solid(
        new VisualSpec.MeshFile(mesh),
        1,
        keepsMeshMaterials() ? List.of() : materials(),
        animation);
  }

  private VisualSpec solid(VisualSpec.Geometry geometry, double size) {
    return new VisualSpec.Solid(geometry, size, materials().stream().limit(1).toList(), null);
  }

  /**
   * A sphere's face count in one direction. Early Irrlicht versions have one count for both
   * directions.
   */
  private int faces(String name) {
    return (int) number(Fields.of(node, MemberPath.of(name)).isEmpty() ? "PolyCount" : name, 16);
  }

  private VisualSpec terrain() {
    String map = text("", "Heightmap");
    double repeats = number("TextureScale1", 1);
    return map.isEmpty() || map.startsWith("#")
        ? new VisualSpec.Marker(false)
        : solid(
            new VisualSpec.Terrain(
                map, repeats == 0 ? 1 : repeats, (int) number("SmoothFactor", 0)),
            1);
  }

  private VisualSpec light() {
    double[] color =
        requireNonNullElse(ColorSyntax.channels(text("", "DiffuseColor")), new double[] {1, 1, 1});
    boolean directional = text("", "LightType").equalsIgnoreCase("Directional");
    return new VisualSpec.Light(
        directional, color[0], color[1], color[2], directional ? 0 : range());
  }

  /**
   * A light's range. Irrlicht divides light by the sum of a constant, a linear and a quadratic term
   * or, if the file gives none, by the distance in radii.
   */
  private double range() {
    double[] terms =
        VectorSyntax.split(text("", "Attenuation")).stream()
            .mapToDouble(each -> Math.max(0, Numbers.parse(each, 0)))
            .toArray();
    if (terms.length != 3) {
      return Math.max(0, ATTENUATION_AT_RANGE * number("Radius", 100));
    }
    double rest = Math.max(1, ATTENUATION_AT_RANGE - terms[0]);
    double range = 2 * rest / (terms[1] + Math.sqrt(terms[1] * terms[1] + 4 * terms[2] * rest));
    return Double.isFinite(range) ? range : 0;
  }

  private List<MaterialOverride> materials() {
    return IntStream.rangeClosed(1, IrrCodec.listsOf(node.element(), "materials").size())
        .mapToObj(number -> material(IrrCodec.MATERIAL + number))
        .toList();
  }

  /**
   * Reads one material. Irrlicht takes a missing flag as false. Colours apply only when lighting is
   * on, and vertex colours may replace the diffuse colour.
   */
  private MaterialOverride material(String material) {
    boolean lit = BoolSyntax.isTrue(text(material, "Lighting"));
    boolean coloured =
        lit
            && !text(material, "Diffuse").isEmpty()
            && !Set.of("1", "5").contains(text(material, "ColorMaterial"));
    return new MaterialOverride(
        texture(material),
        coloured ? argb(material, "Diffuse", -1) & 0xffffff : null,
        lit ? argb(material, "Emissive", 0) & 0xffffff : 0,
        blend(text(material, "Type")),
        !BoolSyntax.isTrue(text(material, "BackfaceCulling")),
        lit,
        BoolSyntax.isTrue(text(material, "ZWriteEnable")),
        edge(material, "U"),
        edge(material, "V"));
  }

  private static MaterialOverride.Blend blend(String type) {
    if (type.equals("trans_alphach_ref")) {
      return MaterialOverride.Blend.MASK;
    }
    if (type.endsWith("trans_add")) {
      return MaterialOverride.Blend.ADD;
    }
    return type.contains("trans_") || type.equals("onetexture_blend")
        ? MaterialOverride.Blend.ALPHA
        : MaterialOverride.Blend.OPAQUE;
  }

  /** Reads a texture's wrap mode. Before Irrlicht 1.7, one value served both directions. */
  private MaterialOverride.Edge edge(String material, String direction) {
    String both = text(material, "TextureWrap1");
    String wrap = both.isEmpty() ? text(material, "TextureWrap" + direction + "1") : both;
    if (wrap.startsWith("texture_clamp_mirror")) {
      return MaterialOverride.Edge.MIRROR;
    }
    return wrap.startsWith("texture_clamp_clamp")
        ? MaterialOverride.Edge.CLAMP
        : MaterialOverride.Edge.REPEAT;
  }

  private String texture(String material) {
    String path = text(material, "Texture1");
    return path.startsWith("#") ? "" : path;
  }

  List<Dialect.OmittedFeature> omittedFeatures() {
    List<Dialect.OmittedFeature> omittedFeatures =
        new ArrayList<>(
            Collections.nCopies(
                IrrCodec.listsOf(node.element(), "animators").size(),
                new Dialect.OmittedFeature("animator", "animators")));
    for (Field field : Fields.listed(node)) {
      String name = field.path().name();
      String component = field.path().component();
      String value = field.value();
      if (component.equals(IrrCodec.USER_DATA)) {
        omittedFeatures.add(
            new Dialect.OmittedFeature("value of user data", "values of user data"));
      } else if (component.startsWith(IrrCodec.MATERIAL)
          && name.matches("Texture[2-9]")
          && !value.isEmpty()) {
        omittedFeatures.add(
            new Dialect.OmittedFeature("second or later texture", "second or later textures"));
      } else if (component.startsWith(IrrCodec.MATERIAL)
          && name.equals("Texture1")
          && value.startsWith("#")) {
        omittedFeatures.add(
            new Dialect.OmittedFeature(
                "texture that the game makes", "textures that the game makes"));
      } else if (component.isEmpty() && name.equals("Id") && Numbers.parse(value, -1) != -1) {
        omittedFeatures.add(new Dialect.OmittedFeature("node id", "node ids"));
      } else if (component.isEmpty()
          && name.equals("LightType")
          && value.equalsIgnoreCase("Spot")) {
        omittedFeatures.add(new Dialect.OmittedFeature("spot light's cone", "spot lights' cones"));
      } else if (component.isEmpty() && name.matches("Ambient(Light|Color)") && !isBlack(value)) {
        omittedFeatures.add(new Dialect.OmittedFeature("ambient light", "ambient lights"));
      }
    }
    return omittedFeatures;
  }

  private static boolean isBlack(String color) {
    double[] channels = ColorSyntax.channels(color);
    return channels == null || channels[0] + channels[1] + channels[2] == 0;
  }

  /** A value as it is written, with no default. */
  private String text(String component, String name) {
    List<Field> fields = Fields.of(node, new MemberPath(component, name));
    return fields.isEmpty() ? "" : fields.get(0).value();
  }

  private double number(String name, double fallback) {
    return Numbers.parse(text("", name), fallback);
  }

  private int argb(String component, String name, int fallback) {
    String hex = text(component, name);
    return hex.matches("\\p{XDigit}{1,8}") ? Integer.parseUnsignedInt(hex, 16) : fallback;
  }
}
