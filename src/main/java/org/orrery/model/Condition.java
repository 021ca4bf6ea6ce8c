package org.orrery.model;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;

/**
 * An expression that picks entities. One for which it has no value, or cannot be worked out, is not
 * picked.
 */
public final class Condition implements Predicate<Entity> {
  private static final int ENTITIES_TRIED = 200;

private final Expression expression;
  private @Nullable ExpressionException firstFault;

  /** Throws an {@link ExpressionException} for a mistake or an unknown name. */
  public Condition(String text, Vocabulary names) {
    expression = names.parse(text);
  }

  /**
   * The condition that is typed in a filter. Returns null if the text is not one or has a mistake,
   * and so is to be searched for as plain words.
   */
  public static @Nullable Condition ofFilter(String text, Vocabulary names) {
    try {
      return Expression.looksLikeCondition(text) ? new Condition(text, names) : null;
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
        firstFault = new ExpressionException("For " + entity.quoted() + ": " + fault.reason(), fault.start(), fault.end());
      }
      return false;
    }
  }

  /** Throws the fault of a condition that fails for the first few entities and picks none of them, as one does that compares a text with a number. */
public void tryOn(Collection<Entity> entities) {
  if (entities.stream().limit(ENTITIES_TRIED).noneMatch(this) && firstFault != null) { throw firstFault; } }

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
