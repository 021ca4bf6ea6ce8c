package org.orrery.ui.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.xml.Element;
import org.orrery.xml.TextRegion;

/** The lines of a text area that have been typed in, and the edit that stores only those lines. */
final class TypedLines {
  private static final int NONE = Integer.MAX_VALUE;

  private final CodeArea area;

  /** How many lines at the start and at the end are untouched. */
  private int head = NONE;

  private int tail = NONE;

  TypedLines(CodeArea area) {
    this.area = area;
  }

  /** Adds the lines from one offset of the area's current text to another. */
  void add(int start, int end) {
    head = Math.min(head, lineAt(start));
    tail = Math.min(tail, area.getParagraphs().size() - 1 - lineAt(end));
  }

  void clear() {
    head = NONE;
    tail = NONE;
  }

  private int lineAt(int offset) {
    return area.offsetToPosition(Math.max(0, Math.min(offset, area.getLength())), Bias.Forward)
        .getMajor();
  }

  /** The number of the first line, counted from 1. */
  int firstLine() {
    return head + 1;
  }

  String text() {
    int last = area.getParagraphs().size() - 1 - tail;
    return area.getText(head, 0, last, area.getParagraphLength(last));
  }

  /**
   * The edit for a document whose tree has the area's text but for these lines. Returns null if the
   * whole text must be parsed.
   */
  @Nullable Consumer<Transaction> editOf(Document document) {
    Element top = document.storedTop();
    int lastLine = top.lineBreaks() + 1 - tail;
    TextRegion region = TextRegion.around(top, firstLine(), lastLine);
    if (region == null) {
      return null;
    }
    String raw = region.text();
    List<String> lines = new ArrayList<>(List.of(LineEnds.plain(raw).split("\n", -1)));
    List<String> replaced =
        lines.subList(firstLine() - region.firstLine(), lastLine - region.firstLine() + 1);
    replaced.clear();
    replaced.add(text());
    Element parsed = region.parse(LineEnds.merge(raw, String.join("\n", lines)));
    return parsed == null ? null : edit -> edit.replace(document, region, parsed);
  }
}
