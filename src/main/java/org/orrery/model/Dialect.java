package org.orrery.model;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * How a kind of file that Orrery did not define holds its values. Its entities have no descriptors
 * and nest directly in each other. The model, the panels and the operations go by what a dialect
 * tells them.
 */
public interface Dialect {
  /** Makes the elements that a new value needs, in the file's style. */
  interface Builder {
    /** Adds an empty element before a child of the parent, or at its end. */
    Element add(Element parent, String tag, @Nullable Element before);

    void setAttribute(Element element, String name, String value);
  }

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

  /** Every value that the entity shows, in document order. */
  List<Field> fields(Entity entity);

  /** The member that a path means, where the file spells it another way. */
  default MemberPath resolve(Entity entity, MemberPath path) {
    return path;
  }

  /** The member's type, given the first field that holds it, if any does. */
  MemberDef def(Entity entity, MemberPath path, @Nullable Field field);

  /**
   * Makes the place for a value that the entity lacks.
   *
   * @throws Refusal if the file cannot hold such a member
   */
  Field create(Entity entity, MemberPath path, String value, Builder builder);

  /**
   * The text to store in a field, so that the game reads a value as it is meant.
   *
   * @throws Refusal if no text would do
   */
  default String spelled(Entity entity, Field field, String value) {
    return value;
  }

  /** What the game misreads in the entity's kind and in its fields. */
  default List<Misread> misread(Entity entity, List<Field> fields) {
    return List.of();
  }

  /** The elements that removing a value leaves with no purpose, once they are empty. */
  default boolean isWrapper(Element element) {
    return false;
  }

  /** What can be added under an entity. */
  List<Starter> starters(Entity parent);

  /** Whether a detached element can be one of its entities. */
  boolean admits(Element element);

  /** How many of an entity's ancestors may show its values among their own. */
  default int reach() {
    return 0;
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
