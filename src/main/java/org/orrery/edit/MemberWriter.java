package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ChildElementCodec;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberCodec;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.model.Records;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.Syntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlParser;

/**
 * Writes values into an entity's XML, in the forms that the file uses. It does not check their
 * types.
 */
public final class MemberWriter implements MemberCodec.Builder {

  private final XmlEditor xml;

  public MemberWriter(Transaction transaction, Document document) {

    xml = new XmlEditor(transaction, document);
  }

  public XmlEditor xml() {
    return xml;
  }

  /**
   * Writes a member's values. For a nested member, the entity must already have the enclosing
   * record.
   */
  public void write(Entity entity, MemberPath path, MemberDef def, List<String> values) {
    List<Field> old = ListMarker.itemsIn(Fields.of(entity, path), def);
    write(entity, old, def, values, value -> create(entity, path, def, value));
  }

  /** Writes a member's values into an entity's element, which may be a copy outside the project. */
  public void write(Element entity, MemberPath path, MemberDef def, List<String> values) {
    Entity bound = Entity.of(entity);
    if (bound != null) {
      write(bound, path, def, values);
    } else {
      writeInside(holder(entity, path.component()), path, def, values);
    }
  }

  /** Writes a member as child elements of an entity, a component or a record. */
  void writeInside(Element holder, MemberPath path, MemberDef def, List<String> values) {
    write(
        null,
        ChildElementCodec.fieldsIn(holder, path),
        def,
        values,
        value -> addInside(holder, path));
  }

  Field addInside(Element holder, MemberPath path) {
    return new Field(
        path, add(holder, path.name(), MemberElements.firstStructure(holder)), null, true);
  }

