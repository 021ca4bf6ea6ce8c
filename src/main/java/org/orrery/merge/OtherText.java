package org.orrery.merge;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.model.AttributeMembers;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.Members;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Lines;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/**
 * The attributes and text of an entity that are not the value of any member: an attribute of a
 * member's element, text between elements, or a repeated value that the game skips.
 */
final class OtherText {
  private final Entity entity;
  private final Map<String, String> found = new LinkedHashMap<>();

  /**
   * For each element, the attributes that belong to a member. An empty string stands for its text.
   */
  private final Map<Element, Set<String>> ofMembers = new HashMap<>();

  /** The elements of members whose value is all of their XML. */
  private final Set<Element> whole = new HashSet<>();

  private OtherText(Entity entity) {
    this.entity = entity;
  }

  /** An entity's other texts, keyed by location, as in {@code range@unit}. */
  static Map<String, String> of(Entity entity) {
    OtherText other = new OtherText(entity);
    other.findMembers();
    other.collect(entity.element(), "");
    return other.found;
  }

  private void claim(Element element, Collection<String> attributes) {
    ofMembers.computeIfAbsent(element, absent -> new HashSet<>()).addAll(attributes);
  }

  private void findMembers() {
    for (Member member : AttributeMembers.all(entity)) {
      if (!member.value().isEmpty()) {
        claim(entity.element(), List.of(member.path().xmlName()));
      }
    }
    for (Field field : Fields.listed(entity)) {
      Member member = Members.find(entity, field.path());
      Element element = field.element();
      if (member != null && member.fields().contains(field) && !member.def().isRecord()) {
        claim(
            element,
            field.attribute() != null
                ? List.of(field.attribute())
                : member.def().type() == ValueType.SEQUENCE && !entity.isPart()
                    ? Sequence.ATTRIBUTES
                    : valueParts(element));
        if (member.isStructured()) {
          whole.add(element);
        }
      }
      if (field.hasOwnElement() && !element.is(field.path().name())) {
        claim(
            element,
            element.attributes().stream()
                .filter(
                    each ->
                        List.of(field.path().name(), field.path().toString())
                            .contains(Escapes.strip(each.value())))
                .map(Attribute::name)
                .toList());
      }
    }
    MemberElements.components(entity)
        .forEach(
            each ->
                claim(each, entity.isDescriptor() ? List.of("class", "remove") : List.of("class")));
  }

  private static List<String> valueParts(Element element) {
    return Member.hasAxes(element) ? Member.AXES : List.of("");
  }

  private void collect(Element element, String path) {
    Set<String> claimed = ofMembers.getOrDefault(element, Set.of());
    if (whole.contains(element)) {
      return;
    }
    Set<String> seen = new HashSet<>();
    for (Attribute attribute : element.attributes()) {
      if (!seen.add(attribute.name()) || !claimed.contains(attribute.name())) {
        put(path + "@" + attribute.name(), attribute.value());
      }
    }
    if (!Escapes.isBlank(element.text())
        && (!claimed.contains("") || element.firstElement() != null)) {
      put(path.isEmpty() ? "text" : path, textAmongElements(element));
    }
    for (Element child = element.firstElement(); child != null; child = child.nextElement()) {
      Entity below = Entity.of(child);
      if (below == null || below.isValue()) {
        collect(child, (path.isEmpty() ? "" : path + ".") + NodeSimilarity.key(child));
      }
    }
  }

  private void put(String place, String text) {
    found.merge(place, text, (first, second) -> first + ", " + second);
  }

  /**
   * Mixed content as text, such as {@code Pay <b> or leave}. Of several elements separated only by
   * line breaks, only the first is shown.
   */
  private static String textAmongElements(Element element) {
    StringBuilder text = new StringBuilder();
    boolean afterText = true;
    for (XmlNode node = element.first(); node != null; node = node.next()) {
      String run =
          Escapes.decodeText(node.lead())
              + (node instanceof Markup markup && markup.kind() == Markup.Kind.CDATA
                  ? markup.content()
                  : "");
      afterText |= !Escapes.isBlank(run) || (!run.isEmpty() && Lines.breaks(run) == 0);
      text.append(run);
      if (node instanceof Element child && afterText) {
        text.append('<').append(child.name()).append('>');
        afterText = false;
      }
    }
    return Escapes.strip(text + Escapes.decodeText(element.tail())).replaceAll("\\s+", " ");
  }
}
