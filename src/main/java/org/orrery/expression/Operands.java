package org.orrery.expression;

import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.parser.Token;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks the values that one operator or function gets. EvalEx would turn a value of the wrong kind
 * into 0 or false.
 */
record Operands(Token token) {
  private static final int MAX_TEXT_LENGTH = 10_000;
  private static final int LONGEST_QUOTE = 40;

  static EvaluationValue wrap(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return EvaluationValue.numberValue(number);
    }
    if (value instanceof String text) {
      return EvaluationValue.stringValue(text);
    }
    if (value instanceof Boolean flag) {
      return EvaluationValue.booleanValue(flag);
    }
    if (value instanceof List<?> items) {
      return EvaluationValue.arrayValue(items.stream().map(Operands::wrap).toList());
    }
    return value == null ? EvaluationValue.NULL_VALUE : EvaluationValue.structureValue(Map.of());
  }

  static @Nullable Object unwrap(EvaluationValue value) {
    return value.isArrayValue()
        ? value.getArrayValue().stream().map(Operands::unwrap).toList()
        : value.getValue();
  }

  static boolean isNone(EvaluationValue value) {
    return value.isNullValue() || value.isStructureValue();
  }

  /** The values and the items of the lists among them, without those that have no value. */
  static List<EvaluationValue> items(List<EvaluationValue> values) {
    List<EvaluationValue> items = new ArrayList<>();
    for (EvaluationValue value : values) {
      if (value.isArrayValue()) {
        items.addAll(items(value.getArrayValue()));
      } else if (!value.isNullValue()) {
        items.add(value);
      }
    }
    return items;
  }

  /**
   * A member without a schema is read as a number if it looks like one, so a number equals a text
   * that spells it.
   */
  static boolean equal(EvaluationValue first, EvaluationValue second) {
    if (!first.isNumberValue() && !second.isNumberValue()) {
      return first.getStringValue().equals(second.getStringValue());
    }
    BigDecimal left =
        first.isNumberValue() ? first.getNumberValue() : Decimals.parse(first.getStringValue());
    BigDecimal right =
        second.isNumberValue() ? second.getNumberValue() : Decimals.parse(second.getStringValue());
    return left != null
        && right != null
        && Decimals.withoutNoise(left).compareTo(Decimals.withoutNoise(right)) == 0;
  }

  BigDecimal number(EvaluationValue value) {
    if (!value.isNumberValue()) {
      throw wrongKind("a number", value);
    }
    return value.getNumberValue();
  }

  String text(EvaluationValue value) {
    if (value.isArrayValue()) {
      throw wrongKind("a text", value);
    }
    return Expression.text(value.getValue());
  }

  /** Returns null for no value. */
  @Nullable Boolean truth(EvaluationValue value) {
    if (!isNone(value) && !value.isBooleanValue()) {
      throw wrongKind("true or false", value);
    }
    return isNone(value) ? null : value.getBooleanValue();
  }

  /** Refuses a result that could grow without bound when formulas use each other. */
  EvaluationValue bounded(EvaluationValue result) {
    if (result.isNumberValue() && result.getNumberValue().signum() == 0) {
      return wrap(BigDecimal.ZERO);
    }
    if (result.isNumberValue() && !Decimals.isInRange(result.getNumberValue())) {
      throw mistake("The number is too large, or too close to 0.");
    }
    if (result.isStringValue() && result.getStringValue().length() > MAX_TEXT_LENGTH) {
      throw mistake("The text is longer than " + MAX_TEXT_LENGTH + " characters.");
    }
    return result;
  }

  private ExpressionException wrongKind(String wanted, EvaluationValue value) {
    String text = Expression.text(unwrap(value));
    String found =
        value.isArrayValue()
            ? "a list"
            : !value.isStringValue()
                ? text
                : "the text "
                    + Expression.quoted(
                        text.length() > LONGEST_QUOTE
                            ? text.substring(0, LONGEST_QUOTE) + "…"
                            : text);
    return mistake("'" + token.getValue() + "' needs " + wanted + ", not " + found + ".");
  }

  ExpressionException mistake(String reason) {
    return ExpressionParser.at(token, reason);
  }
}
