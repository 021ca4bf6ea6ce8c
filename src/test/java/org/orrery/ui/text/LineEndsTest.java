package org.orrery.ui.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineEndsTest {
  @Test
  void onlyTheEditedStretchChangesAndNewLinesEndLikeTheFirst() {
    assertThat(LineEnds.merge("a\r\nb\nc\r\n", "a\nb\nx\nc\n")).isEqualTo("a\r\nb\nx\r\nc\r\n");
    assertThat(LineEnds.merge("a\r\na\r\n", "a\n")).isEqualTo("a\r\n");
  }
}
