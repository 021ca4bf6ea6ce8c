package org.orrery.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Problem;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ClipboardXml;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.SchemalessMemberEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

/**
 * Seeded runs of random edits to a scene and to plain XML, each checked against a project opened
 * afresh.
 */
class ForeignEditPropertiesTest extends WorkshopTest {
  private static final List<String> VALUES =
      List.of("", "1", "2.5", "1 2 3", "true", "a & <b>", "\"q'", "#102030", "(1,2)", "x.png");
  private static final List<String> NAMES =
      List.of(
          "name",
          "@name",
          "@value",
          "li",
          "stats.li",
          "a.@b",
          "(text)",
          "two words",
          "Name",
          "UserData.x",
          "Material2.Type",
          "entities",
          "world");

  private Random random;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 60));
  }

  private <T> T any(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private void change(Transaction edit) {
    EntityFile file = shop.file(any(List.of(PlainXmlTest.FILE, IrrSceneTest.FILE)));
    List<Entity> all = file.root().subtree();
    Entity entity = any(all);
    Entity other = any(all);
    Place place =
        other.isMovable() && random.nextBoolean() ? Place.before(other) : Place.lastIn(other);
    List<MemberPath> paths = new ArrayList<>(Fields.paths(entity));
    paths.add(Fields.pathOf(entity, any(NAMES)));
    MemberPath path = any(paths);
    boolean arrangeable = SchemalessMemberEdits.isArrangeable(entity, path);
    switch (random.nextInt(12)) {
      case 0 -> CopyEdits.duplicate(edit, List.of(entity));
      case 1 -> TreeEdits.delete(edit, List.of(entity));
      case 2 -> WorldTransforms.move(edit, TreeEdits.outermost(List.of(entity)), place);
      case 3 -> CopyEdits.paste(edit, ClipboardXml.copy(List.of(entity)), place);
      case 4 -> MemberEdits.reset(edit, entity, path);
      case 5 -> MemberEdits.set(edit, entity, path, List.of(any(VALUES), any(VALUES)));
      case 6 -> TreeEdits.rename(edit, entity, any(NAMES));
      case 7 ->
          edit.replaceText(
              file.document(),
              file.document()
                  .text()
                  .replace(
                      any(List.of("speed", "drops", "Crate", "cube", "materials", "level")),
                      any(List.of("li", "stats", "Monster"))));
      case 8 -> {
        if (arrangeable) {
          new SchemalessMemberEdits(edit, entity).shift(path, random.nextBoolean());
        }
      }
      case 9 -> {
        if (arrangeable) {
          new SchemalessMemberEdits(edit, entity)
              .rename(new SchemalessMemberEdits(edit, entity).duplicate(path), any(NAMES));
        }
      }
      default -> MemberEdits.set(edit, entity, path, any(VALUES));
    }
  }

  private static List<String> state(Workshop shop) {
    List<String> lines = new ArrayList<>();
    for (String name : List.of(PlainXmlTest.FILE, IrrSceneTest.FILE)) {
      lines.add(name + shop.file(name).size());
      shop.file(name)
          .root()
          .walk(
              entity ->
                  lines.add(
                      entity.titlePath()
                          + entity.classDef().name()
                          + entity.isValue()
                          + Members.all(entity).stream()
                              .map(
                                  each ->
                                      each.path()
                                          + " "
                                          + each.def().type()
                                          + each.def().choices()
                                          + each.values())
                              .toList()));
    }
    shop.problems().stream().map(Problem::message).sorted().forEach(lines::add);
    return lines;
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyRunOfEditsAgreesWithAFreshOpenAndUndoneRestoresTheBytes(long seed) {
    random = new Random(seed);
    shop.write(PlainXmlTest.FILE, PlainXmlTest.MONSTERS)
        .write(IrrSceneTest.FILE, IrrSceneTest.SCENE);
    Map<String, String> original = shop.texts();
    List<String> atFirst = state(shop);
    for (int step = 0; step < 25; step++) {
      Map<String, String> before = shop.texts();
      try {
        shop.edit(this::change);
      } catch (Refusal refused) {
        assertThat(shop.texts()).isEqualTo(before);
      }
      state(shop);
    }
    shop.save();
    try (Workshop fresh = new Workshop(folder)) {
      assertThat(state(shop)).containsExactlyElementsOf(state(fresh));
    }
    while (shop.project().history().undoName() != null) {
      shop.undo();
    }
    assertThat(shop.texts()).isEqualTo(original);
    assertThat(state(shop)).containsExactlyElementsOf(atFirst);
  }
}
