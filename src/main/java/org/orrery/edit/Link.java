package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A value that points to an entity of the same file, with its target at the time the link was read.
 *
 * @param element the element that holds the value, or the holder's own for an inherited value
 * @param slot the attribute that holds the value, an empty string for the element's text, or for an
 *     inherited value its member and index
 * @param target null if the text resolves to no entity of the file, or to several
 */
public record Link(
    Kind kind,
    Entity holder,
    MemberPath member,
    Element element,
    String slot,
    String text,
    @Nullable Entity target) {

  /** What the text names, and how. */
  public enum Kind {
    /** An instance, by id or name path. */
    INSTANCE,
    /** Possibly an instance, in a member that no schema declares. */
    GUESSED,
    /** An instance, in a value that a descriptor or a schema gives. */
    INHERITED,
    PART,
    WORLD,
    /** A descriptor, by its type number. */
    TYPE;

    public @Nullable Entity resolve(Entity holder, String text) {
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

    /** The text that resolves from the holder to the target, or null if there is none. */
    public @Nullable String textFor(Entity holder, Entity target) {
      String text =
          switch (this) {
            case INSTANCE, GUESSED, INHERITED -> References.textFor(holder, target);
            case PART, WORLD -> target.name();
            case TYPE -> target.attribute(MemberPath.TYPE);
          };
      return text != null && resolve(holder, text) == target ? text : null;
    }
  }

  /** The links that an entity holds. Empty values are skipped. */
  public static List<Link> from(Entity entity) {
    List<Link> links = new ArrayList<>(0);
    if (entity.isDescriptor()) {
      addAttribute(Kind.TYPE, entity, MemberPath.EXTENDS, links);
    } else if (entity.isPart()) {
      addAttribute(Kind.PART, entity, MemberPath.PARENT, links);
    } else if (entity.role() == Role.ROOT) {
      addAttribute(Kind.WORLD, entity, MemberPath.ACTIVE_WORLD, links);
    }
    Fields.forEach(
        entity,
        (field, def) -> {
          Kind kind = kindOf(entity, def);
          if (kind != null) {
            add(
                kind,
                entity,
                field.path(),
                field.element(),
                requireNonNullElse(field.attribute(), ""),
                field.value(),
                links);
          }
        });
    for (Reference each : References.from(entity)) {
      if (requireNonNull(Members.find(entity, each.path())).writerOf(each.index()) != entity) {
        add(
            Kind.INHERITED,
            entity,
            each.path(),
            entity.element(),
            each.path() + " " + each.index(),
            each.text(),
            links);
      }
    }
    return links;
  }

  private static @Nullable Kind kindOf(Entity entity, MemberDef def) {
    boolean inHierarchy = entity.file().has(Format.Trait.INSTANCES);
    if (entity.isDescriptor()) {
      return def.type() == ValueType.DESCRIPTOR ? Kind.TYPE : null;
    }
    if (def.type() == ValueType.ENTITY) {
      return inHierarchy ? Kind.INSTANCE : Kind.PART;
    }
    return inHierarchy && !def.isDeclared() ? Kind.GUESSED : null;
  }

  private static void addAttribute(Kind kind, Entity entity, MemberPath path, List<Link> links) {
    add(kind, entity, path, entity.element(), path.xmlName(), entity.attribute(path), links);
  }

  private static void add(
      Kind kind,
      Entity holder,
      MemberPath member,
      Element element,
      String slot,
      String text,
      List<Link> links) {
    if (!text.isEmpty()) {
      links.add(new Link(kind, holder, member, element, slot, text, kind.resolve(holder, text)));
    }
  }

  /**
   * Whether the link is a member's own value, and neither inherited nor an attribute of the entity.
   */
  public boolean isMemberValue() {
    return kind != Kind.INHERITED && !member.isAttribute();
  }

  /** The index of the value in its member's list, or 0. */
  public int index() {
    return kind == Kind.INHERITED
        ? Integer.parseInt(slot.substring(slot.lastIndexOf(' ') + 1))
        : Math.max(0, requireNonNull(Members.find(holder, member)).elements().indexOf(element));
  }

  /** Such as "The target of 'Lever'". */
  public String subject() {
    return "The " + member + " of " + holder.quoted();
  }

  /** The link's current text, which an edit may have changed since the link was read. */
  public String currentText() {
    return kind == Kind.INHERITED ? text : textAt(element, slot);
  }

  public static String textAt(Element element, String slot) {
    return slot.isEmpty() ? Escapes.strip(element.text()) : element.strippedAttribute(slot);
  }
}