  /**
   * Replaces the values in some fields. In a list, the fields of unchanged values are left alone.
   */
  private void write(
      @Nullable Entity entity,
      List<Field> all,
      MemberDef def,
      List<String> values,
      Function<String, Field> first) {
    List<Field> old = def.isDeclared() && !def.isList() && all.size() > 1 ? all.subList(0, 1) : all;
    int start = 0;
    int oldEnd = old.size();
    int newEnd = values.size();
    while (start < oldEnd
        && start < newEnd
        && holds(entity, old.get(start), def, values.get(start))) {
      start++;
    }
    while (start < oldEnd
        && start < newEnd
        && holds(entity, old.get(oldEnd - 1), def, values.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    Field previous = start > 0 ? old.get(start - 1) : null;
    for (int i = start; i < newEnd; i++) {
      Field field =
          i < oldEnd
              ? old.get(i)
              : previous != null
                  ? repeat(previous, true)
                  : old.isEmpty() ? first.apply(values.get(i)) : repeat(old.get(0), false);
      put(entity, field, def, values.get(i), i >= oldEnd);
      previous = field;
    }
    for (int i = newEnd; i < oldEnd; i++) {
      remove(entity, old.get(i));
    }
  }

  /** Whether a field has this value already, in a spelling that the game reads correctly. */
  private static boolean holds(@Nullable Entity entity, Field field, MemberDef def, String value) {
    return field.value(def).equals(value)
        && (entity == null || Fields.codec(entity).encode(entity, field, value).equals(value));
  }

  /** Creates the field for the first value of a member. */
  Field create(Entity entity, MemberPath path, MemberDef def, String value) {
    if (!Records.isInRecord(entity, path)) {
      return Fields.codec(entity)
          .create(entity, Fields.codec(entity).resolve(entity, path), def, value, this);
    }
    Element record = requireNonNull(Records.ownElement(entity, path.parent(), path.parentIndex()));
    List<Element> neighbours = requireNonNull(Members.find(entity, path.parent())).elements();
    return RecordWriter.suitsAttribute(record, neighbours, path.name(), def)
        ? new Field(path, record, path.name(), false)
        : addInside(record, path);
  }

  /**
   * Adds an empty list item before or after another, copying the attributes that name the member.
   */
  Field repeat(Field field, boolean after) {
    if (!field.hasOwnElement()) {
      throw new Refusal(field.path() + " takes one value, as it is not a list.");
    }
    Element like = field.element();
    Element added = xml.emptyElement(like.name());
    if (field.attribute() != null || !like.is(field.path().name())) {
      added.setTag(like.tag());
      added.setAttributes(
          like.attributes().stream()
              .filter(
                  each ->
                      !like.is(Properties.PROPERTY)
                          || field.attribute() != null
                          || Records.isReserved(like, each.name()))
              .toList());
    }
    Element parent = requireNonNull(like.parent());
    return new Field(
        field.path(),
        after
            ? xml.layout().insertAfter(parent, added, like)
            : xml.layout().insert(parent, added, like),
        field.attribute(),
        true);
  }

  /** Makes an empty list item a marker. */
  void mark(Field field, ListMarker marker) {
    xml.setAttribute(field.element(), ListMarker.ATTRIBUTE, marker.word());
  }

  /** Replaces the value in one field. */
  public void put(Entity entity, Field field, MemberDef def, String value) {
    put(entity, field, def, value, false);
  }

  private void put(
      @Nullable Entity entity, Field field, MemberDef def, String value, boolean added) {
    Element element = field.element();
    String attribute = field.attribute();
    if (field.path().equals(Field.TAG)) {
      xml.rename(element, validName(value));
    } else if (attribute != null) {
      String old = requireNonNullElse(element.attribute(attribute), "");
      String formatted = encode(entity, field, def, value);
      // White space is kept only around undeclared values, because a game that parses a declared
      // type may not skip it.
      boolean keepsBlanks = !def.isDeclared() && !field.value().isEmpty() && !value.isEmpty();
      xml.setAttribute(
          element,
          element.attribute(attribute) == null ? validName(attribute) : attribute,
          keepsBlanks
              ? old.substring(0, Escapes.firstNonBlank(old))
                  + formatted
                  + old.substring(Escapes.endOfNonBlank(old))
              : formatted);
    } else if (field.hasOwnElement()
        && (def.isDeclared()
            || added
            || def.type() == ValueType.SEQUENCE
            || Member.hasAxes(element))) {
      set(element, def, value, added ? example(requireNonNull(element.parent()), def) : element);
    } else {
      xml.setText(element, encode(entity, field, def, value));
    }
  }

  /**
   * Formats a new value. A value of a declared type keeps the form of the one it replaces. Any
   * other is written as given, except that it keeps the brackets of {@code (1, 2)} and the capital
   * of {@code True}, which a game may rely on.
   */
  private static String encode(@Nullable Entity entity, Field field, MemberDef def, String value) {
    String old = field.value();
    boolean keepsForm =
        def.isDeclared()
            || !VectorSyntax.unbracketed(old).equals(old)
            || (old.matches("(?i)true|false") && value.matches("true|false"));
    String text = keepsForm ? def.inFormOf(old, value) : value;
    return entity == null ? text : Fields.codec(entity).encode(entity, field, text);
  }

  /** Removes one field, and the wrappers that it leaves empty. Its comments stay. */
  public void remove(@Nullable Entity entity, Field field) {
    if (field.path().equals(Field.TAG)) {
      throw new Refusal("An element needs a tag.");
    }
    if (field.hasOwnElement()) {
      Element limit = requireNonNull(field.element().parent());
      while (entity != null && Fields.codec(entity).isWrapper(limit)) {
        limit = requireNonNull(limit.parent());
      }
      xml.removeValue(field.element(), limit);
    } else if (field.attribute() != null) {
      xml.removeAttribute(field.element(), field.attribute());
    } else {
      xml.setText(field.element(), "");
    }
  }

  /** Returns a name if it can be a tag or an attribute in this file, and otherwise refuses it. */
  String validName(String name) {
    if (!XmlParser.isQualifiedName(name)) {
      throw new Refusal(
          Phrases.quote(name)
              + " cannot be a name in XML. Use a letter, then letters, digits or '_'.");
    }
    xml.refuseUnencodable(name);
    return name;
  }

  @Override
  public Element add(Element parent, String tag, @Nullable Element before) {
    xml.refuseUnencodable(tag);
    Element added = xml.emptyElement(tag);
    Element like = parent.child(tag);
    if (like != null && added.tag().selfClosing() && like.tag().selfClosing()) {
      added.setTag(like.tag());
    }
    return xml.layout().insert(parent, added, before);
  }

  @Override
  public void setAttribute(Element element, String name, String value) {
    xml.setAttribute(element, name, value);
  }

  /**
   * The element that holds a component's members, which is created if missing. For an empty
   * component name, returns the entity's element.
   */
  Element holder(Element entity, String component) {
    return ChildElementCodec.holder(entity, component, this);
  }

  /** A nearby vector whose form a new one should copy, or null. */
  private static @Nullable Element example(Element holder, MemberDef def) {
    if (!def.isDeclared() || (def.type() != ValueType.VEC2 && def.type() != ValueType.VEC3)) {
      return null;
    }
    for (XmlNode near : new XmlNode[] {holder, holder.previous(), holder.next()}) {
      Element each = near instanceof Element element ? element.firstElement() : null;
      for (; each != null && !MemberElements.isStructure(each.name()); each = each.nextElement()) {
        if (def.type().syntax().expected(Member.valueOf(each, def)) == null) {
          return each;
        }
      }
    }
    return null;
  }

  /**
   * Writes one value into its element, in the form of an example, which may be the same element.
   */
  public void set(Element element, MemberDef def, String value, @Nullable Element example) {
    if (def.type() == ValueType.SEQUENCE) {
      setSequence(element, Sequence.parse(value));
      return;
    }
    Syntax syntax = def.type().syntax();
    String formatted = value;
    if (example != null && def.isDeclared() && syntax.expected(value) == null) {
      String old = Member.valueOf(example, def);
      formatted =
          syntax.inFormOf(example == element ? old : old.replaceAll("[^\\s,]+", "0"), value);
    }
    List<String> parts = VectorSyntax.split(formatted);
    boolean axes = example != null && Member.hasAxes(example);
    boolean vector =
        parts.size() >= 2 && parts.size() <= 3 && parts.stream().allMatch(Numbers::isFloat);
    for (int i = 0; axes && i < Member.AXES.size(); i++) {
      if (vector && i < parts.size()) {
        xml.setAttribute(element, Member.AXES.get(i), parts.get(i));
      } else {
        xml.removeAttribute(element, Member.AXES.get(i));
      }
    }
    if (!axes || !vector) {

      xml.setText(element, formatted);
    }
  }

  private void setSequence(Element element, Sequence sequence) {
    if (element.is(Properties.PROPERTY)) {
      xml.setText(element, sequence.text());
      return;
    }
    List<String> was = Sequence.of(element).parts();
    for (int i = 0; i < was.size(); i++) {
      if (!was.get(i).equals(sequence.parts().get(i))) {
        xml.setAttribute(element, Sequence.ATTRIBUTES.get(i), sequence.parts().get(i));
      }
    }
  }

  /**
   * Copies the attributes of a value's element that are not the value itself, such as a sky's
   * layout.
   */
  void copyExtras(Element from, Element to, MemberDef def) {
    Set<String> own =
        new HashSet<>(
            def.type() == ValueType.SEQUENCE
                ? Sequence.ATTRIBUTES
                : Member.hasAxes(from) ? Member.AXES : List.of());
    if (from.is(Properties.PROPERTY) || to.is(Properties.PROPERTY)) {
      own.addAll(List.of("name", "type"));
    }
    from.attributes().stream()
        .filter(each -> !own.contains(each.name()))
        .forEach(each -> xml.setAttribute(to, each.name(), each.value()));
  }
}
