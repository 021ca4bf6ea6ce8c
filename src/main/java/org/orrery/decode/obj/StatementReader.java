package org.orrery.decode.obj;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the statements of an OBJ or MTL file, each as one line without indentation. Comments and
 * blank lines are skipped.
 */
class StatementReader extends BufferedReader {
  private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(?:nan|inf|1\\.#).*");
  private int line;

  StatementReader(byte[] content) {
    super(decoded(content));
  }

  private static Reader decoded(byte[] content) {
    boolean wide = content.length > 1 && (content[0] & 0xff) + (content[1] & 0xff) == 0xfe + 0xff;
    return new InputStreamReader(
        new ByteArrayInputStream(content), wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
  }

  /** The number of the last line that was read. */
  int line() {
    return line;
  }

  /** The next statement, or null at the end. A backslash continues a line. */
  @Nullable String next() throws IOException {
    StringBuilder joined = new StringBuilder();
    for (String text = super.readLine(); text != null; text = super.readLine()) {
      text = (line++ == 0 ? text.replace("\ufeff", "") : text).trim();
      if (joined.isEmpty() && (text.isEmpty() || text.charAt(0) == '#')) {
        continue;
      }
      if (!text.endsWith("\\")) {
        return joined.isEmpty() ? text : joined.append(text).toString().trim();
      }
      joined.append(text, 0, text.length() - 1).append(' ');
    }
    return joined.isEmpty() ? null : joined.toString().trim();
  }

  static String keyword(String statement) {
    int end = 0;
    while (end < statement.length() && statement.charAt(end) > ' ') {
      end++;
    }
    return statement.substring(0, end).toLowerCase(Locale.ROOT);
  }

  /** All that follows the keyword. */
  static String argument(String statement) {
    return statement.substring(Math.min(statement.length(), keyword(statement).length())).trim();
  }

  static String unquoted(String name) {
    return name.matches("\"[^\"]*\"") ? name.substring(1, name.length() - 1) : name;
  }

  /**
   * The words after the keyword and before any comment, with numbers in the notation that Java
   * reads.
   */
  static List<String> numbers(String statement) {
    List<String> words = new ArrayList<>();
    StringTokenizer tokens = new StringTokenizer(argument(statement));
    while (tokens.hasMoreTokens()) {
      String word = tokens.nextToken().replace(',', '.');
      int comment = word.indexOf('#');
      if ((comment > 0 || word.charAt(word.length() - 1) > '9')
          && NOT_FINITE.matcher(word).matches()) {
        words.add("NaN");
      } else if (comment < 0) {
        words.add(word);
      } else {
        if (comment > 0) {
          words.add(word.substring(0, comment));
        }
        break;
      }
    }
    return words;
  }
}
