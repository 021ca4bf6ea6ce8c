package org.orrery.xml;

import java.util.List;
import java.util.function.Consumer;

/** A way in which a document departs from strict XML and still reads. */
public enum Quirk {
  SEVERAL_ROOTS("more than one top-level element"),
  TOP_LEVEL_TEXT("text outside the root element"),
  LATE_DECLARATION("something before the XML declaration"),
  DASHES_IN_COMMENT("'--' inside a comment"),
  BARE_AMPERSAND("an '&' that starts no known reference"),
  BARE_LESS_THAN("a '<' inside a value"),
  CONTROL_CHARACTER("a control character"),
  UNQUOTED_VALUE("an attribute value without quotes"),
  CROWDED_ATTRIBUTE("no space between two attributes");

  private final String description;

  Quirk(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  /** Reports the quirks of one node and of the character data that it carries. */
  public static void find(XmlNode node, Consumer<Quirk> found) {
    checkText(node.lead, found);
    if (node instanceof Markup markup) {
      if (markup.kind() == Markup.Kind.COMMENT && (markup.content() + "-").contains("--")) {
        found.accept(DASHES_IN_COMMENT);
      }
      if (markup.raw().startsWith("<?xml ") && (node.previous != null || !node.lead.isEmpty())) {
        found.accept(LATE_DECLARATION);
      }
    } else if (node instanceof Element element) {
      checkText(element.tail, found);
      checkAttributes(element.attributes, found);
    }
    Element parent = node.parent;
    if (parent != null && parent.isTop()) {
      if (!Escapes.isBlank(node.lead) || (node.next == null && !Escapes.isBlank(parent.tail))) {
        found.accept(TOP_LEVEL_TEXT);
      }
      if (node instanceof Element && followsAnElement(node)) {
        found.accept(SEVERAL_ROOTS);
      }
    }
  }

  private static boolean followsAnElement(XmlNode node) {
    XmlNode before = node.previous;
    while (before instanceof Markup) {
      before = before.previous;
    }
    return before != null;
  }

  private static void checkAttributes(List<Attribute> attributes, Consumer<Quirk> found) {
    for (int i = 0; i < attributes.size(); i++) {
      Attribute attribute = attributes.get(i);
      checkText(attribute.raw(), found);
      if (attribute.quote().isEmpty()) {
        found.accept(UNQUOTED_VALUE);
      }
      if (attribute.lead().isEmpty()) {
        found.accept(CROWDED_ATTRIBUTE);
      }
    }
  }

  private static void checkText(String raw, Consumer<Quirk> found) {
    for (int i = 0; i < raw.length(); i++) {
      char c = raw.charAt(i);
      if (c == '<') {
        found.accept(BARE_LESS_THAN);
      } else if (c == '&' && Escapes.referenceAt(raw, i) < 0) {
        found.accept(BARE_AMPERSAND);
      } else if (c < ' ' && !Escapes.isBlank(c)) {
        found.accept(CONTROL_CHARACTER);
      }
    }
  }
}
