package org.orrery.xml;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A run of siblings with the character data around them. Its text can be parsed apart from the rest
 * of the document, so that an edit of a few lines takes no longer in a long file.
 *
 * @param first the first node of the run, which equals {@code end} if the run is empty
 * @param end the sibling after the run, or null if the run reaches the parent's end tag
 * @param firstLine the line on which the region's text starts
 */
public record TextRegion(
    Element parent, @Nullable XmlNode first, @Nullable XmlNode end, int firstLine) {
  /** The parser looks for these lines in the whole text, so it cannot judge them in a part. */
  private static final Pattern CONFLICT_MARKER = Pattern.compile("<{7}|={7}|>{7}");

  /**
   * The smallest region that starts before one line and ends after another. Returns null if the
   * lines are not inside an element.
   */
  public static @Nullable TextRegion around(Element top, int fromLine, int toLine) {
    return within(top, 1, fromLine, toLine);
  }

  private static @Nullable TextRegion within(
      Element parent, int startLine, int fromLine, int toLine) {
    int line = startLine + parent.startTagBreaks();
    int endTagLine = startLine + parent.lineBreaks() - Lines.breaks(parent.tag.endSpace());
    if (line >= fromLine || endTagLine <= toLine) {
      return null;
    }
    XmlNode first = parent.first;
    int firstLine = line;
    XmlNode node = first;
    for (; node != null; node = node.next) {
      line += Lines.breaks(node.lead);
      if (line > toLine) {
        break;
      }
      TextRegion inner =
          node instanceof Element child && line + child.lineBreaks() > toLine
              ? within(child, line, fromLine, toLine)
              : null;
      if (inner != null) {
        return inner;
      }
      line += node.lineBreaks();
      if (line < fromLine) {
        first = node.next;
        firstLine = line;
      }
    }
    return parent.isTop() ? null : new TextRegion(parent, first, node, firstLine);
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    for (XmlNode node = first; node != null && node != end; node = node.next) {
      text.append(node.lead).append(XmlWriter.text(node));
    }
    return text.append(end == null ? parent.tail : end.lead).toString();
  }

  /**
   * Parses a new text for the region into the content of a detached element. Returns null if the
   * text does not parse by itself, though the whole document still may.
   */
  public @Nullable Element parse(String text) {
    try {
      Element top = XmlParser.parse("<region>" + text + "</region>");
      return top.first == top.last
              && top.first instanceof Element holder
              && parent.depth() + holder.height() - 1 <= XmlParser.MAX_DEPTH
              && !CONFLICT_MARKER.matcher(text).find()
          ? holder
          : null;
    } catch (XmlException fault) {
      return null;
    }
  }
}
