package org.orrery.profile;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.Schema;

/**
 * Patterns for paths with slashes, of files or of elements. {@code *} matches any text within one
 * step, and {@code **} any number of steps. A path matches if any of the patterns does.
 */
public final class Glob {
  private final List<String> patterns;
  private final Pattern regex;

  /** Takes patterns that are separated by whitespace. */
  public Glob(String text, boolean ignoreCase) {
    patterns = Schema.words(text);
    regex =
        Pattern.compile(
            patterns.isEmpty()
                ? "(?!)"
                : patterns.stream().map(Glob::toRegex).collect(Collectors.joining("|")),
            Pattern.DOTALL | (ignoreCase ? Pattern.CASE_INSENSITIVE : 0));
  }

  public Glob(String text) {
    this(text, false);
  }

  private static String toRegex(String pattern) {
    return Pattern.compile("\\*\\*/?|\\*|[^*]+")
        .matcher(pattern)
        .replaceAll(
            part ->
                Matcher.quoteReplacement(
                    switch (part.group()) {
                      case "**/" -> "(?:.*/)?";
                      case "**" -> ".*";
                      case "*" -> "[^/]*";
                      default -> Pattern.quote(part.group());
                    }));
  }

  public boolean matches(String path) {
    return regex.matcher(path).matches();
  }

  public boolean isEmpty() {
    return patterns.isEmpty();
  }

  public List<String> patterns() {
    return patterns;
  }

  /** The folders before the first wildcard of the first pattern, with their final slash. */
  public String fixedFolder() {
    String fixed = patterns.isEmpty() ? "" : patterns.get(0).split("\\*", -1)[0];
    return fixed.substring(0, fixed.lastIndexOf('/') + 1);
  }

  /** The outermost folder of a path that matches, with its final slash, or null if none does. */
  public @Nullable String folderOf(String path) {
    for (int end = path.indexOf('/'); end >= 0 && !isEmpty(); end = path.indexOf('/', end + 1)) {
      if (matches(path.substring(0, end))) {
        return path.substring(0, end + 1);
      }
    }
    return null;
  }
}
