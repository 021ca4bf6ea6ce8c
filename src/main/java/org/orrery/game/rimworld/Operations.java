package org.orrery.game.rimworld;

import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Reads the parts of a patch operation. */
final class Operations {
  static final String PREFIX = "PatchOperation";

  private Operations() {}

  /** An operation's class without the common prefix, such as {@code Add}. */
  static String kindOf(Element operation) {
    return operation.strippedAttribute("Class").replaceFirst("^(Verse\\.)?" + PREFIX, "");
  }

  /** The text of a child element, or an empty string. */
  static String text(Element holder, String tag) {
    Element child = holder.child(tag);
    return child == null ? "" : Escapes.strip(child.text());
  }

  /** Whether an element is in the value of an operation that adds it as a whole def. */
  static boolean addsDef(Element element) {
    Element value = element.parent();
    Element operation = value == null || !value.is("value") ? null : value.parent();
    if (operation == null) {
      return false;
    }
    String steps = text(operation, "xpath").replaceAll("(?s)\\[.*?]|\\s", "");
    return switch (kindOf(operation)) {
      case "Add" -> steps.matches("/?(Defs|\\*)");
      case "Insert", "Replace" -> steps.matches("/?(Defs|\\*)/[^/]+");
      default -> false;
    };
  }
}
