package org.orrery.format.irrlicht;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Finds the types, names and values of a node that Irrlicht reads differently from how Orrery shows
 * them.
 */
final class IrrMisreadings {
  private static final List<String> NODE_TYPES =
      List.of(
          "cube sphere text waterSurface terrain skyBox skyDome shadowVolume octree octTree mesh light empty dummyTransformation camera billBoard animatedMesh particleSystem volumeLight cameraMaya cameraFPS quake3Shader"
              .split(" "));

  /**
   * The values that change what is drawn when Irrlicht reads them as zero or false, as it does if
   * they are absent.
   */
  private static final Set<String> NEEDED =
      Set.of(
          "Scale Visible Looping FramesPerSecond Size Radius PolyCountX PolyCountY Width Height Shade_Top Shade_Down HorizontalResolution VerticalResolution TexturePercentage SpherePercentage DiffuseColor LightType Target UpVector Fovy Aspect ZNear ZFar"
              .split(" "));

  private IrrMisreadings() {}

  /**
   * A node with no list of attributes keeps its defaults, and a self-closed list has a warning of
   * its own.
   */
  static List<Dialect.AbsentValue> absentValues(Entity entity) {
    if (entity.element().children(IrrCodec.ATTRIBUTES).stream()
        .allMatch(list -> list.tag().selfClosing() && list.children().isEmpty())) {
      return List.of();
    }
    // A name in another letter case is reported as misspelt.
    Set<String> written = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Field field : Fields.listed(entity)) {
      if (field.path().component().isEmpty()) {
        written.add(field.path().name());
      }
    }
    if (entity.classDef().name().equalsIgnoreCase("light")) {
      // A light's Radius has no effect.
      written.add("Radius");
    }
    return entity.classDef().members().values().stream()
        .filter(def -> NEEDED.contains(def.name()) && !written.contains(def.name()))
        .map(def -> new Dialect.AbsentValue(MemberPath.of(def.name()), def.defaults().get(0)))
        .toList();
  }

  static List<Dialect.Misread> of(Entity entity, List<Field> fields) {
    List<Dialect.Misread> found = new ArrayList<>(0);
    Element node = entity.element();
    String type = requireNonNullElse(node.attribute("type"), "");
    String meant = inCaseOf(NODE_TYPES, Escapes.strip(type));
    if (node.is(IrrDialect.NODE) && (meant.isEmpty() || !meant.equals(type))) {
      String message =
          meant.isEmpty()
              ? entity.quoted() + " has no type, so Irrlicht makes no node for it."
              : "Irrlicht knows the type '"
                  + meant
                  + "' but not '"
                  + type
                  + "', so it makes no node for "
                  + entity.quoted()
                  + ".";
      found.add(
          new Dialect.Misread(
              MemberPath.TYPE, node, "type", message, meant.isEmpty() ? null : meant));
    }
    for (Field field : fields) {
      inName(entity, field, found);
      inValue(entity, field, found);
    }
    return found;
  }

  private static void inName(Entity entity, Field field, List<Dialect.Misread> found) {
    String name = field.path().name();
    String meant =
        field.path().component().isEmpty()
            ? inCaseOf(entity.classDef().members().keySet(), name)
            : name;
    if (!meant.equals(name) && !Fields.paths(entity).contains(MemberPath.of(meant))) {
      String message =
          "Irrlicht looks for '"
              + meant
              + "', so it skips the '"
              + name
              + "' of "
              + entity.quoted()
              + ".";
      found.add(new Dialect.Misread(field.path(), field.element(), "name", message, meant));
    }
  }

  private static void inValue(Entity entity, Field field, List<Dialect.Misread> found) {
    String tag = field.element().name();
    String value = field.value();
    String written = requireNonNull(field.element().attribute("value"));
    String corrected = IrrSpelling.corrected(tag, inKnownCase(field, value));
    // Irrlicht does not skip the blanks before a number, or around a boolean.
    boolean padded =
        (tag.equals("float") && !written.startsWith(value))
            || (tag.equals("bool") && value.equals("true") && !written.equals(value));
    String reason = tag.equals("color") ? null : IrrSpelling.whyUnreadable(entity, field, value);
    if (reason != null || padded || !corrected.equals(value)) {
      String message =
          "The "
              + field.path()
              + " of "
              + entity.quoted()
              + " is '"
              + written
              + "', but "
              + requireNonNullElse(
                  reason, "Irrlicht reads that as another value than '" + corrected + "'.");
      found.add(
          new Dialect.Misread(
              field.path(), field.element(), "value", message, reason == null ? corrected : null));
    }
  }

  /** A node's or an animator's type in Irrlicht's letter case. Any other value stays as it is. */
  static String inKnownCase(Field field, String value) {
    if (field.path().equals(MemberPath.TYPE)) {
      return inCaseOf(NODE_TYPES, value);
    }
    return field.path().name().equals("Type")
            && field.path().component().startsWith(IrrCodec.ANIMATOR)
        ? inCaseOf(IrrValues.def(field.path(), "string", value).choices(), value)
        : value;
  }

  private static String inCaseOf(Collection<String> words, String written) {
    if (!words.contains(written)) {
      for (String word : words) {
        if (word.equalsIgnoreCase(written)) {
          return word;
        }
      }
    }
    return written;
  }
}
