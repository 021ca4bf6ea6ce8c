package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/** Writes, removes and rearranges the values of an entity whose file has a {@link Dialect}. */
public final class FieldEdits {
  private final Transaction transaction;
  private final Entity entity;
  private final Dialect dialect;
  private final MemberWriter writer;
  private final XmlEditor xml;

  public FieldEdits(Transaction transaction, Entity entity) {
    this.transaction = transaction;
    this.entity = entity;
    dialect = Fields.dialect(entity);
    writer = new MemberWriter(transaction, entity.document());
    xml = writer.xml();
  }

  /** In a list, the elements of unchanged values are left alone. */
  void write(MemberPath path, MemberDef def, List<String> values) {
    List<Field> old = Fields.of(entity, path);
    old = def.isDeclared() && !old.isEmpty() ? old.subList(0, 1) : old;
    int end = 0;
    while (end < Math.min(old.size(), values.size())
        && old.size() != values.size()
        && old.get(old.size() - 1 - end).value().equals(values.get(values.size() - 1 - end))) {
      end++;
    }
    Field previous = null;
    for (int i = 0; i < values.size() - end; i++) {
      Field field =
          i < old.size() - end
              ? old.get(i)
              : previous != null
                  ? repeat(previous, true)
                  : !old.isEmpty()
                      ? repeat(old.get(0), false)
                      : dialect.create(
                          entity, dialect.resolve(entity, path), values.get(i), new Builder());
      put(field, def, values.get(i));
      previous = field;
    }
    old.subList(Math.min(old.size(), values.size()) - end, old.size() - end).forEach(this::remove);
    transaction.flush();
  }

  private Field repeat(Field field, boolean after) {
    if (!field.hasOwnElement()) {
      throw new Refusal(field.path() + " takes one value, as it is not a list.");
    }
    Element like = field.element();
    Element copy = Element.selfClosing(like.name());
    copy.setTag(like.tag());
    copy.setAttributes(like.attributes());
    xml.layout().insert(requireNonNull(like.parent()), copy, after ? like.nextElement() : like);
    return new Field(field.path(), copy, field.attribute());
  }

  private void put(Field field, MemberDef def, String value) {
    if (field.path().equals(Field.TAG)) {
      xml.rename(field.element(), checked(value));
    } else if (field.attribute() != null) {
      if (field.element().attribute(field.attribute()) == null) {
        checked(field.attribute());
      }
      if (def.isDeclared()
          || !field.value().equals(value)
          || field.element().attribute(field.attribute()) == null) {
        String old = requireNonNullElse(field.element().attribute(field.attribute()), "");
        String spelled = spelled(field, def, value);
        // Irrlicht, the one dialect with declared types, does not skip blanks around a value.
        xml.setAttribute(
            field.element(),
            field.attribute(),
            field.value().isEmpty() || value.isEmpty() || def.isDeclared()
                ? spelled
                : old.substring(0, Escapes.firstNonBlank(old))
                    + spelled
                    + old.substring(Escapes.endOfNonBlank(old)));
      }
    } else if (field.hasOwnElement() && Member.hasAxes(field.element())) {
      writer.set(field.element(), def, value, field.element());
    } else {
      xml.setText(field.element(), spelled(field, def, value));
    }
  }

  /**
   * A value of a declared type keeps the form of the one it replaces. Any other stays as given, but
   * for the brackets of {@code (1, 2)} and the capital of {@code True}, which a game may rely on.
   */
  private String spelled(Field field, MemberDef def, String value) {
    String old = field.value();
    boolean keepsForm =
        def.isDeclared()
            || !VectorSyntax.unbracketed(old).equals(old)
            || (old.matches("(?i)true|false") && value.matches("true|false"));
    return dialect.spelled(entity, field, keepsForm ? def.inFormOf(old, value) : value);
  }

  private String checked(String name) {
    if (!XmlParser.isQualifiedName(name)) {
      throw new Refusal(
          Phrases.quote(name)
              + " cannot be a name in XML. Use a letter, then letters, digits or '_'.");
    }
    xml.refuseUnheld(name);
    return name;
  }

  void remove(MemberPath path) {
    Fields.of(entity, path).forEach(this::remove);
    transaction.flush();
  }

  /** Removes every value of a component, such as an animator. */
  public void removeAllOf(String component) {
    dialect.fields(entity).stream()
        .filter(field -> field.path().component().equals(component))
        .forEach(this::remove);
    transaction.flush();
  }

  private void remove(Field field) {
    if (field.path().equals(Field.TAG)) {
      throw new Refusal("An element needs a tag.");
    }
    if (field.hasOwnElement()) {
      Element limit = requireNonNull(field.element().parent());
      while (dialect.isWrapper(limit)) {
        limit = requireNonNull(limit.parent());
      }
      xml.removeValue(field.element(), limit);
    } else if (field.attribute() != null) {
      xml.removeAttribute(field.element(), field.attribute());
    } else {
      xml.setText(field.element(), "");
    }
  }

  /**
   * Whether a member is an attribute or has an element, and so can be renamed, copied and moved.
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
      checked(name);
      setAttributes(
          element,
          all ->
              all.replaceAll(
                  each -> each.name().equals(field.attribute()) ? each.named(name) : each));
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
      xml.rename(element, checked(name));
    } else {
      xml.setAttribute(element, key.name(), name);
    }
  }

  /** Copies a member to just after itself, under a free name, and returns the copy's path. */
  public MemberPath duplicate(MemberPath path) {
    Set<String> taken =
        Fields.paths(entity).stream()
            .filter(each -> each.component().equals(path.component()))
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
   * Moves a member one place among its neighbours. Attributes leave the blanks between them where
   * they are.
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

  private final class Builder implements Dialect.Builder {
    @Override
    public Element add(Element parent, String tag, @Nullable Element before) {
      Element added = xml.emptyElement(checked(tag));
      parent.children().stream()
          .filter(each -> added.tag().selfClosing() && each.tag().selfClosing() && each.is(tag))
          .findFirst()
          .ifPresent(like -> added.setTag(like.tag()));
      return xml.layout().insert(parent, added, before);
    }

    @Override
    public void setAttribute(Element element, String name, String value) {
      xml.setAttribute(element, name, value);
    }
  }
}
