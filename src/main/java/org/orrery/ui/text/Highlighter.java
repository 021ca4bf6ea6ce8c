package org.orrery.ui.text;

import java.util.Collection;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;

/** Applies the colours of XML or Lua to a text area. */
final class Highlighter {
  private static final int MARGIN = 100;
  private static final int LONGEST = 100_000;

  private Highlighter() {}

  /**
   * Colours the visible lines and some around them, so that the cost does not grow with the file.
   */
  static void paint(CodeArea area, boolean lua) {
    int lines = area.getParagraphs().size();
    int middle =
        area.getVisibleParagraphs().isEmpty()
            ? area.getCurrentParagraph()
            : (int)
                (lines * area.getEstimatedScrollY() / Math.max(1, area.getTotalHeightEstimate()));
    int first = Math.max(0, Math.min(lines - 1, middle) - MARGIN);
    int last = Math.min(lines - 1, first + 3 * MARGIN);
    int start = area.getAbsolutePosition(first, 0);
    int end =
        Math.min(area.getAbsolutePosition(last, area.getParagraphLength(last)), start + LONGEST);
    StyleSpans<Collection<String>> spans =
        lua
            ? LuaColours.of(area.getText(0, end), start, end)
            : XmlColours.of(area.getText(start, end));
    if (end > start && !spans.equals(area.getStyleSpans(start, end))) {
      area.setStyleSpans(start, spans);
    }
  }
}
