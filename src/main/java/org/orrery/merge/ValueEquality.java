package org.orrery.merge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Decides whether two texts, such as {@code 0.5} and {@code 0.50}, are the same value. */
final class ValueEquality {
  /** Matches a number. {@code 007} does not match, because a leading zero may be part of a code. */
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w.])-?(0|[1-9]\\d{0,30})(\\.\\d{1,30})?(?![\\w.])");

  /** The attributes that hold the numbers of a vector or a sequence. */
  private static final Set<String> NUMBER_ATTRIBUTES =
      new HashSet<>(List.of("x", "y", "z", "start", "end", "fps"));

  private ValueEquality() {}

  /**
   * Resolves a value whose text both sides changed differently, if two of the three versions are
   * really the same value. Returns the side to use, or null if this does not apply.
   *
   * @param attribute the attribute that holds the value, or null for the element's text
   * @param notes receives a note if no schema gives the value's type, so that it was only assumed
   *     to be a number
   */
  static @Nullable Element equivalentSide(
      MergeNode mergeNode, @Nullable String attribute, Consumer<String> notes) {
    if (!(mergeNode.ours instanceof Element ours && mergeNode.theirs instanceof Element theirs)) {
      return null;
    }
    Element base = (Element) mergeNode.base;
    String our = textOf(ours, attribute);
    String their = textOf(theirs, attribute);
    String old = base == null ? null : textOf(base, attribute);
    if (our == null || their == null || our.equals(their) || our.equals(old) || their.equals(old)) {
      return null;
    }
    if (attribute == null
        && !Stream.of(base, theirs)
            .allMatch(each -> each == null || comments(each).equals(comments(ours)))) {
      return null;
    }
    MemberDef def = declaration(ours, attribute);
    for (List<String> pair :
        old == null || def == null
            ? List.of(List.of(their, our))
            : List.of(List.of(their, our), List.of(their, old), List.of(our, old))) {
      if (def != null
          ? def.type().syntax().same(pair.get(0), pair.get(1))
          : shortest(pair.get(0)).equals(shortest(pair.get(1)))) {
        if (def == null) {
          notes.accept(
              mergeNode.subject()
                  + " has no declared type, so "
                  + Phrases.quote(pair.get(0))
                  + " was taken for the same number as "
                  + Phrases.quote(pair.get(1))
                  + ".");
        }
        return pair.get(0).equals(their) ? ours : theirs;
      }
    }
    return null;
  }

  /** Whether two elements hold the same value of a declared type, and differ in nothing else. */
  static boolean isSameValue(Element first, Element second) {
    String attribute = first.attribute("value") != null ? "value" : null;
    MemberDef def = declaration(first, attribute);
    if (def == null || first.firstElement() != null || second.firstElement() != null) {
      return false;
    }
    Function<Element, String> value =
        each -> attribute == null ? Member.valueOf(each, def) : each.strippedAttribute(attribute);
    Function<Element, Object> rest =
        each -> {
          Map<String, String> attributes = each.attributeValues();
          attributes
              .keySet()
              .removeAll(
                  attribute != null
                      ? List.of(attribute)
                      : Member.hasAxes(each) ? Member.AXES : List.of());
          return List.of(each.name(), attributes, comments(each));
        };
    return def.type().syntax().same(value.apply(first), value.apply(second))
        && rest.apply(first).equals(rest.apply(second));
  }

  static List<String> comments(Element element) {
    return NodeSimilarity.childrenOf(element).stream()
        .filter(Comments::isComment)
        .map(NodeSimilarity::signature)
        .toList();
  }

  private static @Nullable String textOf(Element element, @Nullable String attribute) {
    return attribute == null ? Escapes.strip(element.text()) : element.attribute(attribute);
  }

  /** The text with the trailing zeros removed from each number's fraction. */
  private static String shortest(String text) {
    return NUMBER
        .matcher(text)
        .replaceAll(number -> new BigDecimal(number.group()).stripTrailingZeros().toPlainString());
  }

  /** What a schema or a file's format says of a value, or null if its type is not declared. */
  private static @Nullable MemberDef declaration(Element element, @Nullable String attribute) {
    Entity owner = Entity.enclosing(element);
    if (owner == null || owner.file().has(Format.Trait.ELEMENTS)) {
      return null;
    }
    List<MemberDef> found = new ArrayList<>();
    Fields.forEach(
        owner,
        (field, def) -> {
          if (field.element() == element
              && Objects.equals(field.attribute(), attribute)
              && !def.isRecord()) {
            found.add(def);
          } else if (field.element() == element
              && field.attribute() == null
              && def.isDeclared()
              && !def.isRecord()
              && NUMBER_ATTRIBUTES.contains(attribute)) {
            found.add(MemberDef.plain(def.name(), ValueType.FLOAT, "", Set.of()));
          }
        });
    if (owner.element() == element
        && attribute != null
        && owner.namePath().equals(MemberPath.attribute(attribute))) {
      found.add(Members.def(owner, owner.namePath()));
    }
    return found.stream().filter(MemberDef::isDeclared).findFirst().orElse(null);
  }
}
