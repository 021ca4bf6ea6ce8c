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

/** What Irrlicht 1.8 draws for each kind of node, and what a node holds besides. */
final class IrrVisuals {
  static final MemberPath FIRST_TEXTURE = new MemberPath(IrrCodec.MATERIAL + 1, "Texture1");

  /**
   * The materials of a skyBox are front, left, back, right, top and bottom. These face +X, -X, +Y,
   * -Y, +Z and -Z.
   */
  private static final List<Integer> SKY_SLOTS = List.of(2, 4, 5, 6, 3, 1);

  /** Irrlicht's lights never quite fade out. Ours end where they would be down to a third. */
  private static final double FADED = 3;

  private final Entity node;

  IrrVisuals(Entity node) {
    this.node = node;
  }

  VisualSpec figure() {
    if (node.role() == Role.ROOT) {
      return new VisualSpec.Blank();
    }
    return switch (type()) {
      case "empty", "dummytransformation" -> new VisualSpec.Blank();
      case "mesh", "octtree", "octree" -> model(null);
      case "animatedmesh" ->
          model(
              new VisualSpec.Motion(
                  (int) number("StartFrame", 0),
                  number("EndFrame", 0) > 0 ? (int) number("EndFrame", 0) : -1,
                  !BoolSyntax.isFalse(text("", "Looping")),
                  1000 * number("FramesPerSecond", 0.025)));
      case "cube" -> body(new VisualSpec.Cube(), number("Size", 10));
      case "sphere" ->
          body(
              new VisualSpec.Sphere(faces("PolyCountX"), faces("PolyCountY")), number("Radius", 5));
      case "terrain" -> terrain();
      case "billboard" ->
          new VisualSpec.Card(
              coats().stream().findFirst().orElse(MaterialOverride.PLAIN),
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
      case "light" -> lamp();
      case "camera", "cameramaya", "camerafps" -> new VisualSpec.Marker(true);
      default -> new VisualSpec.Marker(false);
    };
  }

  /** Exporters differ in the case of a type's letters. */
  private String type() {
    return node.classDef().name().toLowerCase(Locale.ROOT);
  }

  /** Whether its first material's texture would show. */
  boolean takesTexture() {
    VisualSpec figure = figure();
    return figure instanceof VisualSpec.Card
        || figure instanceof VisualSpec.Sky
        || (figure instanceof VisualSpec.Body && !keepsMeshMaterials());
  }

  private boolean keepsMeshMaterials() {
    return BoolSyntax.isTrue(text("", "ReadOnlyMaterials"));
  }

  private VisualSpec model(VisualSpec.@Nullable Motion motion) {
    String mesh = text("", "Mesh");
    if (mesh.isEmpty() || mesh.startsWith("#")) {
      return new VisualSpec.Marker(false);
    }
    return new VisualSpec.Body(
        new VisualSpec.MeshFile(mesh), 1, keepsMeshMaterials() ? List.of() : coats(), motion);
  }

  private VisualSpec body(VisualSpec.Form form, double size) {
    return new VisualSpec.Body(form, size, coats().stream().limit(1).toList(), null);
  }

  /** Early versions have one count for both directions. */
  private int faces(String name) {
    return (int) number(Fields.of(node, MemberPath.of(name)).isEmpty() ? "PolyCount" : name, 16);
  }

  private VisualSpec terrain() {
    String map = text("", "Heightmap");
    double repeats = number("TextureScale1", 1);
    return map.isEmpty() || map.startsWith("#")
        ? new VisualSpec.Marker(false)
        : body(
            new VisualSpec.Terrain(
                map, repeats == 0 ? 1 : repeats, (int) number("SmoothFactor", 0)),
            1);
  }

  private VisualSpec lamp() {
    double[] color =
        requireNonNullElse(ColorSyntax.channels(text("", "DiffuseColor")), new double[] {1, 1, 1});
    boolean directional = text("", "LightType").equalsIgnoreCase("Directional");
    return new VisualSpec.Lamp(
        directional, color[0], color[1], color[2], directional ? 0 : range());
  }

  /**
   * Light is divided by a constant, a linear and a square term. With none stated, by the distance
   * in radii.
   */
  private double range() {
    double[] terms =
        VectorSyntax.split(text("", "Attenuation")).stream()
            .mapToDouble(each -> Math.max(0, Numbers.parse(each, 0)))
            .toArray();
    if (terms.length != 3) {
      return Math.max(0, FADED * number("Radius", 100));
    }
    double rest = Math.max(1, FADED - terms[0]);
    double range = 2 * rest / (terms[1] + Math.sqrt(terms[1] * terms[1] + 4 * terms[2] * rest));
    return Double.isFinite(range) ? range : 0;
  }

  private List<MaterialOverride> coats() {
    return IntStream.rangeClosed(1, IrrCodec.listsOf(node.element(), "materials").size())
        .mapToObj(number -> coat(IrrCodec.MATERIAL + number))
        .toList();
  }

  /**
   * Irrlicht takes an absent flag as false. Colours count only under lights, and the vertices' may
   * stand in for the diffuse one.
   */
  private MaterialOverride coat(String material) {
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

  /** Before 1.7, one value served both directions. */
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

  List<Dialect.Extra> extras() {
    List<Dialect.Extra> extras =
        new ArrayList<>(
            Collections.nCopies(
                IrrCodec.listsOf(node.element(), "animators").size(),
                new Dialect.Extra("animator", "animators")));
    for (Field field : Fields.listed(node)) {
      String name = field.path().name();
      String component = field.path().component();
      String value = field.value();
      if (component.equals(IrrCodec.USER_DATA)) {
        extras.add(new Dialect.Extra("value of user data", "values of user data"));
      } else if (component.startsWith(IrrCodec.MATERIAL)
          && name.matches("Texture[2-9]")
          && !value.isEmpty()) {
        extras.add(new Dialect.Extra("second or later texture", "second or later textures"));
      } else if (component.startsWith(IrrCodec.MATERIAL)
          && name.equals("Texture1")
          && value.startsWith("#")) {
        extras.add(
            new Dialect.Extra("texture that the game makes", "textures that the game makes"));
      } else if (component.isEmpty() && name.equals("Id") && Numbers.parse(value, -1) != -1) {
        extras.add(new Dialect.Extra("node id", "node ids"));
      } else if (component.isEmpty()
          && name.equals("LightType")
          && value.equalsIgnoreCase("Spot")) {
        extras.add(new Dialect.Extra("spot light's cone", "spot lights' cones"));
      } else if (component.isEmpty() && name.matches("Ambient(Light|Color)") && !isBlack(value)) {
        extras.add(new Dialect.Extra("ambient light", "ambient lights"));
      }
    }
    return extras;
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
