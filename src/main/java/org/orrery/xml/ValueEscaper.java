package org.orrery.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Turns a new value into raw XML for one file. Where the value is an edit of the old one, it keeps
 * the old line breaks, so that changing a word changes only that word.
 *
 * @param newline the file's line end
 */
public record ValueEscaper(ParserModel model, String newline) {
  private static final String BLANK = "[ \\t\\r\\n]|&#(?:9|10|13|32|x0*+(?:9|[aAdD]|20));";

  /** A run of blanks, or a word. */
  private static final Pattern RAW_TOKEN =
      Pattern.compile("(?s)(?:" + BLANK + ")++|(?:(?!" + BLANK + ").)++");

  private static final Pattern TOKEN = Pattern.compile("[ \\t\\r\\n]++|[^ \\t\\r\\n]++");

  /** The raw text for a value between tags, given the raw text that it replaces. */
  public String text(String value, String old) {
    boolean tinyXml = model.parser() == GameParser.TINYXML;
    boolean literalBreaks = !tinyXml && Lines.breaks(old) > 0;
    return edited(
        value,
        old,
        Escapes::decodeText,
        fresh -> {
          String raw = Escapes.attribute(fresh, "", model.encoding());
          return tinyXml
              ? Escapes.withBlanksKept(raw, model.utf8Mode())
              : literalBreaks ? raw.replace("&#10;", newline).replace("&#9;", "\t") : raw;
        });
  }

  String attribute(String value, String quote, String old) {
    return edited(
        value,
        old,
        Escapes::decodeAttribute,
        fresh -> {
          String raw = Escapes.attribute(fresh, quote, model.encoding());
          // Each reference risks Misreading.LOST_LAST_CHARACTER, and '>' needs none.
          return model.parser() == GameParser.IRRLICHT ? raw.replace("&gt;", ">") : raw;
        });
  }

  /**
   * Writes each word and each run of blanks as the old text did, if it had one like it. For a known
   * parser only line breaks are taken over, as the rest may be spelled in a way that it misreads.
   */
  private String edited(
      String value, String old, UnaryOperator<String> decode, UnaryOperator<String> escape) {
    boolean keepsAll = model.parser() == GameParser.UNKNOWN;
    if (Lines.breaks(old) == 0 && !(keepsAll && old.indexOf('&') >= 0)) {
      return escape.apply(value);
    }
    Map<String, Deque<String>> spellings = new HashMap<>();
    for (String raw : tokens(RAW_TOKEN, old)) {
      spellings.computeIfAbsent(decode.apply(raw), absent -> new ArrayDeque<>()).add(raw);
    }
    List<String> tokens = tokens(TOKEN, value);
    if (tokens.stream().noneMatch(each -> !Escapes.isBlank(each) && spellings.containsKey(each))) {
      return escape.apply(value);
    }
    StringBuilder written = new StringBuilder();
    for (String token : tokens) {
      Deque<String> known = spellings.get(token);
      // The last spelling stays for further occurrences, unless it would turn a space into a break.
      String raw =
          known == null
              ? null
              : known.size() > 1 || (token.isBlank() && !token.contains("\n"))
                  ? known.poll()
                  : known.peek();
      written.append(
          raw != null && (keepsAll || Lines.breaks(raw) > 0) ? raw : escape.apply(token));
    }
    return written.toString();
  }

  private static List<String> tokens(Pattern token, String text) {
    return token.matcher(text).results().map(MatchResult::group).toList();
  }
}
