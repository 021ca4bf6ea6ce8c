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
 * Escapes a new value for one file. If the new value is an edit of the old value, the old line
 * breaks are kept, so that changing a word changes only that word.
 *
 * @param newline the file's line ending
 */
public record ValueEscaper(ParserModel model, String newline) {
  private static final String BLANK = "[ \\t\\r\\n]|&#(?:9|10|13|32|x0*+(?:9|[aAdD]|20));";

  /** Matches a run of whitespace or a word. */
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
   * Writes each word and each run of whitespace the way the old text wrote an equal token. For a
   * known parser only line breaks are reused, because that parser may misread the other old
   * spellings.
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
      // The last spelling is reused for further occurrences, unless that would turn a space into a
      // line break.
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
