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

  private static final int FRAMES_PER_MD2_KEY = 4;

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
      case "animatedmesh" -> model(animation());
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

  /** Irrlicht drops StartFrame and EndFrame as it loads the mesh. */
  private VisualSpec.Animation animation() {
    boolean md2 = text("", "Mesh").toLowerCase(Locale.ROOT).endsWith(".md2");
    return new VisualSpec.Animation(
        !BoolSyntax.isFalse(text("", "Looping")),
        1000 * number("FramesPerSecond", 0.025) / (md2 ? FRAMES_PER_MD2_KEY : 1));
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

  /**
   * Reads a light as Irrlicht's OpenGL driver does, which uses neither Radius nor InnerCone. OpenGL
   * keeps its default for a value that is out of range.
   */
  private VisualSpec light() {
    double[] color =
        requireNonNullElse(ColorSyntax.channels(text("", "DiffuseColor")), new double[] {1, 1, 1});
    double[] written =
        VectorSyntax.split(text("", "Attenuation")).stream()
            .mapToDouble(each -> Numbers.parse(each, 0))
            .toArray();
    double[] terms = written.length == 3 ? written : new double[] {0, 0.01, 0};
    String type = text("", "LightType");
    double cutoff = number("OuterCone", 45);
    double exponent = number("Falloff", 2);
    boolean spot = type.equalsIgnoreCase("Spot") && cutoff >= 0 && cutoff <= 90;
    return new VisualSpec.Light(
        type.equalsIgnoreCase("Directional"),
        Math.max(0, color[0]),
        Math.max(0, color[1]),
        Math.max(0, color[2]),
        terms[0] < 0 ? 1 : terms[0],
        Math.max(0, terms[1]),
        Math.max(0, terms[2]),
        spot ? cutoff : 180,
        spot && exponent >= 0 && exponent <= 128 ? exponent : 0);
  }

  /** The red, green and blue of the scene's ambient light, if this is the root. */
  double[] ambientLight() {
    return requireNonNullElse(ColorSyntax.channels(text("", "AmbientLight")), new double[3]);
  }

  private List<MaterialOverride> materials() {
    return IntStream.rangeClosed(1, IrrCodec.listsOf(node.element(), "materials").size())
        .mapToObj(number -> material(IrrCodec.MATERIAL + number))
        .toList();
  }

  /**
   * Reads one material. Irrlicht takes a missing flag as false. Colours apply only when lighting is
   * on, and vertex colours replace the diffuse colour unless ColorMaterial says otherwise.
   */
  private MaterialOverride material(String material) {
    boolean lit = BoolSyntax.isTrue(text(material, "Lighting"));
    boolean coloured = lit && Set.of("0", "2", "3", "4").contains(text(material, "ColorMaterial"));
    String type = text(material, "Type");
    boolean baked = type.startsWith("lightmap");
    return new MaterialOverride(
        texture(material),
        coloured ? argb(material, "Diffuse", 0) & 0xffffff : null,
        lit ? argb(material, "Emissive", 0) & 0xffffff : 0,
        lit && !text(material, "ColorMaterial").matches("[25]")
            ? argb(material, "Ambient", 0) & 0xffffff
            : 0xffffff,
        blend(type),
        !BoolSyntax.isTrue(text(material, "BackfaceCulling")),
        lit,
        BoolSyntax.isTrue(text(material, "ZWriteEnable")),
        edge(material, "U"),
        edge(material, "V"),
        baked ? type : "",
        baked ? file(material, "Texture2") : "");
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
    return file(material, "Texture1");
  }

  private String file(String material, String name) {
    String path = text(material, name);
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
      } else if (component.isEmpty() && name.equals("StartFrame") && Numbers.parse(value, 0) > 0) {
        omittedFeatures.add(
            new Dialect.OmittedFeature(
                "range of frames that Irrlicht ignores", "ranges of frames that Irrlicht ignores"));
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
