package org.orrery.expression;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The dotted names in an expression that lead to one value, such as {@code wields.Weapon.damage} or
 * {@code drops[2].weight}.
 */
public record NameChain(List<Step> steps) {
  /**
   * One name of a chain.
   *
   * @param start its index in the expression's text
   * @param item the item of a list, counting from 1, or 0 for all items
   */
  public record Step(String name, int start, int item) {
    public int end() {
      return start + name.length();
    }

    /**
     * Whether this is how an expression writes a name. An underscore stands for any character that
     * a name cannot hold here, such as a hyphen.
     */
    public boolean spells(String other) {
      if (other.length() != name.length()) {
        return false;
      }
      for (int i = 0; i < name.length(); i++) {
        char c = other.charAt(i);
        if (name.charAt(i) != (Character.isLetterOrDigit(c) ? c : '_')) {
          return false;
        }
      }
      return true;
    }

    public ExpressionException mistake(String reason) {
      return new ExpressionException(reason, start, end());
    }

    @Override
    public String toString() {
      return item == 0 ? name : name + "[" + item + "]";
    }
  }

  /** How an expression writes a name. */
  public static String spelling(String name) {
    return name.replaceAll("[^\\p{L}\\p{Nd}]", "_");
  }

  public Step last() {
    return steps.get(steps.size() - 1);
  }

  /** The chain of the first few steps. */
  public NameChain first(int count) {
    return new NameChain(steps.subList(0, count));
  }

  @Override
  public String toString() {
    return steps.stream().map(Step::toString).collect(Collectors.joining("."));
  }

  /**
   * Whether a text starts with a typed path, in which an underscore stands for any character that a
   * name cannot hold.
   */
  public static boolean isSpelledAtStart(String typed, String text) {
    return typed.length() <= text.length()
        && IntStream.range(0, typed.length())
            .allMatch(
                i ->
                    typed.charAt(i) == text.charAt(i)
                        || (typed.charAt(i) == '_' && !Character.isLetterOrDigit(text.charAt(i))));
  }
}
