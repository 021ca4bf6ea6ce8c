package org.orrery.check.xml;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Format;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * The tags and attributes that have a meaning at each place in one of Orrery's own files, or in an
 * Irrlicht scene.
 */
public enum KnownNames {
  LIBRARY,
  DESCRIPTORS,
  DESCRIPTOR("type", "class", "label", "extends", "transient"),
  HIERARCHY("active_world"),
  WORLDS,
  WORLD("name"),
  POOL,
  INSTANCE("type", "class", "id"),
  COMPONENTS,
  COMPONENT("class", "remove"),
  GROUP,
  PART("name", "parent", "type"),
  PROPERTY("name", "type"),
  SCHEMA,
  CLASS("name", "extends", "spatial", "children", "script", "doc"),
  MEMBER(
      "name",
      "type",
      "min",
      "max",
      "default",
      "default-from",
      "class",
      "mutable",
      "list",
      "required",
      "own",
      "values",
      "formula",
      "show",
      "doc"),
  RULE("class", "check", "severity", "message"),
  DEFAULT,
  WIRE("action", "member"),
  ACTION("name", "payload", "external", "doc"),
  SETTINGS("handedness", "unit", "shading", "mesh-formats", "profile"),
  ASSETS("path"),
  VIEW(
      "name",
      "file",
      "class",
      "filter",
      "sort",
      "descending",
      "group",
      "other-columns",
      "footer",
      "color-scale",
      "chart-x",
      "chart-y"),
  COLUMN("name", "formula", "pinned", "hidden"),
  SCENE,
  NODE("type"),
  BLOCKS,
  VALUES,
  VALUE("name", "value");

  /** XML itself gives these a meaning. */
  private static final Set<String> RESERVED_PREFIXES = Set.of("xml:", "xmlns:", "xsi:");

  private static final Map<KnownNames, Map<String, KnownNames>> TAGS =
      Map.ofEntries(
          Map.entry(LIBRARY, Map.of("entities", DESCRIPTORS, "entity", DESCRIPTOR)),
          Map.entry(DESCRIPTORS, Map.of("entity", DESCRIPTOR)),
          Map.entry(DESCRIPTOR, Map.of("components", COMPONENTS)),
          Map.entry(HIERARCHY, Map.of("entities", POOL, "entity", INSTANCE, "worlds", WORLDS)),
          Map.entry(WORLDS, Map.of("world", WORLD)),
          Map.entry(WORLD, Map.of("entities", POOL, "entity", INSTANCE)),
          Map.entry(POOL, Map.of("entity", INSTANCE)),
          Map.entry(INSTANCE, Map.of("entities", POOL, "components", COMPONENTS)),
          Map.entry(COMPONENTS, Map.of("component", COMPONENT)),
          Map.entry(GROUP, Map.of("entities", GROUP, "entity", PART)),
          Map.entry(PART, Map.of("entities", GROUP, "entity", PART, "property", PROPERTY)),
          Map.entry(
              SCHEMA,
              Map.of(
                  "class",
                  CLASS,
                  "component",
                  CLASS,
                  "record",
                  CLASS,
                  "action",
                  ACTION,
                  "rule",
                  RULE)),
          Map.entry(CLASS, Map.of("member", MEMBER, "hears", WIRE, "sends", WIRE)),
          Map.entry(MEMBER, Map.of("default", DEFAULT)),
          Map.entry(SCENE, Map.of("node", NODE, "attributes", VALUES)),
          Map.entry(
              NODE,
              Map.of(
                  "node",
                  NODE,
                  "attributes",
                  VALUES,
                  "materials",
                  BLOCKS,
                  "animators",
                  BLOCKS,
                  "userData",
                  BLOCKS)),
          Map.entry(BLOCKS, Map.of("attributes", VALUES)),
          Map.entry(SETTINGS, Map.of("assets", ASSETS, "layer", ASSETS, "view", VIEW)),
          Map.entry(VIEW, Map.of("column", COLUMN)));

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it immutable.
  private final List<String> attributes;

  KnownNames(String... attributes) {
    this.attributes = List.of(attributes);
  }

