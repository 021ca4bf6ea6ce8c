package org.orrery.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

class NumbersTest {
  @Test
  void aShortDecimalIsReadExactlyAsTheJdkReadsIt() {
    Random random = new Random(9);
    for (int run = 0; run < 50_000; run++) {
      StringBuilder text = new StringBuilder();
      random.ints(1 + random.nextInt(18), 0, 10).forEach(text::append);
      if (random.nextBoolean()) {
        text.insert(random.nextInt(text.length() + 1), '.');
      }
      String number = (random.nextBoolean() ? "-" : "") + text;
      double exact = Double.parseDouble(number);
      assertThat(VectorSyntax.values("1 " + number + " 2")).as(number).containsExactly(1, exact, 2);
      assertThat(Double.valueOf(Numbers.parse(number, Double.NaN)))
          .as(number)
          .isEqualTo(Double.valueOf(exact));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", ".", "-.", "1.2.3", "1-", "--1", "1 "})
  void whatOnlyLooksLikeOneIsRefused(String text) {
    assertThat(Numbers.isFloat(text)).isFalse();
  }
}
