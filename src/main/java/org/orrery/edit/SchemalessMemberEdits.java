package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Renames, copies and reorders members in a file where no schema fixes their names or order. */
public final class SchemalessMemberEdits {
  private final Transaction transaction;
  private final Entity entity;

  private final MemberWriter writer;
  private final XmlEditor xml;

  public SchemalessMemberEdits(Transaction transaction, Entity entity) {
    this.transaction = transaction;
    this.entity = entity;

    writer = new MemberWriter(transaction, entity.document());
    xml = writer.xml();
  }

  /** Removes every value of a component, such as an animator. */
  public void removeAllOf(String component) {
    Fields.byPath(entity).values().stream()
        .flatMap(List::stream)
        .filter(field -> field.path().component().equals(component))
        .forEach(field -> writer.remove(entity, field));
    transaction.flush();
  }

  /**
   * Whether a member is an attribute or has its own element, and so can be renamed, copied and
   * moved.
   */
  public static boolean isArrangeable(Entity entity, MemberPath path) {
    List<Field> fields = Fields.of(entity, path);
    return !fields.isEmpty() && (fields.get(0).hasOwnElement() || path.isAttribute());
  }

  /** Gives a member another name, and returns its new path. */
  public MemberPath rename(MemberPath path, String name) {
    MemberPath renamed = path.sibling(path.isAttribute() ? "@" + name : name);
    if (name.isBlank() || (!renamed.equals(path) && Fields.paths(entity).contains(renamed))) {
      throw new Refusal(
          name.isBlank() ? "Type a name." : entity.quoted() + " already has " + renamed + ".");
    }
    Fields.of(entity, path).forEach(field -> name(field, name));
    transaction.flush();
    return renamed;
  }

  private void name(Field field, String name) {
    Element element = field.element();
    if (field.path().isAttribute()) {
      xml.renameMember(field, MemberPath.of(writer.validName(name)));
      return;
    }
    Attribute key =
        element.attributes().stream()
            .filter(
                each ->
                    Escapes.strip(each.value()).equals(field.path().name())
                        && !each.name().equals(field.attribute()))
            .findFirst()
            .orElse(null);
    if (key == null) {
      xml.rename(element, writer.validName(name));
    } else {
      xml.setAttribute(element, key.name(), name);
    }
  }

  /** Copies a member to just after itself, under a free name, and returns the copy's path. */
  public MemberPath duplicate(MemberPath path) {
    Set<String> taken =
        Fields.paths(entity).stream()
            .filter(each -> each.sibling(path.name()).equals(path))
            .map(MemberPath::xmlName)
            .collect(Collectors.toSet());
    String name = FreeNames.word(path.xmlName(), taken);
    List<Field> fields = Fields.of(entity, path);
    Element last = fields.get(fields.size() - 1).element();
    if (path.isAttribute()) {
      setAttributes(
          last, all -> all.add(indexOf(all, path) + 1, all.get(indexOf(all, path)).named(name)));
    } else {
      Element before = last.nextElement();
      for (Field field : fields) {
        name(
            new Field(
                path,
                xml.layout().insert(requireNonNull(last.parent()), field.element().copy(), before),
                field.attribute()),
            name);
      }
    }
    transaction.flush();
    return path.sibling(path.isAttribute() ? "@" + name : name);
  }

  /**
   * Moves a member one place up or down. When attributes swap, the white space between them stays
   * where it is.
   */
  public void shift(MemberPath path, boolean up) {
    List<Field> fields = Fields.of(entity, path);
    Element element = fields.get(up ? 0 : fields.size() - 1).element();
    if (path.isAttribute()) {
      setAttributes(
          element,
          all -> {
            int from = indexOf(all, path);
            int to = Math.max(0, Math.min(all.size() - 1, from + (up ? -1 : 1)));
            Attribute moved = all.get(from);
            all.set(from, all.get(to).withLead(moved.lead()));
            all.set(to, moved.withLead(element.attributes().get(to).lead()));
          });
    } else {
      Element parent = requireNonNull(element.parent());
      List<Element> siblings = parent.children();
      int beyond = siblings.indexOf(element) + (up ? -1 : 1);
      if (beyond >= 0 && beyond < siblings.size()) {
        Element before = up ? siblings.get(beyond) : siblings.get(beyond).nextElement();
        fields.forEach(field -> xml.layout().move(field.element(), parent, before));
      }
    }
    transaction.flush();
  }

  private static int indexOf(List<Attribute> attributes, MemberPath path) {
    return attributes.stream().map(Attribute::name).toList().indexOf(path.xmlName());
  }

  private void setAttributes(Element element, Consumer<List<Attribute>> change) {
    List<Attribute> attributes = new ArrayList<>(element.attributes());
    change.accept(attributes);
    transaction.setAttributes(entity.document(), element, attributes);
  }
}
