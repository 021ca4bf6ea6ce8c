package org.orrery.model;

import static java.util.Objects.requireNonNull;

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
 * A member of one entity, resolved.
 *
 * @param values its text: one value, several for a list, or none
 * @param writer the entity or descriptor that writes it, or null for the schema's default
 * @param elements the elements that hold the values, in the same order
 */
public record Member(
    MemberPath path,
    MemberDef def,
    List<String> values,
    @Nullable Entity writer,
    List<Element> elements) {

  /** The attributes in which an element may hold a vector. */
  public static final List<String> AXES = List.of("x", "y", "z");

  /**
   * The member as an entity's elements give it. Of repeated elements, a plain one has the first.
   */
  static Member written(MemberPath path, MemberDef def, Entity writer, List<Element> elements) {
    if (elements.size() == 1 || (def.isDeclared() && !def.isList())) {
      Element only = elements.get(0);
      return new Member(path, def, List.of(valueOf(only, def)), writer, List.of(only));
    }
    List<String> values = elements.stream().map(element -> valueOf(element, def)).toList();
    return new Member(path, def, values, writer, elements);
  }

  static Member unwritten(MemberPath path, MemberDef def) {
    return new Member(path, def, def.defaults(), null, List.of());
  }

  /** The value that one element holds. One with elements inside gives its XML. */
  public static String valueOf(Element element, MemberDef def) {
    if (def.type() == ValueType.SEQUENCE) {
      return Sequence.of(element).text();
    }
    if (element.firstElement() != null) {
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

  /** The first value, or nothing. */
  public String value() {
    return values.isEmpty() ? "" : values.get(0);
  }

  public boolean isList() {
    return def.isList() || values.size() > 1;
  }

  /** Whether it holds elements of its own, which are kept but not edited as a value. */
  public boolean isStructured() {
    for (Element element : elements) {
      if (element.firstElement() != null) {
        return def.type() != ValueType.SEQUENCE;
      }
    }
    return false;
  }

  /** Whether these values mean the same as the member's. */
  public boolean holds(List<String> others) {
    if (!isList()) {
      return def.type().syntax().same(value(), others.isEmpty() ? "" : others.get(0));
    }
    return values.size() == others.size()
        && IntStream.range(0, values.size())
            .allMatch(i -> def.type().syntax().same(values.get(i), others.get(i)));
  }

  /** The entity whose file holds one of the values. Inherited sequences can have several. */
  public @Nullable Entity writerOf(int index) {
    return index < elements.size() ? Entity.around(elements.get(index)) : writer;
  }

  /** This member over an inherited one: sequences merge by name, and anything else replaces. */
  Member over(@Nullable Member inherited) {
    if (inherited == null || inherited.writer == null || def.type() != ValueType.SEQUENCE) {
      return this;
    }
    Map<String, Element> byName = new LinkedHashMap<>();
    Stream.concat(inherited.elements.stream(), elements.stream())
        .forEach(element -> byName.put(Sequence.of(element).name(), element));
    return written(path, def, requireNonNull(writer), List.copyOf(byName.values()));
  }

  Member withDef(MemberDef other) {
    return new Member(path, other, values, writer, elements);
  }
}
