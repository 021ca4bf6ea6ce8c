package org.orrery.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.testing.Snapshot;
import org.orrery.testing.WorkshopTest;

class FileMovesTest extends WorkshopTest {
  @BeforeEach
  void writeTwoFiles() {
    shop.write("notes/a", "a").write("notes/b", "b");
  }

  private void move(String from, String to) {
    shop.edit(edit -> edit.moveFile(shop.path("notes/" + from), shop.path("notes/" + to)));
  }

  @Test
  void aFileTakesThePlaceThatAnotherGivesUpInTheSameSave() throws IOException {
    move("a", "c");
    move("b", "a");
    shop.save();
    assertThat(Snapshot.of(shop.path("notes"))).isEqualTo(Map.of("a", "b", "c", "a"));
  }

  @Test
  void twoFilesSwapPlaces() throws IOException {
    move("a", "c");
    move("b", "a");
    move("c", "b");
    shop.save();
    assertThat(Snapshot.of(shop.path("notes"))).isEqualTo(Map.of("a", "b", "b", "a"));
  }

  @Test
  void aPlaceThatWasEditedAfterItsFileMovedIsNotOverwritten() throws IOException {
    move("a", "c");
    move("b", "a");
    Files.writeString(shop.path("notes/a"), "edited");
    assertThat(shop.project().saver().saveAll(changed -> true))
        .singleElement()
        .asString()
        .contains("has changed on disk");
    assertThat(Snapshot.of(shop.path("notes")))
        .isEqualTo(Map.of("a", "edited", "b", "b", "c", "a"));
  }
}
