package org.orrery.model.lua;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One word, number, string, comment or symbol of a Lua text.
 *
 * @param text what is written or, for a string, what is between its quotes or brackets
 * @param line the line on which it starts, counting from 1
 */
public record LuaToken(Kind kind, String text, int start, int end, int line) {
  /** The kinds of token. */
  public enum Kind {
    COMMENT,
    STRING,
    NUMBER,
    KEYWORD,
    NAME,
    SYMBOL
  }

  private static final Set<String> KEYWORDS =
      Set.of(
          ("and break do else elseif end false for function goto if in local nil not or "
                  + "repeat return then true until while")
              .split(" "));

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<long>(?:--)?\\[(?<level>=*+)\\[)|(?<comment>--[^\\r\\n]*+)|(?<quote>[\"'])"
              + "|(?<number>0[xX](?:[pP][+-]|[\\w.])*+|\\.?\\d(?:[eE][+-]|[\\w.])*+)"
              + "|(?<name>[A-Za-z_]\\w*+)|\\.{2,3}|[=~<>]=|::|\\S");

  /** Whether a word can be written as a name, as after a dot. */
  public static boolean isName(String word) {
    return word.matches("[A-Za-z_]\\w*") && !KEYWORDS.contains(word);
  }

  /** Splits any text into tokens, whether or not it is valid Lua. */
  public static List<LuaToken> in(String source) {
    List<LuaToken> tokens = new ArrayList<>();
    Matcher match = TOKEN.matcher(source);
    int line = 1;
    int counted = 0;
    for (int at = 0; match.find(at); at = tokens.get(tokens.size() - 1).end()) {
      for (; counted < match.start(); counted++) {
        char c = source.charAt(counted);
        line += c == '\n' || (c == '\r' && !source.startsWith("\n", counted + 1)) ? 1 : 0;
      }
      tokens.add(read(source, match, line));
    }
    return tokens;
  }

  public boolean isSymbol(String symbol) {
    return kind == Kind.SYMBOL && text.equals(symbol);
  }

  private static LuaToken read(String source, Matcher match, int line) {
    if (match.start("long") >= 0) {
      String closer = "]" + match.group("level") + "]";
      int close = source.indexOf(closer, match.end());
      return new LuaToken(
          match.group().startsWith("--") ? Kind.COMMENT : Kind.STRING,
          source.substring(match.end(), close < 0 ? source.length() : close),
          match.start(),
          close < 0 ? source.length() : close + closer.length(),
          line);
    }
    if (match.start("quote") >= 0) {
      int close = endOfQuoted(source, match.start());
      int end = source.startsWith(match.group(), close) ? close + 1 : close;
      return new LuaToken(
          Kind.STRING, source.substring(match.end(), close), match.start(), end, line);
    }
    return new LuaToken(kindOf(match), match.group(), match.start(), match.end(), line);
  }

  private static Kind kindOf(Matcher match) {
    if (match.start("name") >= 0) {
      return KEYWORDS.contains(match.group()) ? Kind.KEYWORD : Kind.NAME;
    }
    return match.start("comment") >= 0
        ? Kind.COMMENT
        : match.start("number") >= 0 ? Kind.NUMBER : Kind.SYMBOL;
  }

  /** The offset of a string's closing quote or, if it has none, of the end of its line. */
  private static int endOfQuoted(String source, int open) {
    String stops = source.charAt(open) + "\r\n";
    int at = open + 1;
    while (at < source.length() && stops.indexOf(source.charAt(at)) < 0) {
      if (source.startsWith("\\z", at)) {
        // This escape skips the white space after it, line breaks included.
        at += 2;
        while (at < source.length() && Character.isWhitespace(source.charAt(at))) {
          at++;
        }
      } else {
        at += source.startsWith("\\\r\n", at) ? 3 : source.charAt(at) == '\\' ? 2 : 1;
      }
    }
    return Math.min(at, source.length());
  }
}
