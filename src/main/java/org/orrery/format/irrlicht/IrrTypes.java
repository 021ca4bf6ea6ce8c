package org.orrery.format.irrlicht;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Dialect;
import org.orrery.model.MemberCodec;
import org.orrery.model.MemberPath;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/** Irrlicht's own kinds of node: the values that each has, and what a new one starts with. */
final class IrrTypes {
  static final ClassDef SCENE = ClassDef.plain("irr_scene", false, Map.of());

  private static final String COMMON =
      "string Name=;int Id=-1;vector3d Position=0, 0, 0;vector3d Rotation=0, 0, 0;vector3d Scale=1, 1, 1;bool Visible=true";
  private static final String MATERIAL =
      "enum Type=solid;color Ambient=ffffffff;color Diffuse=ffffffff;color Emissive=00000000;color Specular=ffffffff;texture Texture1=;texture Texture2=;bool Wireframe=false;bool GouraudShading=true;bool Lighting=false;bool ZWriteEnable=true;int ZBuffer=1;bool BackfaceCulling=true;int ColorMaterial=1;bool BilinearFilter=true";
  private static final String ANIMATOR =
      "string Type=;vector3d Rotation=;vector3d Center=;vector3d Direction=;vector3d Start=;vector3d End=;float Radius=;float Speed=;float Tightness=;int TimeForWay=;bool Loop=";

  private static final List<Type> TYPES =
      List.of(
          new Type("empty", "A place that groups others", 0, ""),
          new Type("mesh", "A mesh that does not animate", 0, "string Mesh="),
          new Type(
              "animatedMesh",
              "A mesh with frames",
              0,
              "string Mesh=;bool Looping=true;float FramesPerSecond=0.025"),
          new Type(
              "octTree",
              "A large mesh, such as a level",
              0,
              "string Mesh=;int MinimalPolysPerNode=256"),
          new Type("cube", "A cube", 1, "float Size=10"),
          new Type("sphere", "A sphere", 1, "float Radius=5;int PolyCountX=16;int PolyCountY=16"),
          new Type(
              "billBoard",
              "A picture that faces the camera",
              1,
              "float Width=10;float Height=10;color Shade_Top=ffffffff;color Shade_Down=ffffffff"),
          new Type(
              "terrain",
              "Ground from a height map",
              1,
              "string Heightmap=;float TextureScale1=1;float TextureScale2=0;int SmoothFactor=0"),
          new Type(
              "skyBox", "A sky of six pictures: front, left, back, right, top and bottom", 6, ""),
          new Type(
              "skyDome",
              "A sky of one picture",
              1,
              "int HorizontalResolution=16;int VerticalResolution=8;float TexturePercentage=0.9;float SpherePercentage=2;float Radius=1000"),
          new Type(
              "light",
              "Lights the nodes around it",
              0,
              "colorf AmbientColor=0, 0, 0, 1;colorf DiffuseColor=1, 1, 1, 1;colorf SpecularColor=1, 1, 1, 1;vector3d Attenuation=0, 0.01, 0;float Radius=100;float OuterCone=45;float Falloff=2;bool CastShadows=true;enum LightType=Point"),
          new Type(
              "camera",
              "A point of view",
              0,
              "vector3d Target=0, 0, 100;vector3d UpVector=0, 1, 0;float Fovy=1.256637;float Aspect=1.333333;float ZNear=1;float ZFar=3000"));

  private static final Map<String, ClassDef> CLASSES =
      TYPES.stream().collect(Collectors.toMap(Type::name, type -> define(type.name())));

  private IrrTypes() {}

  /** A kind of node. Its values are written {@code tag Name=default}, separated by semicolons. */
  private record Type(String name, String doc, int materials, String values) {}

  private record Value(String tag, String name, String text) {
    String xml() {
      return "<" + tag + " name=\"" + name + "\" value=\"" + text + "\" />\n";
    }
  }

  private static Stream<Value> parse(String values) {
    return Pattern.compile("(\\w+) (\\w+)=([^;]*)")
        .matcher(values)
        .results()
        .map(each -> new Value(each.group(1), each.group(2), each.group(3)));
  }

  /** The values of a kind of node or component. */
  private static Stream<Value> valuesOf(String kind) {
    return switch (kind) {
      case IrrCodec.MATERIAL -> parse(MATERIAL);
      case IrrCodec.ANIMATOR -> parse(ANIMATOR);
      case IrrCodec.USER_DATA -> Stream.empty();
      default ->
          Stream.concat(
              parse(COMMON),
              TYPES.stream()
                  .filter(
                      type ->
                          type.name().equalsIgnoreCase(kind.equals("octree") ? "octTree" : kind))
                  .flatMap(type -> parse(type.values())));
    };
  }

  static List<String> names() {
    return TYPES.stream().map(Type::name).toList();
  }

  static @Nullable String tagOf(String kind, String name) {
    if (kind.equals(IrrCodec.MATERIAL) && name.matches("Texture\\d")) {
      return "texture";
    }
    return valuesOf(kind)
        .filter(value -> value.name().equals(name))
        .map(Value::tag)
        .findFirst()
        .orElse(null);
  }

  /** The class of a node type. A type that a game added has only the common values. */
  static ClassDef classOf(String type) {
    ClassDef known = CLASSES.get(type);
    return known != null ? known : define(type);
  }

  private static ClassDef define(String type) {
    Map<String, MemberDef> members = new LinkedHashMap<>();
    valuesOf(type)
        .forEach(
            value ->
                members.put(
                    value.name(),
                    IrrValues.def(MemberPath.of(value.name()), value.tag(), "")
                        .withDefault(value.text())));
    return ClassDef.plain(type, true, members);
  }

  /**
   * A preset for each kind of node. It has every value, because Irrlicht reads a missing value as
   * zero.
   */
  static List<Dialect.Preset> presets() {
    return TYPES.stream()
        .map(
            type ->
                new Dialect.Preset(
                    type.name(),
                    type.doc(),
                    "<node type=\""
                        + type.name()
                        + "\">\n"
                        + list(valuesOf(type.name()))
                        + (type.materials() == 0
                            ? ""
                            : "<materials>\n"
                                + list(parse(MATERIAL)).repeat(type.materials())
                                + "</materials>\n")
                        + "</node>"))
        .toList();
  }

  /**
   * Writes every default value of a new material except the named one, because Irrlicht turns off
   * each flag that is missing.
   */
  static void fillMaterial(Element list, String except, MemberCodec.Builder builder) {
    parse(MATERIAL)
        .filter(value -> !value.name().equals(except))
        .forEach(
            value -> {
              Element added = builder.add(list, value.tag(), null);
              builder.setAttribute(added, "name", value.name());
              builder.setAttribute(added, "value", value.text());
            });
  }

  private static String list(Stream<Value> values) {
    return values
        .map(Value::xml)
        .collect(Collectors.joining("", "<attributes>\n", "</attributes>\n"));
  }
}
