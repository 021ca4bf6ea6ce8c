package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;
import static org.orrery.testing.Xml.worlds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GameTest extends RuntimeTest {
  private final List<String> story = new ArrayList<>();
  private Consumer<GameEntity> onUpdate = entity -> {};

  private class Told extends GameEntity {
    private void tell(String step) {
      story.add(step + " " + name());
    }

    @Override
    protected void init() {
      story.add("init " + values().text("hold"));
    }

    @Override
    protected void load() {
      tell("load");
      if (name().equals("Bad")) {
        throw new IllegalStateException("no hull");
      }
    }

    @Override
    protected void postLoad() {
      tell("post" + values().entity("target").map(GameEntity::name).orElse(""));
    }

    @Override
    protected void activate() {
      tell("on");
    }

    @Override
    protected void update(double seconds) {
      tell("update");
      onUpdate.accept(this);
    }

    @Override
    protected void save() {
      tell("save");
    }

    @Override
    protected void deactivate() {
      tell("off");
    }

    @Override
    protected void dispose() {
      tell("dispose");
    }
  }

  private void loadTold(String template) throws IOException {
    descriptors().registerClass("StaticMesh", Told::new);
    load(template);
  }

  @Test
  void eachStepOfTheLifecyclePassesDownToTheChildren() throws IOException {
    loadTold(save(ship("A", target("B"), ship("B")), group("Plain")));
    game.step();
    game.saveText();
    assertThat(named("Plain").getClass()).isEqualTo(GameEntity.class);
    game.close();
    assertThat(String.join(", ", story))
        .isEqualTo(
            "init 20, load A, init 20, load B, postB A, post B, on A, on B, update A, update B, save A, save B, off B, off A, dispose B, dispose A");
    assertThat(descriptors.all()).extracting(Descriptor::label).startsWith("Galaxy", "Nebula");
  }

  @Test
  void anEntityThatCannotBeLoadedIsReportedWithAllThatWentWithIt() throws IOException {
    loadTold(
        save(
            entity("type='77'", "Dock", ship("A", ship("B"))),
            ship("Bad", ship("C")),
            ship("Good", target("A"), "<speed>fast</speed>")));
    assertThat(game.faults())
        .map(fault -> fault.replaceFirst("GameTest.java:\\d+", "GameTest.java"))
        .containsExactly(
            "'Dock' cannot be loaded: no library defines type 77. With it went 'A', 'B'.",
            "'Bad' cannot be loaded: java.lang.IllegalStateException: no hull, at org.orrery.runtime.GameTest$Told.load(GameTest.java). With it went 'C'.",
            "The speed of 'Good' is not a number, so it keeps its descriptor's.",
            "The target of 'Good' is 'A', which leads to no one entity.");
    assertThat(game.entities()).extracting(GameEntity::name).containsExactly("Good");
    shop.write("bad.entity.xml", "<entities>\n<a></entities>");
    assertThatThrownBy(() -> Descriptors.load(folder))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("bad.entity.xml:2:4");
  }

  @Test
  void spawningAndEndingDuringAnUpdateTakeEffectAfterTheStep() throws IOException {
    loadTold(save(ship("A", target("B")), ship("B", ship("C"))));
    GameEntity doomed = named("B");
    story.clear();
    onUpdate =
        entity -> {
          doomed.end();
          entity
              .game()
              .spawn(5, new Vector3d(1, 2, 3), new Vector3d(), new Vector3d(2))
              .values()
              .set("name", "New");
          assertThat(game.byId(2)).contains(doomed);
        };
    game.step();
    assertThat(story)
        .containsSubsequence("update A", "on ", "off C", "dispose B")
        .doesNotContain("update B", "update New");
    assertThat(game.byId(2)).isEmpty();
    assertThat(named("A").values().entity("target")).isEmpty();
    assertThat(game.byId(4).orElseThrow().worldTransform().transformPosition(new Vector3d(1, 0, 0)))
        .isEqualTo(new Vector3d(3, 2, 3));
  }

  @Test
  void aValueOfTheWrongTypeOrAConstantIsRefused() throws IOException {
    load(save(ship("A")));
    Values values = named("A").values();
    assertThatThrownBy(() -> values.set("hold", 1)).hasMessage("hold is constant.");
    assertThatThrownBy(() -> values.set("speed", Double.NaN))
        .hasMessageContaining("must be a number");
    assertThatThrownBy(() -> values.set("target", "B")).hasMessageContaining("must be an entity");
    values.set("score", "<3>");
    saveAndLoad();
    assertThat(named("A").values().text("score")).isEqualTo("<3>");
  }

  @Test
  void switchingWorldsDeactivatesOneAndATransferKeepsTheIdAndReferences() throws IOException {
    loadTold(worlds(ship("Flag", target("A")), "home", ship("A"), "away", ship("B")));
    GameEntity first = named("A");
    story.clear();
    game.switchWorld("away");
    game.step();
    assertThat(story).containsExactly("off A", "on B", "update Flag", "update B");
    assertThat(game.byId(first.id())).isEmpty();
    game.transfer(first, "away");
    saveAndLoad();
    assertThat(game.world()).contains("away");
    assertThat(game.entities()).extracting(GameEntity::name).containsExactly("Flag", "B", "A");
    assertThat(named("Flag").values().entity("target").orElseThrow().id()).isEqualTo(first.id());
  }

  @Test
  void aGalaxyActivatesOnlyItsActiveSystem() throws IOException {
    load(
        save(
            entity(
                "type='1'",
                "Main",
                "<active_system>One</active_system>",
                entity("type='2'", "One"),
                entity("type='2'", "Two", ship("A")))));
    assertThat(named("A").isActive()).isFalse();
    named("Main").values().set("active_system", named("Two"));
    game.step();
    assertThat(game.entities())
        .filteredOn(GameEntity::isActive)
        .extracting(GameEntity::name)
        .containsExactly("Main", "Two", "A");
  }

  @Test
  void partsAreChildrenThatPlayButAreNotSaved() throws IOException {
    shop.write("b.entity.xml", CARRIER)
        .write(
            GROUP, parts(part("hull", ""), part("radar", "hull", "10", "Spin.rate vec3 0 60 0")));
    load(save(entity("type='9'", "A")));
    run(60);
    assertThat(named("A").child("radar").orElseThrow().values().vector("rotation").y)
        .isCloseTo(60, within(1e-9));
    assertThat(game.saveText()).doesNotContain("radar");
  }

  @Test
  void aSaveKeepsWhatTheRuntimeDoesNotUnderstandAndHandsNoIdOutTwice() throws IOException {
    load(
        save(
                entity(
                    "type='4' team='red'",
                    "A",
                    "<gear><slot n='1'/></gear>",
                    "<speed unit='kn'>3</speed>"),
                ship("B"))
            .replace("<save>", "<game v='2'><seed>7</seed>")
            .replace("</save>", "</game>"));
    named("B").end();
    saveAndLoad();
    assertThat(game.saveText())
        .contains(
            "<game v=\"2\"",
            "<seed>7</seed>",
            "team=\"red\"",
            "<gear><slot n='1'/></gear>",
            "<speed unit=\"kn\">3</speed>")
        .doesNotContain(">B<");
    assertThat(game.spawn(4, new Vector3d(), new Vector3d(), new Vector3d(1)).id()).isEqualTo(3);
  }

  @Test
  void advanceTakesWholeStepsAndKeepsTheRest() throws IOException {
    load(save());
    IntStream.range(0, 100).forEach(frame -> game.advance(0.01));
    assertThat(game.time()).isEqualTo(1);
    game.advance(60);
    assertThat(game.time()).isEqualTo(1.25);
  }
}
