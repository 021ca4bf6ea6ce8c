package org.orrery.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.MergeValidator;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.References;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

/** Seeded pairs of edits of a file with many references, merged both whole and as excerpts. */
class ExcerptMergeTest extends WorkshopTest {
  private static final int SHIPS = 90;

  private Random random;
  private String name;

  @ParameterizedTest
  @ValueSource(strings = {SAVE, TEMPLATE})
  void anExcerptMergesAsTheWholeFileDoes(String file) throws Merge.Unreadable {
    name = file;
    long seeds = Long.getLong("seeds", 60);
    int quick = 0;
    for (long seed = 0; seed < seeds; seed++) {
      random = new Random(seed * 7919);
      String base = fleet().replace("\n", seed % 4 == 0 ? "\r\n" : "\n");
      long focus = random.nextLong();
      String theirs = edited(base, focus);
      String ours = edited(base, focus);
      Merge excerpt = excerptMerge(base, theirs);
      if (excerpt != null) {
        quick++;
        Merge whole =
            Merge.of(
                project(),
                new MergeValidator(),
                shop.path(name),
                Formats.named(Path.of(name)),
                base.getBytes(UTF_8),
                ours.getBytes(UTF_8),
                theirs.getBytes(UTF_8));
        assertThat(new String(excerpt.bytes(), UTF_8))
            .as("seed %s", seed)
            .isEqualTo(new String(whole.bytes(), UTF_8));
        assertThat(whole.conflicts()).as("seed %s", seed).isEmpty();
        assertThat(whole.notes()).as("seed %s", seed).isEmpty();
      }
    }
    assertThat(quick).isGreaterThan((int) seeds / 3);
  }

  @Test
  void aNewReferenceFollowsTheOtherSidesRenameFarAway() {
    name = TEMPLATE;
    random = new Random(1);
    String base = fleet();
    open(base);
    shop.edit(
        edit -> MemberEdits.set(edit, shop.entity("Ship3"), MemberPath.of("target"), "Ship77"));

    Merge merge = excerptMerge(base, base.replace(">Ship77<", ">Osprey<"));

    assertThat(new String(merge.bytes(), UTF_8))
        .isEqualTo(shop.text(name).replace(">Ship77<", ">Osprey<"));
  }

  private MergeContext project() {
    return MergeContext.of(shop.model(), Formats::of);
  }

  private Merge excerptMerge(String base, String theirs) {
    return ExcerptMerge.of(
        project(),
        new MergeValidator(),
        shop.model().file(shop.path(name)),
        base.getBytes(UTF_8),
        theirs.getBytes(UTF_8));
  }

  /** Three docks of ships, of which some share a name and some refer to another. */
  private String fleet() {
    StringBuilder text = new StringBuilder("<save>\n  <entities>\n");
    for (int i = 0; i < SHIPS; i++) {
      if (i % 30 == 0) {
        text.append(
            "    <entity type=\"3\" id=\"%s\">\n      <name>Dock%s</name>\n      <entities>\n"
                .formatted(500 + i, i));
      }
      int target = random.nextInt(SHIPS);
      text.append(i % 7 == 0 ? "        <!-- old -->\n" : "")
          .append("        <entity type=\"4\" id=\"%s\">\n".formatted(i + 1))
          .append("          <name>%s</name>\n".formatted(i % 10 == 0 ? "Tug" : "Ship" + i))
          .append("          <position>%s 0 0</position>\n".formatted(i))
          .append(
              i % 5 != 1 || target % 10 == 0
                  ? ""
                  : "          <target>%s</target>\n"
                      .formatted(name.equals(SAVE) ? target + 1 : "Ship" + target))
          .append("        </entity>\n")
          .append(i % 30 == 29 ? "      </entities>\n    </entity>\n" : "");
    }
    return (text + "  </entities>\n</save>\n")
        .replaceAll(name.equals(SAVE) ? "^$" : " id=\"\\d+\"", "");
  }

  private void open(String text) {
    shop.close();
    shop = Workshop.withShips(folder).write(name, text);
  }

  /** Both sides edit the same few entities, so that their edits often concern each other. */
  private String edited(String base, long focus) {
    open(base);
    List<Entity> all =
        shop.model().file(shop.path(name)).entities().stream().filter(Entity::isInstance).toList();
    List<Entity> few = new Random(focus).ints(7, 0, all.size()).mapToObj(all::get).toList();
    for (int step = 0; step < 2; step++) {
      Entity entity = few.get(random.nextInt(few.size()));
      Entity other = few.get(random.nextInt(few.size()));
      String before = shop.text(name);
      try {
        if (entity.isLive() && other.isLive()) {
          shop.edit(edit -> change(edit, entity, other));
        }
      } catch (Refusal refused) {
        assertThat(shop.text(name)).isEqualTo(before);
      }
    }
    return shop.text(name);
  }

  private void change(Transaction edit, Entity entity, Entity other) {
    switch (random.nextInt(7)) {
      case 0 -> TreeEdits.delete(edit, List.of(entity));
      case 1 ->
          TreeEdits.move(
              edit,
              List.of(entity),
              random.nextBoolean() ? Place.before(other) : Place.lastIn(other));
      case 2 ->
          CopyEdits.paste(
              edit,
              "<entity type='4'><name>Ship" + random.nextInt(2 * SHIPS) + "</name></entity>",
              Place.before(other));
      case 3 -> TreeEdits.rename(edit, entity, "Ship" + random.nextInt(2 * SHIPS));
      case 4 -> {
        String text = References.textFor(entity, other);
        if (text != null && entity.classDef().name().equals("Ship")) {
          MemberEdits.set(edit, entity, MemberPath.of("target"), text);
        }
      }
      default ->
          MemberEdits.set(edit, entity, MemberPath.POSITION, "1 " + random.nextInt(99) + " 1");
    }
  }

  @Test
  void aRuleThatFollowsReferencesNeedsTheWholeMerge() {
    name = SAVE;
    random = new Random(1);
    String base = fleet();
    String theirs = base.replace(">Ship77<", ">Osprey<");
    open(base);
    assertThat(excerptMerge(base, theirs)).isNotNull();

    shop.write(
            "rules.schema.xml",
            "<schema><rule class='Ship' check='target.target.speed != 9'/></schema>")
        .close();

    assertThat(excerptMerge(base, theirs)).isNull();
  }
}
