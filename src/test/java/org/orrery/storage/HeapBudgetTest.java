package org.orrery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HeapBudgetTest {
  @Test
  void filesShareTheBudgetAndAFileThatIsReadAgainCountsOnce() {
    HeapBudget budget = new HeapBudget(1 << 20);
    byte[] large = "<a/>".repeat(4000).getBytes(UTF_8);
    assertThat(budget.tryReserve(Path.of("a"), large)).isTrue();
    assertThat(budget.tryReserve(Path.of("a"), large)).isTrue();
    assertThat(budget.tryReserve(Path.of("b"), large)).isFalse();
    assertThat(budget.tryReserve(Path.of("c"), "<a/>".getBytes(UTF_8))).isTrue();
    budget.release(Path.of("a"));
    assertThat(budget.tryReserve(Path.of("b"), large)).isTrue();
  }
}
