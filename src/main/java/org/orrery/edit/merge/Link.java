package org.orrery.edit.merge;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.References;
import org.orrery.model.TypeId;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A value that points at an entity of the same file, with the entity that it pointed at when the
 * file was read.
 *
 * @param element the element that holds the value, or the holder's own for an inherited value
 * @param slot the attribute that holds the value, nothing for the element's text, or for an
 *     inherited value its member and index
 * @param target null if the text leads to no entity of the file, or to several
 */
record Link(
    Kind kind,
    Entity holder,
    String member,
    Element element,
    String slot,
    String text,
    @Nullable Entity target) {

  /** What the text names, and how. */
  enum Kind {
    /** An instance, by id or name path. */
    INSTANCE,
    /** An instance, in a member that no schema declares but whose values all lead to instances. */
    GUESSED,
    /** An instance, in a value that a descriptor or a schema gives. A merge cannot rewrite it. */
    INHERITED,
    PART,
    WORLD,
    /** A descriptor, by its type number. */
    TYPE;

    @Nullable Entity resolve(Entity holder, String text) {
      EntityFile file = holder.file();
      return switch (this) {
        case INSTANCE, GUESSED, INHERITED -> References.resolve(holder, text).target();
        case PART -> file.tree().named(text);
        case WORLD -> file.world(text);
        case TYPE -> {
          TypeId type = TypeId.parse(text);
          Set<Entity> all = type == null ? Set.of() : file.model().catalog().descriptorsOf(type);
          yield all.stream()
              .filter(each -> all.size() == 1 && each.file() == file)
              .findAny()
              .orElse(null);
        }
      };
    }

    /** The text that leads from the holder to the target, or null if none does. */
    @Nullable String spell(Entity holder, Entity target) {
      String text =
          switch (this) {
            case INSTANCE, GUESSED, INHERITED -> References.spell(holder, target);
            case PART, WORLD -> target.name();
            case TYPE -> target.attribute(MemberPath.TYPE);
          };
      return text != null && resolve(holder, text) == target ? text : null;
    }
  }

  /** Such as "The target of 'Lever'". */
  String subject() {
    return "The " + member + " of " + holder.quoted();
  }

  /** The text as it stands now, which a merge may have changed since the file was read. */
  String currentText() {
    return kind == Kind.INHERITED ? text : textAt(element, slot);
  }

  static String textAt(Element element, String slot) {
    return slot.isEmpty() ? Escapes.strip(element.text()) : element.strippedAttribute(slot);
  }
}
