package org.orrery.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

class LinePatchTest extends WorkshopTest {
  private static final String TEXT =
      Xml.save(
          IntStream.range(1, 20)
              .mapToObj(id -> Xml.ship(id, "Ship" + id, "<speed>1</speed>"))
              .toArray(String[]::new));
  private static final List<String> NEW_LINES =
      List.of(
          "<speed>2</speed>\n",
          "<!-- é -->\n",
          "\n",
          "<entity type='4'>\n",
          "</entity>\n",
          "<a/>",
          "\r\n",
          "<!--\n");

  @Test
  void anyChangeOfLinesGivesTheWantedBytesAndIsUndone() {
    for (String newline : List.of("\n", "\r\n")) {
      String before = TEXT.replace("\n", newline);
      shop.close();
      Document document = shop.write(SAVE, before).file(SAVE).document();
      for (int seed = 0; seed < 150; seed++) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of(before.split("(?<=\n)")));
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
          int at = random.nextInt(lines.size());
          lines.set(
              at,
              (random.nextBoolean() ? lines.get(at) : "")
                  + NEW_LINES.get(random.nextInt(NEW_LINES.size())));
        }
        byte[] wanted = String.join("", lines).getBytes(UTF_8);

        shop.edit(LinePatch.of(document, wanted)::apply);

        assertThat(document.bytes()).as("seed %s", seed).isEqualTo(wanted);
        assertThat(document.fault() == null)
            .as("seed %s", seed)
            .isEqualTo(Document.of(document.path(), wanted).fault() == null);
        shop.undo();
        assertThat(document.text()).as("seed %s", seed).isEqualTo(before);
      }
    }
  }

  @Test
  void onlyTheChangedEntitiesAreReadAgain() {
    Document document = shop.write(SAVE, TEXT).file(SAVE).document();
    List<Entity> changed = List.of(shop.entity("Ship3"), shop.entity("Ship17"));
    List<ModelChange> changes = new ArrayList<>();
    shop.model().addListener(changes::add);

    shop.edit(
        LinePatch.of(
                document,
                TEXT.replace("Ship3<", "Hawk<").replace("Ship17<", "Crow<").getBytes(UTF_8))
            ::apply);

    assertThat(changed).extracting(Entity::name).containsExactly("Hawk", "Crow");
    assertThat(changes.get(0).altered()).containsExactlyInAnyOrderElementsOf(changed);
    assertThat(changes.get(0).edits()).noneMatch(Change.Reparsed.class::isInstance);
  }
}
