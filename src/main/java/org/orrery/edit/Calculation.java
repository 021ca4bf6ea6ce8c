package org.orrery.edit;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.expression.Decimals;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.expression.Scope;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Vocabulary;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * Arithmetic that is typed in place of a number: {@code 40*1.15} gives a value, and {@code *=1.15}
 * changes the present one.
 *
 * @param operator one of {@code + - * /}, or an empty string if the expression gives the value
 * @param expression the typed text with spaces for the operator, so that a mistake keeps its place
 */
public record Calculation(String operator, String expression) {
  private static final Pattern START = Pattern.compile("\\s*(?:([-+*/]?)=)?");
  private static final Pattern OPERATORS = Pattern.compile("(?s)\\s*[-+]?=.*|.*[(*/^%].*|.+[-+].*");

  /** Returns null for a number, and for text that has no operator. */
  public static @Nullable Calculation of(String typed) {
    if (Numbers.isFloat(Numbers.fromTyped(typed.strip())) || !OPERATORS.matcher(typed).matches()) {
      return null;
    }
    Matcher start = START.matcher(typed);
    int length = start.lookingAt() ? start.end() : 0;
    String rest = typed.substring(length);
    // Without a function, a comma between digits is a decimal comma. One that may also separate
    // thousands is left, and refused.
    return new Calculation(
        Objects.requireNonNullElse(start.group(1), ""),
        " ".repeat(length)
            + (rest.matches("(?s).*(\\p{L}\\s*\\(|(?<!\\d)[1-9]\\d{0,2},\\d{3}(?!\\d)).*")
                ? rest
                : rest.replaceAll("(?<=\\d),(?=\\d)", ".")));
  }

  /**
   * The calculation that is typed for a member, or null if the member is not numeric or the text is
   * a plain value. A member without a declared type takes any text, so there a text with a mistake
   * is a plain value too.
   */
  public static @Nullable Calculation of(String typed, Entity entity, MemberPath path) {
    Calculation calculation = of(typed);
    Member member = calculation == null ? null : Members.find(entity, path);
    if (calculation == null
        || (path.isAttribute() && entity.file().holdsEntities())
        || (entity.isPrefab()
            && PrefabEdits.isList(entity, path)
            && !calculation.operator.matches("[*/]"))) {
      return null;
    }
    MemberDef def = member == null ? Members.def(entity, path) : member.def();
    boolean relative = !calculation.operator.isEmpty();
    if (def.isDeclared() && !entity.isPrefab()) {
      return def.type().isNumber()
              || (relative && (def.type() == ValueType.VEC2 || def.type() == ValueType.VEC3))
          ? calculation
          : null;
    }
    List<String> numbers =
        member == null ? List.of() : VectorSyntax.split(VectorSyntax.unbracketed(member.value()));
    boolean numeric = !numbers.isEmpty() && numbers.stream().allMatch(Numbers::isFloat);
    return (def.type().isNumber() && def.isDeclared())
            || (numeric && (relative || (numbers.size() == 1 && calculation.parsesFor(entity))))
        ? calculation
        : null;
  }

  private boolean parsesFor(Entity entity) {
    try {
      Vocabulary.of(List.of(entity)).parse(expression);
      return true;
    } catch (ExpressionException mistake) {
      return false;
    }
  }

  /**
   * Works out text that is typed for a number which is no entity's member. Any other text is
   * returned as it is, with a decimal point for a comma.
   */
  public static String resultOf(String typed, String present) {
    Calculation calculation = of(typed);
    if (calculation == null) {
      return Numbers.fromTyped(typed.strip());
    }
    Expression parsed = Expression.parse(calculation.expression);
    return Decimals.text(calculation.apply(present, parsed.evaluate(Scope.EMPTY)));
  }

  /** Combines a present value with the expression's result, or throws a refusal. */
  BigDecimal apply(String present, @Nullable Object result) {
    if (!(result instanceof BigDecimal operand)) {
      throw new Refusal(
          expression.strip()
              + (result == null
                  ? " has no value."
                  : " gives "
                      + Phrases.quote(Expression.text(result))
                      + ", which is not a number."));
    }
    BigDecimal number = operator.isEmpty() ? operand : Decimals.parse(present);
    if (number == null) {
      throw new Refusal(Phrases.quote(present) + " is not a number, so it cannot be worked with.");
    }
    if (operator.equals("/") && operand.signum() == 0) {
      throw new Refusal("Division by zero.");
    }
    return switch (operator) {
      case "+" -> number.add(operand);
      case "-" -> number.subtract(operand);
      case "*" -> number.multiply(operand);
      case "/" -> number.divide(operand, Decimals.PRECISION);
      default -> operand;
    };
  }
}
