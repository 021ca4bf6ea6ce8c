package org.orrery.decode.obj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Passes an OBJ file's statements to the library's parser in the plain form that it needs, and
 * keeps those that it would drop.
 */
final class ObjStatements extends StatementReader {
  private final Set<String> notes;
  private final Set<String> libraries = new LinkedHashSet<>();

  /** The colours of the vertices up to the last that has one, with null for each that has none. */
  private final List<float @Nullable []> colours = new ArrayList<>();

  private int vertices;

  ObjStatements(byte[] content, Set<String> notes) {
    super(content);
    this.notes = notes;
  }

  /** The arguments of the {@code mtllib} statements. */
  Set<String> libraries() {
    return libraries;
  }

  List<float @Nullable []> colours() {
    return colours;
  }

  @Override
  public @Nullable String readLine() throws IOException {
    String statement = next();
    if (statement == null) {
      return null;
    }
    if (isPlain(statement)) {
      vertices += statement.startsWith("v ") ? 1 : 0;
      return statement;
    }
    String keyword = keyword(statement);
    switch (keyword) {
      case "v" -> {
        return vertex(numbers(statement));
      }
      case "vt", "vn" -> {
        return keyword + " " + String.join(" ", numbers(statement)) + " 0 0";
      }
      case "f" -> {
        return face(numbers(statement));
      }
      case "usemtl" -> {
        return "usemtl " + unquoted(argument(statement));
      }
      case "mtllib" -> libraries.add(argument(statement));
      case "p" -> notes.add("points");
      case "l" -> notes.add("lines");
      case "curv", "curv2", "surf" -> notes.add("free-form curves and surfaces");
      default -> {}
    }
    return "";
  }

  /**
   * A vertex has three coordinates, and then a weight, which only free-form geometry uses, or a
   * colour.
   */
  private String vertex(List<String> words) throws IOException {
    if (words.size() < 3) {
      throw new IOException("a vertex has fewer than three coordinates");
    }
    if (words.size() >= 6) {
      colours.addAll(Collections.nCopies(vertices - colours.size(), null));
      colours.add(
          new float[] {
            Float.parseFloat(words.get(3)),
            Float.parseFloat(words.get(4)),
            Float.parseFloat(words.get(5))
          });
    }
    vertices++;
    return "v " + String.join(" ", words.subList(0, 3));
  }

  /** Drops the slashes that some exporters leave at the end of a corner. */
  private static String face(List<String> corners) {
    StringBuilder face = new StringBuilder("f");
    for (String corner : corners) {
      int end = corner.length();
      while (end > 0 && corner.charAt(end - 1) == '/') {
        end--;
      }
      face.append(' ').append(corner, corner.startsWith("+") ? 1 : 0, end);
    }
    return face.toString();
  }

  /** Whether a vertex or a face needs no rewriting, as is true of most in a large file. */
  private static boolean isPlain(String statement) {
    int words = 0;
    int start = statement.indexOf(' ');
    for (int i = Math.max(0, start); i < statement.length(); i++) {
      char each = statement.charAt(i);
      char next = i + 1 < statement.length() ? statement.charAt(i + 1) : ' ';
      if (each == ' ') {
        words += next == ' ' ? 0 : 1;
      } else if (each < '-' || each > '9' || (each == '/' && next == ' ')) {
        return false;
      }
    }
    return statement.startsWith("f ")
        || (words == 2 && statement.startsWith("vt "))
        || (words == 3 && start <= 2 && statement.charAt(0) == 'v');
  }
}
