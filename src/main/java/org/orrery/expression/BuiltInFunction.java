package org.orrery.expression;

import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.parser.Token;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The functions of the language. Each ends in a time that its values bound, and reads nothing else.
 */
public enum BuiltInFunction {
  IF("condition, then, else"),
  IS("name"),
  HAS("value"),
  COALESCE("value, …"),
  SUM("numbers, …"),
  MIN("numbers, …"),
  MAX("numbers, …"),
  MEAN("numbers, …"),
  COUNT("list"),
  ANY("conditions"),
  ALL("conditions"),
  CONTAINS("list or text, value"),
  ROUND("number, decimals"),
  FLOOR("number"),
  CEIL("number"),
  ABS("number"),
  SQRT("number"),
  LOG("number"),
  CLAMP("number, least, most"),
  LOWER("text"),
  UPPER("text"),
  LENGTH("text"),
  STARTS_WITH("text, start"),
  ENDS_WITH("text, end");

  private static final int MAX_DECIMALS = 30;

  private final String parameters;

  BuiltInFunction(String parameters) {
    this.parameters = parameters;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Such as {@code round(number, decimals)}. */
  public String signature() {
    return word() + "(" + parameters + ")";
  }

  static List<String> words() {
    return Arrays.stream(values()).map(BuiltInFunction::word).toList();
  }

  static BuiltInFunction of(Token token) {
    return valueOf(token.getValue().toUpperCase(Locale.ROOT));
  }

  void checkArguments(Token token, int count) {
    if (!parameters.endsWith("…")
        && count != parameters.split(",", -1).length
        && !(this == ROUND && count == 1)) {
      throw ExpressionParser.at(token, "Write " + signature() + ".");
    }
  }

  /** Applies any function but {@code if} and {@code is}, which {@link Evaluator} handles. */
  EvaluationValue apply(Operands check, List<EvaluationValue> values) {
    EvaluationValue first = values.get(0);
    return check.bounded(
        switch (this) {
          case HAS -> Operands.wrap(has(first));
          case COALESCE ->
              values.stream()
                  .filter(value -> has(value) && !Operands.isNone(value))
                  .findFirst()
                  .orElse(values.get(values.size() - 1));
          case COUNT ->
              Operands.wrap(
                  BigDecimal.valueOf(
                      Operands.items(values).stream()
                          .filter(item -> has(item) && !item.equals(EvaluationValue.FALSE))
                          .count()));
          case ANY ->
              Operands.wrap(
                  Operands.items(values).stream().map(check::truth).anyMatch(Boolean.TRUE::equals));
          case ALL ->
              Operands.wrap(
                  Operands.items(values).stream()
                      .map(check::truth)
                      .noneMatch(Boolean.FALSE::equals));
          case CONTAINS -> Operands.wrap(contains(check, first, values.get(1)));
          case SUM, MIN, MAX, MEAN ->
              Operands.wrap(
                  aggregate(
                      Operands.items(values).stream()
                          .filter(item -> !Operands.isNone(item))
                          .map(check::number)
                          .toList()));
          default -> forEachItem(check, first, values);
        });
  }

  private static boolean has(EvaluationValue value) {
    return value.isArrayValue()
        ? value.getArrayValue().stream().anyMatch(BuiltInFunction::has)
        : !value.isNullValue() && !"".equals(value.getValue());
  }

  private static boolean contains(Operands check, EvaluationValue whole, EvaluationValue part) {
    if (Operands.isNone(whole) || Operands.isNone(part)) {
      return false;
    }
    String text = check.text(part);
    return whole.isStringValue()
        ? whole.getStringValue().contains(text)
        : Operands.items(List.of(whole)).stream().anyMatch(item -> Operands.equal(item, part));
  }

  private @Nullable BigDecimal aggregate(List<BigDecimal> numbers) {
    if (this == MIN || this == MAX) {
      return numbers.stream().reduce(this == MIN ? BigDecimal::min : BigDecimal::max).orElse(null);
    }
    BigDecimal sum = numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    return this == SUM
        ? sum
        : numbers.isEmpty()
            ? null
            : sum.divide(BigDecimal.valueOf(numbers.size()), Decimals.PRECISION);
  }

  private EvaluationValue forEachItem(
      Operands check, EvaluationValue first, List<EvaluationValue> values) {
    if (first.isArrayValue()) {
      return EvaluationValue.arrayValue(
          first.getArrayValue().stream().map(item -> forEachItem(check, item, values)).toList());
    }
    if (Operands.isNone(first) || values.stream().anyMatch(Operands::isNone)) {
      return EvaluationValue.NULL_VALUE;
    }
    return Operands.wrap(
        switch (this) {
          case ROUND ->
              round(
                  check,
                  check.number(first),
                  values.size() == 1 ? BigDecimal.ZERO : check.number(values.get(1)));
          case FLOOR, CEIL ->
              Decimals.withoutNoise(check.number(first))
                  .setScale(0, this == FLOOR ? RoundingMode.FLOOR : RoundingMode.CEILING);
          case ABS -> check.number(first).abs();
          case SQRT -> atLeast(0, check, first).sqrt(MathContext.DECIMAL64);
          case LOG -> BigDecimal.valueOf(StrictMath.log(atLeast(1, check, first).doubleValue()));
          case CLAMP ->
              check.number(first).max(check.number(values.get(1))).min(check.number(values.get(2)));
          case LOWER -> check.text(first).toLowerCase(Locale.ROOT);
          case UPPER -> check.text(first).toUpperCase(Locale.ROOT);
          case LENGTH -> BigDecimal.valueOf(check.text(first).codePoints().count());
          case STARTS_WITH -> check.text(first).startsWith(check.text(values.get(1)));
          case ENDS_WITH -> check.text(first).endsWith(check.text(values.get(1)));
          default -> throw new IllegalStateException(name());
        });
  }

  private static BigDecimal round(Operands check, BigDecimal number, BigDecimal decimals) {
    if (decimals.abs().compareTo(BigDecimal.valueOf(MAX_DECIMALS)) > 0) {
      throw check.mistake("round takes at most " + MAX_DECIMALS + " decimals.");
    }
    return Decimals.withoutNoise(number).setScale(decimals.intValue(), RoundingMode.HALF_UP);
  }

  /** Returns a number whose sign is at least the given one. */
  private BigDecimal atLeast(int sign, Operands check, EvaluationValue value) {
    BigDecimal number = check.number(value);
    if (number.signum() < sign) {
      throw check.mistake(Decimals.text(number) + " has no " + word() + ".");
    }
    return number;
  }
}
