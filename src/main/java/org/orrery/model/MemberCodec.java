package org.orrery.model;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * One way of storing members in XML: as child elements, as a group's properties, as Irrlicht's
 * attributes or as plain XML. Everything that reads or writes a member uses its file's codec,
 * through {@link Fields}. A codec is stateless.
 */
public interface MemberCodec {

  /** Makes the elements that a new value needs, in the file's style. */
  interface Builder {
    /** Adds an empty element before a child of the parent, or at its end. */
    Element add(Element parent, String tag, @Nullable Element before);

    void setAttribute(Element element, String name, String value);
  }

  /**
   * Visits every value that the entity shows as its own, in document order. A record is one value.
   */
  void forEach(Entity entity, Consumer<Field> visitor);

  /** The entity's own fields for a member: one, several for a list, or none. */
  List<Field> find(Entity entity, MemberPath path);

  /** The member's type, given the first field that holds it, if any does. */
  MemberDef def(Entity entity, MemberPath path, @Nullable Field field);

  /**
   * Creates the field for the first value of a member that the entity lacks.
   *
   * @throws Refusal if the file cannot hold such a member
   */
  Field create(Entity entity, MemberPath path, MemberDef def, String value, Builder builder);

  /** Parses a member name that the user typed. The entity need not have that member yet. */
  MemberPath parse(Entity entity, String typed);

  /**
   * Translates one of Orrery's standard paths, such as {@code position}, to the path that this file
   * uses.
   */
  default MemberPath resolve(Entity entity, MemberPath path) {
    return path;
  }

  /**
   * Whether the attributes of an entity's element describe the entity itself, as {@code type} and
   * {@code id} do. If so, {@link AttributeMembers} presents them, and they are not among the
   * codec's fields.
   */
  default boolean reservesAttributes() {
    return false;
  }

  /**
   * Converts a value to the text that the file must hold for the game to read that value back.
   *
   * @throws Refusal if no text would give the game that value
   */
  default String encode(Entity entity, Field field, String value) {
    return value;
  }

  /** Whether an element only groups values, and so is removed along with the last of them. */
  default boolean isWrapper(Element element) {
    return false;
  }
}
