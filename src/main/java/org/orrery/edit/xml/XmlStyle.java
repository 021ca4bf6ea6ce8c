package org.orrery.edit.xml;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.xml.Element;
import org.orrery.xml.Lines;
import org.orrery.xml.XmlNode;

/**
 * A document's line ends, indentation and quotes, detected from its first nodes.
 *
 * @param unit one level of indentation
 */
public record XmlStyle(String newline, String unit, String quote) {
  public static final XmlStyle DEFAULT = new XmlStyle("\n", "  ", "\"");

  private static final int NODES_READ = 200;

  public static XmlStyle of(Document document) {
    String newline = null;
    String unit = null;
    String quote = null;
    // A variant's own text decides, and its base only what that text does not show.
    for (Element top : List.of(document.storedTop(), document.top())) {
      XmlNode node = top.first();
      for (int i = 0;
          i < NODES_READ && node != null && (newline == null || unit == null || quote == null);
          i++, node = following(node)) {
        String lead = node.lead();
        if (newline == null && Lines.breaks(lead) > 0) {
          newline = lead.contains("\r\n") ? "\r\n" : lead.contains("\n") ? "\n" : "\r";
        }
        if (node instanceof Element element) {
          unit = unit == null ? step(element) : unit;
          // Orrery writes a new variant's root itself, so its quotes tell nothing.
          boolean variantRoot = top != document.top() && element.parent() == top;
          if (quote == null && !variantRoot && !element.attributes().isEmpty()) {
            quote = element.attributes().get(0).quote();
          }
        }
      }
      if (!document.isVariant()) {
        break;
      }
      if (newline == null) {
        newline = lastLineEnd(document);
      }
    }
    return new XmlStyle(
        requireNonNullElse(newline, lastLineEnd(document)),
        requireNonNullElse(unit, DEFAULT.unit),
        "'".equals(quote) ? "'" : "\"");
  }

  private static String lastLineEnd(Document document) {
    return document.storedTop().tail().contains("\r\n") ? "\r\n" : "\n";
  }

  private static @Nullable XmlNode following(XmlNode node) {
    if (node instanceof Element element && element.first() != null) {
      return element.first();
    }
    XmlNode at = node;
    while (at != null && at.next() == null) {
      at = at.parent();
    }
    return at == null ? null : at.next();
  }

  private static @Nullable String step(Element element) {
    Element parent = requireNonNull(element.parent());
    String inner = Lines.indentOf(element);
    String outer = parent.isTop() ? null : Lines.indentOf(parent);
    return inner != null && outer != null && inner.startsWith(outer)
        ? inner.substring(outer.length())
        : null;
  }
}
