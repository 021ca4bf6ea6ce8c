package org.orrery.ui.dock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DockLayoutTest {
  private static final String TEXT =
      "row 270 tree column -0.4 editor a,*b,c window -1900 20 400 300 sheet closed c";

  private static DockLayout layout() {
    return DockLayout.parse(TEXT).orElseThrow();
  }

  @Test
  void aMoveLeavesNoEmptyGroupOrWindowBehind() {
    DockLayout layout = layout();
    assertThat(layout.text()).isEqualTo(TEXT);
    layout.moveBefore("sheet", "b");
    layout.moveTo("tree", "editor", Side.RIGHT);
    layout.moveToEdge("c", Side.TOP);
    assertThat(layout.text()).isEqualTo("column 280 c column -0.4 row -0.5 editor tree a,*sheet,b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "row 270 tree",
        "row 1 a a",
        "editor window 0 0 -5 5 a",
        "editor window x",
        "editor closed"
      })
  void aDamagedTextIsNotALayout(String text) {
    assertThat(DockLayout.parse(text)).isEmpty();
  }

  @Test
  void aPanelThatAStoredLayoutLacksIsAddedClosed() {
    DockLayout old = DockLayout.parse("row 100 a editor").orElseThrow();
    old.addMissing(DockLayout.parse("row 1 a,b row 1 editor c").orElseThrow());
    assertThat(old.text()).isEqualTo("row -280 row 100 *a,b editor c closed b,c");
  }

  @Test
  void randomMovesKeepEveryPanelAndReadBackTheSame() {
    Random random = new Random(22);
    DockLayout layout = layout();
    List<String> movable = List.of("tree", "a", "b", "c", "sheet");
    for (int i = 0; i < 2000; i++) {
      String panel = movable.get(random.nextInt(5));
      String other = movable.get(random.nextInt(5));
      Side side = Side.values()[random.nextInt(4)];
      switch (random.nextInt(6)) {
        case 0 -> layout.moveBefore(panel, other);
        case 1 -> layout.moveTo(panel, other, null);
        case 2 -> layout.moveTo(panel, other, side);
        case 3 -> layout.moveToEdge(panel, side);
        case 4 -> layout.moveToWindow(panel, new Rectangle2D(i, 0, 300, 200));
        default -> layout.close(panel);
      }
      assertThat(layout.panels()).containsExactlyInAnyOrderElementsOf(layout().panels());
      assertThat(DockLayout.parse(layout.text()).orElseThrow().text()).isEqualTo(layout.text());
    }
  }
}
