package org.orrery.profile;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/**
 * How a child's XML is merged with what it inherits.
 *
 * @param appended the tags of list items, which are always added after the inherited ones
 * @param emptyRemoves whether an element with no content removes the inherited one
 * @param replacesAttributes whether an element's attributes replace all of the inherited ones
 * @param textReplacesChildren whether an element with text drops the inherited children
 * @param uniqueTags whether it is a mistake to repeat a tag that is not a list item's
 */
public record MergeRules(
    Match match,
    Set<String> appended,
    boolean emptyRemoves,
    boolean replacesAttributes,
    boolean textReplacesChildren,
    boolean ignoreCase,
    boolean uniqueTags,
    Arithmetic arithmetic,
    List<Mark> marks) {

  /** Which inherited element a child element is merged with. */
  public enum Match {
    /** The one of its tag. A tag cannot repeat, so repeated elements are merged in turn. */
    TAG,

    /** The first of its tag. Repeated elements stay apart where nothing is inherited. */
    FIRST,

    /** The nth of a tag is merged with the nth inherited one. */
    POSITION
  }

  /**
   * Something in the XML that selects an action. It has exactly one of an attribute, a child
   * element and a prefix of the value.
   *
   * @param value the value that the attribute must have, or null for any
   * @param anyCase whether that value may be in any letter case
   * @param keep whether the attribute is also an effective value
   */
  public record Mark(
      MergeAction action,
      String attribute,
      @Nullable String value,
      boolean anyCase,
      String element,
      String prefix,
      boolean keep) {
    public boolean isOn(Element holder) {
      if (!element.isEmpty()) {
        return holder.children().stream().anyMatch(child -> child.name().equalsIgnoreCase(element));
      }
      String written = holder.attribute(attribute);
      return written != null
          && (value == null || (anyCase ? value.equalsIgnoreCase(written) : value.equals(written)));
    }
  }

  public boolean sameName(String first, String second) {
    return ignoreCase ? first.equalsIgnoreCase(second) : first.equals(second);
  }

  /** A name in the form by which it is compared. */
  public String fold(String name) {
    return ignoreCase ? name.toLowerCase(Locale.ROOT) : name;
  }

  /** The first mark for an action, or null if the game has none. */
  public @Nullable Mark markFor(MergeAction action) {
    return marks.stream().filter(mark -> mark.action == action).findFirst().orElse(null);
  }

  /** The actions that an element's attributes and marker elements select. */
  public Set<MergeAction> actionsOf(Element element) {
    if (element.attributes().isEmpty() && element.firstElement() == null) {
      return Set.of();
    }
    Set<MergeAction> actions = EnumSet.noneOf(MergeAction.class);
    for (Mark mark : marks) {
      if (mark.isOn(element)) {
        actions.add(mark.action);
      }
    }
    return actions;
  }

  /** Whether an element has an attribute for one action before any for another. */
  public boolean marksBefore(Element element, MergeAction first, MergeAction second) {
    return element.attributes().stream()
        .map(each -> markNamed(each.name()))
        .filter(Objects::nonNull)
        .map(Mark::action)
        .filter(action -> action == first || action == second)
        .findFirst()
        .equals(Optional.of(first));
  }

  /** The mark whose prefix starts a number, such as the star of {@code *2}, or null. */
  public @Nullable Mark prefixOf(String text) {
    for (Mark mark : marks) {
      if (!mark.prefix.isEmpty()
          && text.startsWith(mark.prefix)
          && Arithmetic.isNumber(text.substring(mark.prefix.length()))) {
        return mark;
      }
    }
    return null;
  }

  /** The first mark that uses an attribute, or null if the attribute is plain data. */
  public @Nullable Mark markNamed(String attribute) {
    for (Mark mark : marks) {
      if (mark.attribute.equals(attribute)) {
        return mark;
      }
    }
    return null;
  }

  public boolean isMarkerElement(String tag) {
    for (Mark mark : marks) {
      if (mark.element.equalsIgnoreCase(tag)) {
        return true;
      }
    }
    return false;
  }
}
