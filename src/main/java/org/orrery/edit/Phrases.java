package org.orrery.edit;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.orrery.model.Entity;

/** The bits of wording that messages share. */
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
    return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
  }

  public static String entities(long number) {
    return count(number, "entity", "entities");
  }

  /** The first few items, and how many more there are. */
  public static <T> String some(Collection<T> items, int limit, Function<T, String> text) {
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
    return entities.stream().anyMatch(Entity::isDescriptor)
        ? count(entities.size(), "descriptor", "descriptors")
        : entities(entities.size());
  }
}
