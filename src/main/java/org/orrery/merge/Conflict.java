package org.orrery.merge;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Escapes;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/**
 * A conflict that a merge left in a file, as a comment above our version of the element. Users'
 * files contain these comments, so later releases must still read this syntax:
 *
 * <pre>
 * {@code <!-- orrery-conflict replace <crew>: The crew of 'Haven' is '300' in ours and '250' in theirs.
 * <crew>250</crew> -->}</pre>
 *
 * A backslash separates two dashes, and a literal backslash is doubled.
 *
 * @param tag the tag of the element below the comment, or empty if the conflict concerns no element
 * @param theirs their side, as XML
 */
public record Conflict(Kind kind, String tag, String message, String theirs) {
  private static final String MARK = "<!-- orrery-conflict ";
  private static final Pattern SYNTAX =
      Pattern.compile("(?s)([a-z]+) <([^>]*)>: ([^\\r\\n]*+)\\s*+(.*\\S|)\\s*+");

  /** What taking their side does. */
  public enum Kind {
    /** Puts their element in place of ours. */
    REPLACE,
    /**
     * Like {@link #REPLACE}, for a descriptor that may also be kept beside ours with another type.
     */
    RIVAL,
    /**
     * Sets the attribute that their {@code <set name value>} gives, or removes it if there is no
     * value.
     */
    ATTRIBUTE,
    DELETE,
    /** Puts their element where the comment is. */
    INSERT,
    /** Moves the entity to the place that their {@code <move under after>} gives by titles. */
    MOVE,
    /** Nothing. Their text is only shown, for the user to copy by hand. */
    TEXT
  }

  /** The conflict that a node records, if it is such a comment. */
  public static @Nullable Conflict in(XmlNode node) {
    if (!(node instanceof Markup markup) || !markup.raw().startsWith(MARK)) {
      return null;
    }
    Matcher parts =
        SYNTAX.matcher(
            markup
                .raw()
                .substring(MARK.length(), markup.raw().length() - 3)
                .replaceAll("\\\\([\\\\-])", "$1"));
    if (!parts.matches()) {
      return null;
    }
    Kind kind =
        Arrays.stream(Kind.values())
            .filter(each -> each.name().equalsIgnoreCase(parts.group(1)))
            .findFirst()
            .orElse(Kind.TEXT);
    return new Conflict(kind, parts.group(2), parts.group(3).strip(), parts.group(4));
  }

  Markup comment(String lineStart) {
    String text =
        kind.name().toLowerCase(Locale.ROOT)
            + " <"
            + tag
            + ">: "
            + message.replaceAll("\\R", " ")
            + (theirs.isEmpty() ? "" : lineStart + theirs);
    return Markup.comment(
        MARK.substring(4) + text.replace("\\", "\\\\").replaceAll("(?<=-)-", "\\\\-") + " ");
  }

  /** An empty element with attributes, given as names and values. A null value is left out. */
  static String xml(String tag, @Nullable String... namesAndValues) {
    StringBuilder xml = new StringBuilder("<" + tag);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      String value = namesAndValues[i + 1];
      if (value != null) {
        xml.append(' ')
            .append(namesAndValues[i])
            .append("=\"")
            .append(Escapes.quotable(value))
            .append('"');
      }
    }
    return xml + "/>";
  }
}
