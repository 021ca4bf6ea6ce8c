package org.orrery.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;

/** Generates names that are not taken, counting up: Rock, Rock 2, Rock 3. */
public final class FreeNames {
  private static final Pattern NUMBERED = Pattern.compile("(?s)(.*\\D)(\\d{1,9})");

  private final Predicate<String> taken;
  private final Map<String, Long> reached = new HashMap<>();
  private final Set<String> given = new HashSet<>();

  public FreeNames(Predicate<String> taken) {
    this.taken = taken;
  }

  /**
   * Generates entity names for a file. A name that any reference mentions counts as taken, because
   * using it would change that reference's target.
   */
  public static FreeNames in(EntityFile file) {
    return new FreeNames(name -> !file.named(name).isEmpty() || !file.mentioning(name).isEmpty());
  }

  /** Generates descriptor labels. The title of an unlabelled descriptor counts as taken. */
  public static FreeNames in(Catalog catalog) {
    Set<String> titles =
        catalog.descriptors().stream().map(Entity::title).collect(Collectors.toSet());
    return new FreeNames(titles::contains);
  }

  /** A free name with no space in it, for a class or a member: Ship2, Ship3. */
  public static String word(String name, Set<String> taken) {
    return new FreeNames(each -> taken.contains(each.replace(" ", ""))).like(name).replace(" ", "");
  }

  /**
   * The name itself if it is free, and otherwise the next free numbered form of it. The result is
   * never only digits, which would be read as an id.
   */
  public String like(String name) {
    if (!taken.test(name) && EntityId.parse(name) == null && given.add(name)) {
      return name;
    }
    Matcher numbered = NUMBERED.matcher(name);
    boolean counts = numbered.matches();
    String stem = counts ? numbered.group(1) : name + " ";
    String digits = counts ? numbered.group(2) : "1";
    long number = Math.max(Long.parseLong(digits), reached.getOrDefault(stem, 0L));
    String free;
    do {
      String next = Long.toString(++number);
      free = stem + "0".repeat(Math.max(0, digits.length() - next.length())) + next;
    } while (taken.test(free) || !given.add(free));
    reached.put(stem, number);
    return free;
  }
}
