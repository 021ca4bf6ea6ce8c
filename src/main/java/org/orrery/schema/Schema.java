package org.orrery.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.xml.Element;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;

/**
 * The built-in classes, components and actions, overlaid with a project's own.
 *
 * @param componentElements the element that defines each component
 * @param commonMembers the members of a class that no schema defines
 * @param hasOwn whether the project has a schema file
 */
public record Schema(
    Map<String, ClassDef> classes,
    Map<String, ClassDef> components,
    Map<String, Element> componentElements,
    Map<String, ClassDef> records,
    Map<String, ActionDef> actions,
    List<RuleDef> rules,
    Map<String, MemberDef> commonMembers,
    List<Fault> faults,
    boolean hasOwn) {

  /** The class with only the common members. */
  public static final String BASE_CLASS = "Entity";

  /** The tags of a schema's definitions. */
  public static final Set<String> DEFINITIONS =
      Set.of("class", "component", "record", "action", RuleDef.TAG);

  /** The tags of the declarations inside a definition. */
  public static final Set<String> DECLARATIONS = Set.of("member", "hears", "sends");

  /**
   * The components that came after the first release. An older project may use their names for its
   * own.
   */
  static final Set<String> NEW_BUILT_INS = Set.of("Collider", "PathFollower", "Relay");

  /** Reads the built-in schema, then the tops of the project's schema documents. */
  public static Schema read(List<Element> own) {
    return SchemaReader.read(builtIn(), own);
  }

  /** A fresh copy of the top of the built-in schema. */
  public static Element builtIn() {
    try (InputStream in = Schema.class.getResourceAsStream("/org/orrery/builtin.schema.xml")) {
      return XmlParser.parse(new String(requireNonNull(in).readAllBytes(), UTF_8));
    } catch (IOException | XmlException broken) {
      throw new IllegalStateException("The built-in schema cannot be read", broken);
    }
  }

  /** Splits an attribute's value into words at whitespace and commas. */
  public static List<String> words(String text) {
    return Arrays.stream(text.split("[\\s,]+")).filter(word -> !word.isEmpty()).toList();
  }

  /**
   * The class of that name or, if {@code component} is true, the component or record of that name.
   */
  public ClassDef named(String name, boolean component) {
    return !component
        ? classNamed(name)
        : records.containsKey(name) && !components.containsKey(name)
            ? recordNamed(name)
            : componentNamed(name);
  }

  /** The record of that name, or a record without members if no schema defines the name. */
  public ClassDef recordNamed(String name) {
    ClassDef known = records.get(name);
    return known != null ? known : ClassDef.plain(name, false, Map.of());
  }

  /**
   * The class of that name, or a class with only the common members if no schema defines the name.
   */
  public ClassDef classNamed(String name) {
    ClassDef known = classes.get(name);
    return known != null ? known : ClassDef.plain(name, true, commonMembers);
  }

  /** The component of that name, or a component without members if no schema defines the name. */
  public ClassDef componentNamed(String name) {
    ClassDef known = components.get(name);
    return known != null ? known : ClassDef.plain(name, false, Map.of());
  }

  /**
   * Whether a name means a built-in component that an older project may use, undeclared, for its
   * own.
   */
  public boolean isNewBuiltIn(String component) {
    return NEW_BUILT_INS.contains(component)
        && components.containsKey(component)
        && !componentNamed(component).own();
  }

  /** Whether a definition is the built-in Light's, and not a project's of the same name. */
  public boolean isOfBuiltInLight(MemberDef def) {
    ClassDef light = classes.get("Light");
    MemberDef builtIn = light == null || light.own() ? null : light.members().get(def.name());
    // Every member of a group's part is mutable.
    return builtIn != null && def.asMutable().equals(builtIn.asMutable());
  }

  /**
   * Whether a definition is an angle of the built-in Light. The angles came after the first
   * release, so an older project may use their names for its own members.
   */
  public boolean isSpotAngle(MemberDef def) {
    return def.name().endsWith("_angle") && isOfBuiltInLight(def);
  }
}
