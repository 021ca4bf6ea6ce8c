package org.orrery.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FilterRankingTest {
  @Test
  void wholeTitlesComeFirstAndAShorterFilterFindsMoreAgain() {
    FilterRanking<String> matches =
        new FilterRanking<>(
            List.of("Moon|rock", "Big rock|mesh", "Rocket|ship", "Rock|mesh"),
            choice -> new Picker.Entry(choice.split("\\|")[0], choice.split("\\|")[1], () -> null));
    assertThat(matches.of("ROCK"))
        .containsExactly("Rock|mesh", "Rocket|ship", "Big rock|mesh", "Moon|rock");
    assertThat(matches.of("rock me")).containsExactly("Big rock|mesh", "Rock|mesh");
    assertThat(matches.of("ship")).containsExactly("Rocket|ship");
  }
}
