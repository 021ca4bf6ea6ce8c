package org.orrery.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlWriter;

/**
 * A member of one entity, with inheritance and defaults applied.
 *
 * @param values its text: one value, several for a list, or none
 * @param writer the entity or descriptor that writes it, or null for the schema's default
 * @param fields the locations of the values, in the same order. A record that is not in a list has
 *     one field for each descriptor that writes it, the nearest first
 */
public record Member(
    MemberPath path,
    MemberDef def,
    List<String> values,
    @Nullable Entity writer,
    List<Field> fields) {

  /** The attributes in which an element may hold a vector. */
  public static final List<String> AXES = List.of("x", "y", "z");

  /**
   * Combines an entity's own fields with the inherited member. Sequences merge by name, a record
   * merges member by member, a list may include the inherited items, and any other value replaces
   * the inherited one. If a member that is not a list has several fields, the first is used.
   */
  static Member written(
      MemberPath path,
      MemberDef def,
      @Nullable Entity writer,
      List<Field> fields,
      @Nullable Member inherited) {
    if (!def.isList() && (fields.size() == 1 || def.isDeclared())) {
      Field only = fields.get(0);
      return def.isRecord() && inherited != null
          ? new Member(
              path,
              def,
              List.of(only.value(def) + inherited.value()),
              writer,
              Stream.concat(Stream.of(only), inherited.fields.stream()).toList())
          : new Member(path, def, List.of(only.value(def)), writer, List.of(only));
    }
    List<Field> base = inherited == null ? List.of() : inherited.fields;
    List<Field> items = new ArrayList<>();
    for (Field field : fields) {
      ListMarker marker = ListMarker.of(field, def);
      items.addAll(
          marker == null ? List.of(field) : marker == ListMarker.INHERITED ? base : List.of());
    }
    if (def.type() == ValueType.SEQUENCE && !base.isEmpty() && items.equals(fields)) {
      Map<String, Field> byName = new LinkedHashMap<>();
      Stream.concat(base.stream(), fields.stream())
          .forEach(field -> byName.put(Sequence.of(field.element()).name(), field));
      items = List.copyOf(byName.values());
    }
    return new Member(
        path, def, items.stream().map(field -> field.value(def)).toList(), writer, items);
  }

  public static Member unwritten(MemberPath path, MemberDef def) {
    return def.defaultItems().isEmpty()
        ? new Member(path, def, def.defaults(), null, List.of())
        : written(
            path,
            def,
            null,
            def.defaultItems().stream().map(item -> new Field(path, item, null, true)).toList(),
            null);
  }

  /**
   * The elements that hold only this member's values. A value in an attribute has no such element.
   */
  public List<Element> elements() {
    return fields.stream().filter(Field::hasOwnElement).map(Field::element).toList();
  }

  /** The value that one element holds. If the element has child elements, the value is its XML. */
  public static String valueOf(Element element, MemberDef def) {
    if (def.type() == ValueType.SEQUENCE) {
      return Sequence.of(element).text();
    }
    if (def.isRecord() || element.firstElement() != null) {
      return XmlWriter.text(element);
    }
    if (hasAxes(element)) {
      return axesOf(element);
    }
    return Escapes.strip(element.text());
  }

  static String axesOf(Element element) {
    return AXES.stream()
        .flatMap(axis -> Stream.ofNullable(element.attribute(axis)))
        .map(Escapes::strip)
        .collect(Collectors.joining(" "));
  }

  /** Whether the element holds a vector as {@code x}, {@code y} and {@code z} attributes. */
  public static boolean hasAxes(Element element) {
    return element.attribute("x") != null && Escapes.isBlank(element.text());
  }

  /** The first value, or an empty string. */
  public String value() {
    return values.isEmpty() ? "" : values.get(0);
  }

  public boolean isList() {
    return def.isList() || values.size() > 1;
  }

  /**
   * Whether the member has child elements that no schema declares. Those are kept, but cannot be
   * edited.
   */
  public boolean isStructured() {
    for (Field field : fields) {
      if (field.hasOwnElement() && field.element().firstElement() != null) {
        return def.type() != ValueType.SEQUENCE && !def.isRecord();
      }
    }
    return false;
  }

  /** Whether these values mean the same as the member's. */
  public boolean hasValues(List<String> others) {
    if (!isList()) {
      return def.type().syntax().same(value(), others.isEmpty() ? "" : others.get(0));
    }
    return values.size() == others.size()
        && IntStream.range(0, values.size())
            .allMatch(i -> def.type().syntax().same(values.get(i), others.get(i)));
  }

  /** The entity whose file holds one of the values. A list may have items from several. */
  public @Nullable Entity writerOf(int index) {
    return writer != null && (def.isList() || def.isRecord()) && index < fields.size()
        ? fields.get(index).origin()
        : writer;
  }

  Member withDef(MemberDef other) {
    return new Member(path, other, values, writer, fields);
  }

  /** The field of one of the values, or null if that value is not in the entity's own XML. */
  public @Nullable Field fieldOf(Entity entity, int index) {
    return index < fields.size() && writerOf(index) == entity ? fields.get(index) : null;
  }

  /** Whether an entity takes the value from another, and not from its own XML or a default. */
  public boolean isInheritedBy(Entity entity) {
    return writer != null && writer != entity;
  }
}
