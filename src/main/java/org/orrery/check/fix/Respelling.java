package org.orrery.check.fix;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * A suggested correction for a value that does not match its type or limits.
 *
 * @param description describes the change in words that apply to any value
 * @param certain whether the correction certainly means the same value
 */
public record Respelling(String text, String description, boolean certain) {
  /** The kind of the fix that replaces lookalike characters. */
  public static final String PLAIN = "Use plain characters";

  /** Matches a special space that could be a thousands separator. */
  private static final Pattern SPACED_THOUSANDS =
      Pattern.compile("(?<=\\d)[\\p{Zs}&&[^ ]](?=\\d{3}(?!\\d))");

  /** Matches a comma that could be a thousands separator. */
  private static final Pattern THOUSANDS =
      Pattern.compile("(?<![\\d.])[1-9]\\d{0,2},\\d{3}(?!\\d)");

  /** Matches an integer whose points could be thousands separators. */
  private static final Pattern POINTED_THOUSANDS =
      Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3})+");

  /** Returns the valid values that an invalid text may have meant, the most likely first. */
  public static List<Respelling> of(MemberDef def, String text) {
    List<String> readings =
        Stream.of(SPACED_THOUSANDS.matcher(text).replaceAll(""), text)
            .map(LookalikeCharacters::plain)
            .distinct()
            .toList();
    Set<String> seen = new HashSet<>();
    List<Respelling> all =
        readings.stream()
            .flatMap(
                plain ->
                    def.expected(plain) == null
                        ? Stream.of(new Respelling(plain, PLAIN, true))
                        : ofPlain(def, plain))
            .filter(each -> def.expected(each.text) == null && seen.add(each.text))
            .toList();
    boolean ambiguous = readings.size() > 1 && all.stream().filter(Respelling::certain).count() > 1;
    return ambiguous ? all.stream().map(each -> pick(each.text)).toList() : all;
  }

  /**
   * Returns a sentence that explains why a value that looks right does not match its type, or null.
   */
  public static @Nullable String cause(ValueType type, String text) {
    return switch (type) {
      case FLOAT, VEC2, VEC3, COLOR -> LookalikeCharacters.causeInNumbers(text);
      case INT ->
          text.matches(".*\\d,\\d.*")
              ? "A whole number has no comma."
              : LookalikeCharacters.cause(text);
      default -> LookalikeCharacters.cause(text);
    };
  }

  private static Stream<Respelling> ofPlain(MemberDef def, String text) {
    return switch (def.type()) {
      case INT, FLOAT, VEC2, VEC3, COLOR -> numbers(def, text);
      case BOOL -> bool(text);
      case ENUM -> choices(def, text);
      default -> Stream.empty();
    };
  }

  private static Stream<Respelling> numbers(MemberDef def, String text) {
    String pointed = text.replaceAll("(?<=\\d),(?=\\d)", ".");
    boolean ambiguous = THOUSANDS.matcher(text).find();
    List<Respelling> found = new ArrayList<>();
    found.add(new Respelling(pointed, "Write a decimal point", !ambiguous));
    if (ambiguous) {
      found.add(
          new Respelling(text.replaceAll("(?<=\\d),(?=\\d{3})", ""), "Drop the commas", false));
    }
    if (VectorSyntax.hasDecimalComma(text)) {
      found.add(
          new Respelling(
              String.join(" ", VectorSyntax.split(text)), "Part the numbers by blanks", false));
    }
    if (def.type() == ValueType.INT && POINTED_THOUSANDS.matcher(text).matches()) {
      found.add(new Respelling(text.replace(".", ""), "Drop the points", false));
    }
    if (def.type() == ValueType.COLOR) {
      found.add(new Respelling("#" + text, "Add the #", !Numbers.isInt(text)));
    } else {
      found.add(new Respelling(text.replaceAll("(?<=[\\d.])[fF]\\b", ""), "Drop the f", true));
    }
    if (def.type() == ValueType.INT && Numbers.isFloat(pointed) && !ambiguous) {
      double value = Double.parseDouble(pointed);
      found.add(
          new Respelling(
              Numbers.format(value, 0),
              "Write a whole number",
              pointed.matches("[-+]?\\d{1,15}\\.0*")
                  && !POINTED_THOUSANDS.matcher(pointed).matches()));
    }
    if (def.type().syntax() instanceof VectorSyntax vector && Numbers.isFloat(text)) {
      found.add(
          new Respelling(
              String.join(" ", Collections.nCopies(vector.size(), text)),
              "Repeat the number",
              false));
    }
    return found.stream();
  }

  private static Stream<Respelling> bool(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    boolean yes = word.equals("yes") || word.equals("on");
    if (yes || word.equals("no") || word.equals("off")) {
      return Stream.of(new Respelling(String.valueOf(yes), "Write true or false", true));
    }
    return Stream.of("true", "false").map(Respelling::pick);
  }

  private static Stream<Respelling> choices(MemberDef def, String text) {
    List<String> same = def.choices().stream().filter(text::equalsIgnoreCase).toList();
    if (same.size() == 1) {
      return Stream.of(new Respelling(same.get(0), "Use the schema's letter case", true));
    }
    List<String> near = SpellingSuggestions.near(text, def.choices());
    return (near.isEmpty() ? def.choices() : near)
        .stream().limit(SpellingSuggestions.MAX_SUGGESTIONS).map(Respelling::pick);
  }

  private static Respelling pick(String value) {
    return new Respelling(value, "Write " + Phrases.quote(value), false);
  }

  /** Clamps each number in a value to the member's limits. */
  public static String clamped(MemberDef def, String text) {
    boolean whole = def.type() == ValueType.INT;
    double min = whole ? Math.ceil(def.min()) : def.min();
    double max = whole ? Math.floor(def.max()) : def.max();
    String inside =
        def.type().syntax().numbers(text).stream()
            .map(
                number -> {
                  double value = Double.parseDouble(number);
                  return value >= min && value <= max
                      ? number
                      : BigDecimal.valueOf(value < min ? min : max)
                          .stripTrailingZeros()
                          .toPlainString();
                })
            .collect(Collectors.joining(" "));
    return def.type().syntax().inFormOf(text, inside);
  }
}
