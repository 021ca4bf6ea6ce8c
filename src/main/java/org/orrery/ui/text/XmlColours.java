package org.orrery.ui.text;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Colours XML text, whether or not it parses. */
final class XmlColours {
  private static final int MARGIN = 100;
  private static final int LONGEST = 100_000;
  private static final List<String> KINDS = List.of("comment", "tag", "attribute", "value");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment><!--(?s:.*?)(?:-->|\\z))|(?<tag></?[?!]?[\\w:.-]+|[/?]?>)"
              + "|(?<attribute>\\b[\\w:.-]++(?=\\s*=\\s*[\"']))|(?<value>(?<==)(?:\"[^\"\\n]*\"|'[^'\\n]*'))");

  private XmlColours() {}

  /**
   * Colours the visible lines and some around them, so that the cost does not grow with the file.
   */
  static void paint(CodeArea area) {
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
    StyleSpans<Collection<String>> spans = of(area.getText(start, end));
    if (end > start && !spans.equals(area.getStyleSpans(start, end))) {
      area.setStyleSpans(start, spans);
    }
  }

  /** The text may start inside a comment. */
  static StyleSpans<Collection<String>> of(String text) {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    int closes = text.indexOf("-->");
    int at = closes >= 0 && text.lastIndexOf("<!--", closes) < 0 ? closes + 3 : 0;
    spans.add(List.of("xml-comment"), at);
    Matcher token = TOKEN.matcher(text).region(at, text.length());
    while (token.find()) {
      String kind = KINDS.stream().filter(each -> token.start(each) >= 0).findFirst().orElseThrow();
      spans.add(List.of(), token.start() - at);
      spans.add(List.of("xml-" + kind), token.end() - token.start());
      at = token.end();
    }
    return spans.add(List.of(), text.length() - at).create();
  }
}
