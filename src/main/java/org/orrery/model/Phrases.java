package org.orrery.model;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Formats the phrases that messages share, such as counts and quotations. */
public final class Phrases {
  private static final int LONGEST_QUOTE = 80;

  private Phrases() {}

  /** A user's text in quotes, on one line, and cut short if long. */
  public static String quote(String text) {
    String line = text.replaceAll("\\p{Cntrl}+", " ");
    boolean fits = line.codePointCount(0, line.length()) <= LONGEST_QUOTE;
    return "'"
        + (fits ? line : line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE)) + "…")
        + "'";
  }

  /** A number with its noun, such as "1 entity" or "1,204 entities". */
  public static String count(long number, String one, String many) {
    return number(number) + " " + (number == 1 ? one : many);
  }

  /** A number with thousands separators. */
  public static String number(long number) {
    return Math.abs(number) < 1000
        ? String.valueOf(number)
        : String.format(Locale.ROOT, "%,d", number);
  }

  /** A noun with its article, such as "a save" or "an XML file". */
  public static String withArticle(String noun) {
    return (noun.matches("(?![Uu](ni[^dmn]|s[ae]))([aeiouAEIOU]|[Xx][Mm][Ll]).*") ? "an " : "a ")
        + noun;
  }

  public static String entities(long number) {
    return count(number, "entity", "entities");
  }

  /** The first few items, and how many more there are. */
  public static <T> String firstFew(Collection<T> items, int limit, Function<T, String> text) {
    String first = items.stream().limit(limit).map(text).collect(Collectors.joining(", "));
    return items.size() > limit
        ? first + " and " + count(items.size() - limit, "more", "more")
        : first;
  }

  /** One entity by its title, or several by their number. */
  public static String subject(Collection<Entity> entities) {
    if (entities.size() == 1) {
      return entities.iterator().next().quoted();
    }
    if (entities.stream().findFirst().filter(Entity::isInSchema).isPresent()) {
      return count(entities.size(), "definition", "definitions");
    }
    Dialect dialect =
        entities.stream().findFirst().map(each -> each.file().format().dialect()).orElse(null);
    if (dialect != null) {
      return count(entities.size(), dialect.noun(), dialect.noun() + "s");
    }
    if (entities.stream().findFirst().filter(Entity::isPart).isPresent()) {
      return count(entities.size(), "part", "parts");
    }
    return entities.stream().anyMatch(Entity::isDescriptor)
        ? count(entities.size(), "descriptor", "descriptors")
        : entities(entities.size());
  }

  /** Whether a text contains another, ignoring case. */
  public static boolean containsIgnoreCase(String text, String part) {
    for (int at = 0; at + part.length() <= text.length(); at++) {
      if (text.regionMatches(true, at, part, 0, part.length())) {
        return true;
      }
    }
    return false;
  }

  /** What a file holds, such as "12 descriptors". */
  public static String contents(EntityFile file) {
    Dialect dialect = file.format().dialect();
    if (dialect != null) {
      return count(file.size(), dialect.noun(), dialect.noun() + "s");
    }
    if (file.has(Format.Trait.SCHEMA)) {
      return count(file.root().children().size(), "definition", "definitions");
    }
    if (file.has(Format.Trait.PARTS)) {
      return count(file.size(), "part", "parts");
    }
    return file.has(Format.Trait.DESCRIPTORS)
        ? count(file.size(), "descriptor", "descriptors")
        : entities(file.size());
  }

  /**
   * Formats a cycle, such as "gun -> mount -> gun". Names beyond the limit are replaced by their
   * count.
   */
  public static String loop(List<String> names, int most) {
    String joined =
        names.stream()
            .limit(most)
            .map(name -> name.replaceAll("\\p{Cntrl}+", " "))
            .collect(Collectors.joining(" -> "));
    return joined
        + (names.size() > most ? " -> " + count(names.size() - most, "more", "more") : "")
        + " -> "
        + names.get(0).replaceAll("\\p{Cntrl}+", " ");
  }
}
