package org.orrery.format.plain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberCodec;
import org.orrery.model.MemberPath;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Follows member paths of any depth through plain XML, whose tags may hold dots. */
final class ElementPaths {
  /**
   * The path prefix of an element's own members. Callers replace its empty name with {@link
   * MemberPath#sibling}.
   */
  static final MemberPath TOP = MemberPath.of("");

  private static final Pattern AFTER_TAG = Pattern.compile("(?s)(?:\\[(\\d{1,9})\\])?\\.(.+)");

  private ElementPaths() {}

  /**
   * The path prefix of a child's members. The index picks among children with the same tag,
   * counting from 1.
   */
  static MemberPath inside(MemberPath place, String tag, int index) {
    return place.component().isEmpty() && !place.isNested() && index == 0
        ? new MemberPath(tag, "")
        : place.sibling(tag).child(index, "");
  }

  private static List<MemberPath.Step> stepsOf(MemberPath path) {
    return path.component().isEmpty()
        ? path.within()
        : Stream.concat(Stream.of(new MemberPath.Step(path.component(), 0)), path.within().stream())
            .toList();
  }

  /** The element that holds a member, or null if it is missing or the path is ambiguous. */
  static @Nullable Element holderOf(Element entity, MemberPath path) {
    Element holder = entity;
    for (MemberPath.Step step : stepsOf(path)) {
      List<Element> found =
          PlainCodec.childrenOf(holder).stream().filter(child -> child.is(step.name())).toList();
      if (step.index() == 0 ? found.size() != 1 : step.index() > found.size()) {
        return null;
      }
      holder = found.get(Math.max(0, step.index() - 1));
    }
    return holder;
  }

  /** As {@link #holderOf}, adding the elements that are missing. */
  static Element makeHolder(Entity entity, MemberPath path, MemberCodec.Builder builder) {
    Element holder = entity.element();
    if (holder.isTop()) {
      throw new Refusal("A file has no values of its own. Choose one of its elements.");
    }
    for (MemberPath.Step step : stepsOf(path)) {
      List<Element> found = holder.children(step.name());
      int index = Math.max(1, step.index());
      if (step.index() == 0 && found.size() > 1) {
        throw new Refusal(
            entity.quoted()
                + " has several <"
                + step.name()
                + "> elements. Choose one of them, as in "
                + step.name()
                + "[1].");
      }
      if (index > found.size() + 1) {
        throw new Refusal(
            "There is no "
                + step
                + ". The next is "
                + step.name()
                + "["
                + (found.size() + 1)
                + "].");
      }
      if (holder.firstElement() == null && !Escapes.isBlank(holder.text())) {
        throw new Refusal("<" + holder.name() + "> holds text, so no element can go inside it.");
      }
      if (index > found.size()) {
        PlainCodec.refuseBadName(step.name());
      }
      holder =
          index <= found.size()
              ? found.get(index - 1)
              : builder.add(
                  holder,
                  step.name(),
                  found.isEmpty() ? null : found.get(found.size() - 1).nextElement());
    }
    if (holder.firstElement() != null
        && PlainCodec.childrenOf(holder).isEmpty()
        && !path.isAttribute()) {
      throw new Refusal(
          "<"
              + holder.name()
              + "> has too many children for them to be its members. Choose one of them by its element path.");
    }
    return holder;
  }

  /**
   * Parses a path that the user typed. Tags may hold dots, so every way of splitting the path is
   * tried, and one that finds an existing value is preferred.
   */
  static MemberPath parse(Entity entity, String typed) {
    MemberPath found = existing(entity, TOP, entity.element(), typed);
    return found != null ? found : missing(TOP, entity.element(), typed);
  }

  private static @Nullable MemberPath existing(
      Entity entity, MemberPath place, Element holder, String text) {
    for (String name : List.of(text, "@" + text, "(" + text + ")")) {
      if (Fields.isWritten(entity, place.sibling(name))) {
        return place.sibling(name);
      }
    }
    // The tag alone names the value of <max-hp value="700"/> or <range unit="km">5</range>.
    List<Element> named = holder.children(text);
    if (named.size() == 1) {
      String value = LeafElements.named(named.get(0), "value");
      MemberPath inner =
          inside(place, text, 0).sibling(value != null ? "@" + value : Field.TEXT.name());
      if (Fields.isWritten(entity, inner)) {
        return inner;
      }
    }
    for (Descent descent : descents(place, holder, text)) {
      MemberPath found =
          descent.element() == null
              ? null
              : existing(entity, descent.place(), descent.element(), descent.rest());
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /**
   * Parses the path of a value that does not exist yet. It follows existing elements as far as it
   * can, and each dot after that starts a new element.
   */
  private static MemberPath missing(MemberPath place, @Nullable Element holder, String text) {
    List<Descent> descents = holder == null ? List.of() : descents(place, holder, text);
    if (!descents.isEmpty()) {
      return missing(descents.get(0).place(), descents.get(0).element(), descents.get(0).rest());
    }
    if (holder != null && !holder.children(text).isEmpty()) {
      throw new Refusal(
          "<"
              + text
              + "> is there already, and has no single value. Name one inside it, as in "
              + text
              + (holder.children(text).size() > 1 ? "[1]" : "")
              + ".NAME.");
    }
    int dot = text.startsWith("@") ? -1 : text.indexOf('.');
    boolean dottedSiblings =
        holder != null
            && dot > 0
            && holder.children().stream()
                .anyMatch(child -> child.name().startsWith(text.substring(0, dot + 1)));
    return dot <= 0 || dottedSiblings
        ? place.sibling(text)
        : missing(inside(place, text.substring(0, dot), 0), null, text.substring(dot + 1));
  }

  /**
   * One way to read the start of a path as a child. The element is null if that child is missing or
   * ambiguous.
   */
  private record Descent(MemberPath place, @Nullable Element element, String rest) {}

  /** Every way to read the start of a path as a child, the longest tag first. */
  private static List<Descent> descents(MemberPath place, Element holder, String text) {
    List<Descent> descents = new ArrayList<>();
    for (String tag :
        holder.children().stream()
            .map(Element::name)
            .filter(text::startsWith)
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList()) {
      Matcher after = AFTER_TAG.matcher(text.substring(tag.length()));
      if (after.matches()) {
        List<Element> found = holder.children(tag);
        int index = after.group(1) == null ? 0 : Integer.parseInt(after.group(1));
        if (after.group(1) != null && index == 0) {
          throw new Refusal("Items count from 1, so there is no " + tag + "[0].");
        }
        boolean sole = found.size() == 1 && index <= 1;
        Element element =
            sole ? found.get(0) : index >= 1 && index <= found.size() ? found.get(index - 1) : null;
        descents.add(new Descent(inside(place, tag, sole ? 0 : index), element, after.group(2)));
      }
    }
    return descents;
  }
}
