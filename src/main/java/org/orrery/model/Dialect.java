package org.orrery.model;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.xml.Element;

/**
 * What the entities of a file are, where no descriptors or schemas say so: what they are called,
 * what can be added, and what they show. Such entities nest directly in each other.
 */
public interface Dialect {

  /** Something that can be added, and its XML. */
  record Starter(String name, String doc, String xml) {}

  /** A kind of thing that a conversion leaves out, by what one and several are called. */
  record Extra(String one, String many) {}

  /**
   * An attribute that the game reads otherwise than Orrery shows it.
   *
   * @param correction the text that the game would read as shown, or null if there is none
   */
  record Misread(
      @Nullable MemberPath path,
      Element element,
      String attribute,
      String message,
      @Nullable String correction) {}

  /** What it calls an entity, such as "node". */
  String noun();

  /** How a new member is named, in a sentence or two. */
  String naming();

  /** The class of an entity's element. */
  ClassDef classOf(Element element);

  /** The value that says what kind of thing the entity is, if any does. */
  @Nullable Field kind(Entity entity);

  /** The value that the entity is called by, if it has one. */
  @Nullable Field name(Element element);

  /** What the game misreads in the entity's kind and in its fields. */
  default List<Misread> misread(Entity entity, List<Field> fields) {
    return List.of();
  }

  /** What can be added under an entity. */
  List<Starter> starters(Entity parent);

  /** Whether a detached element can be one of its entities. */
  boolean admits(Element element);

  /** Whether an entity's ancestors may show its values among their own. */
  default boolean showsDescendants() {
    return false;
  }

  /** The value of its parent that an entity is, or null if it is more than that. */
  default @Nullable Field asValue(Entity entity) {
    return null;
  }

  /**
   * Gives the element's own values that have no written type, each with its word in the {@link
   * Vocabulary}.
   */
  default void sample(Element element, BiConsumer<String, String> wordAndValue) {}

  /** What the entity shows in a scene. */
  VisualSpec figure(Entity entity);

  /**
   * What shows the mesh that its {@code mesh} member names, or null if nothing can be added for
   * one.
   */
  default @Nullable Starter meshStarter() {
    return null;
  }

  /** The member that takes an image dropped on the entity, or null if none would show it. */
  default @Nullable MemberPath textureMember(Entity entity) {
    return null;
  }

  /** What the entity holds beyond its name, place and figure, with an item for each such thing. */
  default List<Extra> extras(Entity entity) {
    return List.of();
  }
}
