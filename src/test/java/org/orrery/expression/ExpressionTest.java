package org.orrery.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final Map<String, Object> VALUES =
      Map.of(
          "level",
          new BigDecimal("3"),
          "zero",
          new BigDecimal("0.0"),
          "tags",
          List.of("undead", "boss"),
          "weights",
          List.of(BigDecimal.ONE, BigDecimal.TEN),
          "name",
          "Old bones",
          "Health.energy",
          BigDecimal.TEN,
          "code",
          new BigDecimal("007"));

  private static String result(String text) {
    return Expression.text(
        Expression.parse(text)
            .evaluate(
                new Scope() {
                  @Override
                  public Object read(NameChain chain) {
                    return VALUES.get(chain.toString());
                  }

                  @Override
                  public boolean is(String name) {
                    return name.equals("Monster");
                  }
                }));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      1.1 * 3 => 3.3
      0.1 + 0.2 == 0.3 => true
      100 / 3 => 33.3333333
      1 / 3 * 3 == 1 && 1 / 3 * 3 >= 1 && floor(1 / 3 * 3) == 1 => true
      2 + 3 * -level ^ 2 => 29
      2 ^ -1 + 7 % 4 => 3.5
      Health.energy / 4 => 2.5
      level > 2 && contains(tags, "undead") => true
      level > 5 or contains(tags, 'un') => false
      if(level > 2, "big " + name, 1 / 0) => big Old bones
      zero != 0 && 1 / zero > 1 => false
      sum(weights) + min(weights, 0) + max(weights) + count(tags) + mean(weights) => 28.5
      sum(weights * weights) => 101
      count(weights > 5) + round(2.5) + round(-0.125, 2) + ceil(0.1) => 4.87
      any(tags == "boss") && !all(weights > 1) => true
      contains(lower(name), "old") && starts_with(name, "Old") && length(name) == 9 => true
      clamp(level, 5, 9) + sqrt(16) + abs(-1) + log(1) => 10
      code == "007" && is("Monster") && !is("Item") => true
      absent + 1 => ``
      absent > 1 || level == 3 => true
      absent > 1 && level == 4 => false
      !(absent > 1) => ``
      coalesce(absent, 4) + count(absent) + sum(absent) => 4
      has(absent) || contains(absent, "x") => false
      """)
  void anExpressionGivesItsExactResult(String text, String expected) {
    assertThat(result(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      level > => > => Something must follow
      1 2 + => 2 => An operator is missing
      level * * 2 => * => A value is missing
      max(1, 2 => (1, 2 => not closed
      (1] => ] => closes nothing
      max() => ) => A value is missing
      1,5 * 2 => , => decimals with a point
      level > 2 & true => & => Write &&
      name == “x” => “ => straight quotes
      random() => random => no function random
      if(true, 1) => if => Write if(condition, then, else)
      tags[0] => 0 => counting from 1
      15% => % => multiply by 1.15
      1e999999999 + 1 => 1e999999999 => not a decimal number
      level / zero => / => Division by zero
      0 ^ -1 => ^ => Division by zero
      9 ^ 9 ^ 9 => ^ => too large
      name * 2 => * => needs a number, not the text "Old bones"
      level && true => && => needs true or false, not 3
      sqrt(-1) => sqrt => has no sqrt
      """)
  void aMistakeIsPointedAt(String text, String part, String reason) {
    assertThatThrownBy(() -> result(text))
        .isInstanceOfSatisfying(
            ExpressionException.class,
            mistake -> {
              assertThat(mistake.reason()).contains(reason);
              assertThat(text.substring(mistake.start(), mistake.end())).isEqualTo(part);
            });
  }

  @Test
  void anExpressionPastALimitIsRefused() {
    assertThatThrownBy(() -> result("1+".repeat(1500) + "1"))
        .hasMessageContaining("longer than 2000");
    assertThatThrownBy(() -> result("-".repeat(900) + "1")).hasMessageContaining("200 levels");
  }

  @Test
  void anyTextGivesAResultOrAMistakeWithinIt() {
    List<String> pieces =
        List.of(
            "level",
            "tags",
            "weights",
            "absent",
            "name",
            "1",
            ".5",
            "0",
            "1e9",
            "0x",
            "1e",
            "\"a\"",
            "'",
            "\\",
            "(",
            ")",
            "[",
            "]",
            ".",
            ",",
            " ",
            "+",
            "-",
            "*",
            "/",
            "^",
            "%",
            "!",
            "<",
            "==",
            "&&",
            "||",
            " or ",
            "if(",
            "sum(",
            "round(",
            "contains(",
            "is(",
            "log(",
            "true",
            "٣");
    Random random = new Random(1);
    int results = 0;
    for (int run = 0; run < 30_000; run++) {
      String text =
          random
              .ints(1 + random.nextInt(7), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      try {
        result(text);
        results++;
      } catch (ExpressionException mistake) {
        assertThat(mistake.start()).as(text).isBetween(0, mistake.end());
        assertThat(mistake.end()).as(text).isLessThanOrEqualTo(text.length());
      } catch (RuntimeException crash) {
        throw new AssertionError(text, crash);
      }
    }
    assertThat(results).isGreaterThan(1000);
  }
}
