package org.orrery.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DraftPolicyTest {
  @Test
  void aGraphicsCardDraftsOnlyWhileItsFullFramesAreSlow() {
    DraftPolicy policy = new DraftPolicy(false);
    assertThat(
            IntStream.of(10, 90, 10, 90, 90, 0, 90, 90, 10)
                .mapToObj(
                    millis -> {
                      policy.recordFullFrame(Duration.ofMillis(millis));
                      assertThat(policy.drafts(false)).isFalse();
                      return policy.drafts(true);
                    }))
        .containsExactly(false, false, false, false, false, false, true, true, false);
  }

  @Test
  void aSoftwareRendererAlwaysDrafts() {
    assertThat(new DraftPolicy(true).drafts(false)).isTrue();
  }
}
