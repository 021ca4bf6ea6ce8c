package org.orrery.model;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;

/**
 * An expression that picks entities. One for which it has no value, or cannot be worked out, is not
 * picked.
 */
public final class Condition implements Predicate<Entity> {
  private static final int ENTITIES_TRIED = 200;
  private static final Pattern KEYWORD = Pattern.compile("(?i)(?<!\\S)(extends|columns):\\S*");

  private final Expression expression;
  private @Nullable ExpressionException firstFault;

  /** Throws an {@link ExpressionException} for a mistake or an unknown name. */
  public Condition(String text, Vocabulary names) {
    expression = names.parse(text);
    expression.literals().stream()
        .filter(each -> each.comparedWith() == null)
        .forEach(names::checkKind);
  }

  /**
   * Replaces a filter's words such as {@code extends:unit} with spaces. They may stand before or
   * after its condition.
   */
  public static String withoutKeywords(String filter) {
    return KEYWORD.matcher(filter).replaceAll(word -> " ".repeat(word.group().length()));
  }

  /**
   * The part of a filter that is meant as a condition, with each character in its place, or null if
   * the filter has only plain words.
   */
  public static @Nullable String in(String filter) {
    return Expression.looksLikeCondition(withoutKeywords(filter)) ? withoutKeywords(filter) : null;
  }

  /**
   * The condition that is typed in a filter. Returns null if the text is not one or has a mistake,
   * and so is to be searched for as plain words.
   */
  public static @Nullable Condition ofFilter(String text, Vocabulary names) {
    try {
      String condition = in(text);
      return condition == null ? null : new Condition(condition, names);
    } catch (ExpressionException mistake) {
      return null;
    }
  }

  public Expression expression() {
    return expression;
  }

  @Override
  public boolean test(Entity entity) {
    try {
      return Vocabulary.hasValues(entity)
          && Boolean.TRUE.equals(
              truthOf(entity.file().model().formulas().evaluate(entity, expression), expression));
    } catch (ExpressionException fault) {
      if (firstFault == null) {
        firstFault =
            new ExpressionException(
                "For " + entity.quoted() + ": " + fault.reason(), fault.start(), fault.end());
      }
      return false;
    }
  }

  /**
   * Throws the fault of a condition that fails for the first few entities and picks none of them,
   * as one does that compares a text with a number.
   */
  public void tryOn(Collection<Entity> entities) {
    if (entities.stream().limit(ENTITIES_TRIED).noneMatch(this) && firstFault != null) {
      throw firstFault;
    }
  }

  /** Why the first entity for which the condition could not be worked out was left out, or null. */
  public @Nullable ExpressionException firstFault() {
    return firstFault;
  }

  /** A condition's result, which is null for no value. Any other kind of result is a mistake. */
  public static @Nullable Boolean truthOf(@Nullable Object result, Expression expression) {
    if (result == null || result instanceof Boolean) {
      return (Boolean) result;
    }
    throw expression.mistake(
        result instanceof List
            ? "The result is a list. Use any, all or contains."
            : "The result is " + Phrases.quote(Expression.text(result)) + ", not true or false.");
  }
}
