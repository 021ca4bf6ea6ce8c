package org.orrery.ui.text;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Colours XML text, whether or not it parses. */
final class XmlColours {

  private static final List<String> KINDS = List.of("comment", "tag", "attribute", "value");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment><!--(?s:.*?)(?:-->|\\z))|(?<tag></?[?!]?[\\w:.-]+|[/?]?>)"
              + "|(?<attribute>\\b[\\w:.-]++(?=\\s*=\\s*[\"']))|(?<value>(?<==)(?:\"[^\"\\n]*\"|'[^'\\n]*'))");

  private XmlColours() {}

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
