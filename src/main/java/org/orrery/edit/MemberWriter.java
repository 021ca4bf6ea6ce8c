package org.orrery.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Properties;
import org.orrery.model.TypeInference;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.Syntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;

/** Writes values into an entity's element, in the forms that the file uses. It checks nothing. */
public final class MemberWriter {

  private final XmlEditor xml;

  public MemberWriter(Transaction transaction, Document document) {

    xml = new XmlEditor(transaction, document);
  }

  public XmlEditor xml() {
    return xml;
  }

  /** Writes a member's values. In a list, the elements of unchanged values are left alone. */
  public void write(Element entity, MemberPath path, MemberDef def, List<String> values) {
    Entity bound = Entity.of(entity);
    Entity part = bound != null && bound.isPart() ? bound : null;
    if (part == null) {
      xml.refuseUnheld(path.name());
    }
    Element holder = part != null ? entity : holder(entity, path.component());
    List<Element> old = part != null ? MemberElements.of(part, path) : holder.children(path.name());
    if (def.isDeclared() && !def.isList() && old.size() > 1) {
      old = old.subList(0, 1);
    }
    int start = 0;
    int oldEnd = old.size();
    int newEnd = values.size();
    while (start < oldEnd && start < newEnd && holds(old.get(start), def, values.get(start))) {
      start++;
    }
    while (start < oldEnd
        && start < newEnd
        && holds(old.get(oldEnd - 1), def, values.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    Element previous = start > 0 ? old.get(start - 1) : null;
    for (int i = start; i < newEnd; i++) {
      Element element =
          i < oldEnd
              ? old.get(i)
              : add(
                  holder,
                  part != null ? property(path, def, values) : Element.selfClosing(path.name()),
                  previous,
                  old);
      set(element, def, values.get(i), i < oldEnd ? element : example(holder, def));
      previous = element;
    }
    for (int i = newEnd; i < oldEnd; i++) {
      xml.removeValue(old.get(i), holder);
    }
  }

  private static boolean holds(Element element, MemberDef def, String value) {
    return Member.valueOf(element, def).equals(value);
  }

  /**
   * A property says its type, which for a member that nothing declares is a guess from its value.
   */
  private Element property(MemberPath path, MemberDef def, List<String> values) {
    ValueType guess =
        def.isDeclared() || def.type() != ValueType.STRING
            ? null
            : TypeInference.guess(values.get(0));
    Element property = Element.selfClosing(Properties.PROPERTY);
    xml.setAttribute(property, "name", path.toString());
    xml.setAttribute(property, "type", requireNonNullElse(guess, def.type()).word());
    return property;
  }

  private Element add(
      Element holder, Element element, @Nullable Element previous, List<Element> old) {
    if (previous != null) {
      return xml.layout().insertAfter(holder, element, previous);
    }
    return xml.layout()
        .insert(holder, element, old.isEmpty() ? firstStructure(holder) : old.get(0));
  }

  /** Members stand before components and children. */
  private static @Nullable Element firstStructure(Element holder) {
    Element child = holder.firstElement();
    while (child != null && !MemberElements.isStructure(child.name())) {
      child = child.nextElement();
    }
    return child;
  }

  /**
   * The element that holds a component's members, made if need be; the entity's for no component.
   */
  Element holder(Element entity, String component) {
    if (component.isEmpty()) {
      return entity;
    }
    for (Element block : entity.children(MemberElements.COMPONENTS)) {
      for (Element each : block.children(MemberElements.COMPONENT)) {
        if (MemberElements.classOf(each).equals(component)) {
          return each;
        }
      }
    }
    Element block = entity.child(MemberElements.COMPONENTS);
    if (block == null) {
      block = Element.selfClosing(MemberElements.COMPONENTS);
      xml.layout().insert(entity, block, firstStructure(entity));
    }
    Element added = Element.selfClosing(MemberElements.COMPONENT);
    xml.setAttribute(added, "class", component);
    return xml.layout().insert(block, added, null);
  }

  /** A vector near a new one, whose form the new one takes. */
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
    String spelled = value;
    if (example != null && def.isDeclared() && syntax.expected(value) == null) {
      String old = Member.valueOf(example, def);
      spelled = syntax.inFormOf(example == element ? old : old.replaceAll("[^\\s,]+", "0"), value);
    }
    List<String> parts = VectorSyntax.split(spelled);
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

      xml.setText(element, spelled);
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

  /** Writes out each mutable member that a source entity leaves to its descriptor or schema. */
  public void writeMutable(Entity source, Element target) {
    for (Member member : Members.all(source)) {
      boolean unwritten = member.writer() != source && !member.isStructured();
      if (unwritten && Members.isMutable(source, member.path())) {
        List<String> values = member.values();
        if (!member.def().isDeclared() && member.elements().stream().anyMatch(Member::hasAxes)) {
          writeInOwnForm(target, member);
        } else if (!values.isEmpty() || !member.isList()) {
          write(
              target,
              member.path(),
              member.def(),
              values.isEmpty() ? List.of(member.def().firstValue()) : values);
        }
      }
    }
  }

  /** Only a schema can say that the game reads {@code x} and {@code y} attributes as text too. */
  private void writeInOwnForm(Element entity, Member member) {
    Element holder = holder(entity, member.path().component());
    xml.refuseUnheld(member.path().name());
    for (Element source : member.elements()) {
      Element added = add(holder, Element.selfClosing(member.path().name()), null, List.of());
      source.attributeValues().forEach((name, value) -> xml.setAttribute(added, name, value));
      xml.setText(added, Escapes.strip(source.text()));
    }
  }
}
