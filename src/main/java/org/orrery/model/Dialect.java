package org.orrery.model;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.xml.Element;

/**
 * Describes the entities of a format that has no descriptors or schemas: their names, what can be
 * added, and what they show in the viewport. Such entities nest directly in each other.
 */
public interface Dialect {

  /** An entity that the user can add, with the XML that it starts as. */
  record Preset(String name, String doc, String xml) {}

  /** A feature of an entity that conversion leaves out, named in the singular and the plural. */
  record OmittedFeature(String one, String many) {}

  /**
   * An attribute that the game reads differently from how Orrery shows it.
   *
   * @param correction the text that the game would read as shown, or null if there is none
   */
  record Misread(
      @Nullable MemberPath path,
      Element element,
      String attribute,
      String message,
      @Nullable String correction) {}

  /**
   * A member that an entity leaves out, and for which the game takes another value than the default
   * that Orrery shows.
   */
  record AbsentValue(MemberPath path, String shown) {}

  /** The word for an entity of this format, such as "node". */
  String noun();

  /** A sentence or two that tell the user how to name a new member. */
  String memberNamingHint();

  /** The class of an entity's element. */
  ClassDef classOf(Element element);

  /** The field that gives the entity's kind, or null if there is none. */
  @Nullable Field kind(Entity entity);

  /** The field that holds the entity's name, or null if there is none. */
  @Nullable Field name(Element element);

  /** Finds what the game misreads in the entity's kind and in the given fields. */
  default List<Misread> misread(Entity entity, List<Field> fields) {
    return List.of();
  }

  /** Finds the members that the entity must write for the game to take them as shown. */
  default List<AbsentValue> absentValues(Entity entity) {
    return List.of();
  }

  /** The entities that the user can add under a parent. */
  List<Preset> presets(Entity parent);

  /** Whether a detached element can be an entity of this format. */
  boolean acceptsElement(Element element);

  /** Whether an entity's members include the values of its descendants. */
  default boolean showsDescendants() {
    return false;
  }

  /**
   * If the entity is only a value of its parent, returns that value's field. Otherwise returns
   * null.
   */
  default @Nullable Field asValue(Entity entity) {
    return null;
  }

  /**
   * Passes on each of the element's own values that has no written type, with the word under which
   * {@link PlainTypeInference} counts it.
   */
  default void sample(Element element, BiConsumer<String, String> wordAndValue) {}

  /** What the entity shows in a scene. */
  VisualSpec visual(Entity entity);

  /** The red, green and blue of the light that reaches everything under a file's root. */
  default double[] ambientLight(Entity root) {
    return new double[3];
  }

  /**
   * The preset for an entity that shows the mesh named in its {@code mesh} member, or null if the
   * format has none.
   */
  default @Nullable Preset meshPreset() {
    return null;
  }

  /** The member that takes an image dropped on the entity, or null if none would show it. */
  default @Nullable MemberPath textureMember(Entity entity) {
    return null;
  }

  /**
   * Lists what the entity holds besides its name, transform and visual, with one item for each
   * occurrence.
   */
  default List<OmittedFeature> omittedFeatures(Entity entity) {
    return List.of();
  }
}
