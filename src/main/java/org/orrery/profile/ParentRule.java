package org.orrery.profile;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Says how an entity names its parents.
 *
 * @param at the places where the parent's name may be written; none if the game has no inheritance
 * @param key the place of the name by which an entity is inherited, if that is not its own name
 * @param separator what separates several parents, of which the leftmost wins; or an empty string
 * @param search the prefixes that are tried before a name, in order
 * @param maxDepth the longest line of ancestors that the game loads
 */
public record ParentRule(
    List<ValuePath> at, List<ValuePath> key, String separator, List<String> search, int maxDepth) {
  /** The names in a value, from left to right. */
  public List<String> split(String text) {
    return text.isEmpty()
        ? List.of()
        : separator.isEmpty() ? List.of(text) : List.of(text.split(Pattern.quote(separator), -1));
  }
}