  /**
   * Returns the names for a file's root element, or null for a format whose names the game chooses.
   */
  static @Nullable KnownNames of(Format format) {
    if (format.has(Format.Trait.DESCRIPTORS)) {
      return LIBRARY;
    }
    if (format.has(Format.Trait.INSTANCES)) {
      return HIERARCHY;
    }
    if (format.has(Format.Trait.PARTS)) {
      return GROUP;
    }
    if (format.has(Format.Trait.SCHEMA)) {
      return SCHEMA;
    }
    if (format.has(Format.Trait.NODES)) {
      return SCENE;
    }
    return format.has(Format.Trait.SETTINGS) ? SETTINGS : null;
  }

  /**
   * Whether a name has a capital letter or a prefix. Without either, it cannot be a near miss of a
   * known name.
   */
  public static boolean mayBeNearMiss(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c == ':' || (c >= 'A' && c <= 'Z')) {
        return true;
      }
    }
    return false;
  }

  /** The namespace prefix of a name, with its colon, or an empty string. */
  static String prefix(String name) {
    return name.substring(0, name.indexOf(':') + 1);
  }

  /**
   * Returns the word that matches a name when letter case and prefix are ignored, or null if none
   * or several match.
   */
  public static @Nullable String intended(String name, Collection<String> words) {
    if (words.contains(name)) {
      return name;
    }
    String prefix = prefix(name);
    String bare = name.substring(prefix.length());
    String found = null;
    for (String word : words) {
      if (word.equalsIgnoreCase(bare)) {
        if (found != null) {
          return null;
        }
        found = word;
      }
    }
    return RESERVED_PREFIXES.contains(prefix) ? null : found;
  }

  /**
   * Whether only Orrery reads this kind of file, so that a name similar to a known one must be a
   * typo.
   */
  boolean isOrreryOnly() {
    return this == SCHEMA || this == SETTINGS;
  }

  /** The known tags inside an element. Call this on the constant for the file's root. */
  Set<String> tagsIn(Element element) {
    KnownNames own = element.isTop() ? null : at(element);
    return own == null ? Set.of() : new TreeSet<>(own.tags().keySet());
  }

  /** Returns a clause that explains why a nearly correct name is not recognized. */
  public static String cause(String name) {
    return prefix(name).isEmpty()
        ? "letter case counts"
        : "the prefix '" + prefix(name) + "' counts as part of the name";
  }

  /**
   * Returns the known tag that an element has or nearly has, or null. Call this on the constant for
   * the file's root.
   */
  public @Nullable String tagOf(Element element) {
    Element parent = requireNonNull(element.parent());
    KnownNames around = parent.isTop() ? this : at(parent);
    String tag = around == null ? null : intended(element.name(), around.tags().keySet());
    if (tag == null || (parent.isTop() && isRoot(element, tag))) {
      return null;
    }
    // An element that holds only text is a value: a game may have a member called Components.
    boolean isValue =
        !tag.equals("property")
            && element.firstElement() == null
            && element.attributes().isEmpty()
            && !Escapes.isBlank(element.text());
    return isValue ? null : tag;
  }

  /**
   * Whether a top-level element is the file's root. A root may have any name, but an entity with a
   * type is never a root.
   */
  private boolean isRoot(Element element, String tag) {
    return switch (this) {
      case LIBRARY, HIERARCHY ->
          !tag.equals("entity")
              || element.attributes().stream()
                  .noneMatch(
                      each ->
                          intended(each.name(), List.of("type")) != null
                              && Numbers.unsigned(each.value()) > 0);
      default -> tag.equals("entities");
    };
  }

  /** The known attributes of an element. Call this on the constant for the file's root. */
  List<String> attributesOf(Element element) {
    KnownNames own = at(element);
    return own == null ? List.of() : own.attributes;
  }

  private @Nullable KnownNames at(Element element) {
    Element parent = requireNonNull(element.parent());
    if (parent.isTop()) {
      String tag = tagOf(element);
      return tag == null ? this : tags().get(tag);
    }
    KnownNames around = at(parent);
    String tag = around == null ? null : intended(element.name(), around.tags().keySet());
    if (around == null || tag == null) {
      // A part is recognized at any depth in a group.
      return around == GROUP ? GROUP : around == VALUES ? VALUE : null;
    }
    return around.tags().get(tag);
  }

  private Map<String, KnownNames> tags() {
    return TAGS.getOrDefault(this, Map.of());
  }
}
