package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Problem;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Members;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.project.Project;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;
import org.orrery.xml.Position;

/** Seeded runs of random edits, each checked against a project opened afresh. */
class EditPropertiesTest extends WorkshopTest {
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 120));
  }

  @BeforeEach
  void writeFiles() {
    writeUntidyFiles(shop);
  }

  static void writeUntidyFiles(Workshop shop) {
    String galaxy =
        entity(
            "type='1' class='Galaxy'",
            "Main",
            "<active_system>B</active_system> <!-- home -->",
            entity("type='2'", "A", ship("Gun", "<speed>1.50</speed>")),
            entity("type='2'", "B", group("", ship("Gun", target("A/Gun")))));
    shop.write("b.entity.xml", CARRIER)
        .write(
            GROUP,
            Xml.parts(
                Xml.part("Gun", "A", "4", "hold int 1"),
                Xml.part("A", ""),
                Xml.part("B", "A", "Ship", "position vec3 1 1 1"),
                Xml.part("7", "B")))
        .write(
            "game.newgame.xml",
            ("<!-- top -->\n"
                    + save(
                        galaxy,
                        "<!-- loose -->\n"
                            + ship("Foe", target("Main"))
                            + entity("type='9'", "Big")))
                .replace("  ", "\t")
                .replace("\n", "\r\n"))
        .write(
            "game.save.xml",
            "<save active_world='w'><entities>"
                + ship(1, "A", target(3), "<x a=1>R & D</x>", ship(2, "Gun"))
                + "</entities><worlds>"
                + "<world name='w'><entities>"
                + ship(3, "B", target(4))
                + "</entities></world>"
                + "<world name='v'><entities>"
                + ship(4, "Gun", target("A"))
                + "</entities></world></worlds></save>");
  }

  private Map<String, String> texts() {
    return shop.texts();
  }

  private void editAtRandom(long seed) {
    RandomEdits edits = new RandomEdits(seed, shop.project());
    for (int step = 0; step < 25; step++) {
      Map<String, String> before = texts();
      try {
        shop.edit(edits::make);
      } catch (Refusal refused) {
        assertThat(texts()).isEqualTo(before);
      }
    }
    // A text that does not parse shows its last good tree, which a fresh open cannot know.
    shop.edit(edits::mendTexts);
  }

  /** Everything that is kept up to date edit by edit: entities, members, problems and the scene. */
  private static List<String> state(Workshop shop, EntitySceneBinding scene) {
    List<String> lines = new ArrayList<>();
    for (EntityFile file : shop.project().model().files()) {
      lines.add(
          file.document().fileName()
              + " "
              + file.size()
              + " "
              + file.worlds().stream().map(file::sizeOf).toList());
      for (Entity entity : file.root().subtree()) {
        lines.add(
            entity.titlePath()
                + Members.withInferredTypes(entity).stream()
                    .map(
                        each ->
                            each.path()
                                + " "
                                + each.def().type()
                                + each.def().flags()
                                + each.values())
                    .toList());
        scene
            .nodesAndPartsOf(List.of(entity))
            .forEach(node -> lines.add(node.look() + " at " + node.worldPosition()));
      }
    }
    Function<Problem, Position> positions = Problem.positions(shop.problems());
    shop.problems().stream()
        .map(each -> each.document().fileName() + positions.apply(each) + each.message())
        .sorted()
        .forEach(lines::add);
    return lines;
  }

  private static EntitySceneBinding activate(Workshop shop) {
    Project project = shop.project();
    EntitySceneBinding scene =
        new EntitySceneBinding(
            shop.file("game.newgame.xml").root(),
            new Appearances(project.locator(), project.assets()));
    project.model().addListener(scene::apply);
    return scene;
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyRunOfEditsAgreesWithAFreshOpenAndUndoneRestoresTheBytes(long seed) {
    Map<String, String> original = texts();
    EntitySceneBinding scene = activate(shop);
    List<String> atFirst = state(shop, scene);
    editAtRandom(seed);
    Map<String, String> edited = texts();
    shop.save();
    try (Workshop fresh = new Workshop(folder)) {
      assertThat(state(shop, scene)).containsExactlyElementsOf(state(fresh, activate(fresh)));
    }
    History history = shop.project().history();
    while (history.undoName() != null) {
      history.undo();
    }
    assertThat(texts()).isEqualTo(original);
    assertThat(state(shop, scene)).containsExactlyElementsOf(atFirst);
    while (history.redoName() != null) {
      history.redo();
    }
    assertThat(texts()).isEqualTo(edited);
  }
}
