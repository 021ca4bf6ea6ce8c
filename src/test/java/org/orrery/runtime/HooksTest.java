package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game's own classes may fail, and may call back into the game from any step of their lives. */
class HooksTest extends RuntimeTest {
  private static final String WORLDS =
      "<save active_world='a'><worlds>"
          + "<world name='a'><entities><entity type='20'><name>X</name></entity><entity type='10'><name>A</name></entity></entities></world>"
          + "<world name='b'><entities><entity type='10'><name>B</name></entity></entities></world></worlds></save>";

  private final Map<String, Consumer<GameEntity>> hooks = new HashMap<>();
  private final List<String> calls = new ArrayList<>();

  private final class Probe extends GameEntity {
    private void call(String hook) {
      calls.add(hook + " " + name());
      Optional.ofNullable(hooks.remove(hook)).ifPresent(once -> once.accept(this));
    }

    @Override
    protected void init() {
      call("init");
    }

    @Override
    protected void load() {
      call("load");
    }

    @Override
    protected void postLoad() {
      call("postLoad");
    }

    @Override
    protected void activate() {
      call("activate");
    }

    @Override
    protected void update(double seconds) {
      call("update");
    }

    @Override
    protected void deactivate() {
      call("deactivate");
    }

    @Override
    protected void save() {
      call("save");
    }

    @Override
    protected void dispose() {
      call("dispose");
    }
  }

  @BeforeEach
  void register() throws IOException {
    shop.write(
            "probe.entity.xml",
            "<entities><entity type='20' class='Probe'/><entity type='21' class='Entity'><group>g.ent</group></entity></entities>")
        .write("g.ent", "<group><entity name='hull' parent='' type='Entity'/></group>");
    descriptors().registerClass("Probe", Probe::new);
  }

  private void failIn(String... names) {
    for (String name : names) {
      hooks.put(
          name,
          entity -> {
            throw new IllegalStateException("No " + name + ".");
          });
    }
  }

  private GameEntity probe(String name) {
    GameEntity made = descriptors.create(20);
    made.values().set("name", name);
    return made;
  }

  @ParameterizedTest
  @ValueSource(strings = {"init", "load", "postLoad", "activate"})
  void oneThatFailsIsLeftOutAndTheOthersKeepTheirIds(String hook) throws IOException {
    failIn(hook, "dispose");
    load(WORLDS);
    run(1);
    assertThat(game.entities())
        .extracting(GameEntity::name, GameEntity::id)
        .containsExactly(tuple("A", 2L));
    assertThat(game.faults())
        .anyMatch(fault -> fault.contains("'X'") && fault.contains("No " + hook + ", at "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"load", "postLoad"})
  void oneThatFailsAsItIsAddedIsNotSaved(String hook) throws IOException {
    load(WORLDS);
    String before = game.saveText();
    failIn(hook);
    assertThatThrownBy(() -> game.add(probe("Y"), null)).hasMessage("No " + hook + ".");
    assertThat(game.saveText().replace(" next_id=\"5\"", "")).isEqualTo(before);
  }

  @Test
  void thoseThatHaveEndedGoEvenIfAnUpdateFails() throws IOException {
    load(WORLDS);
    named("A").end();
    failIn("update");
    assertThatThrownBy(game::step).hasMessage("No update.");
    assertThat(game.byName("A")).isEmpty();
  }

  @Test
  void oneAddedDuringALoadJoinsTheWorldAndIsPostLoadedOnceAllExist() throws IOException {
    hooks.put("load", entity -> entity.game().add(probe("Y"), null));
    load(WORLDS);
    assertThat(calls)
        .containsSubsequence("load Y", "postLoad X", "postLoad Y", "activate Y")
        .containsOnlyOnce("activate Y");
    hooks.put("load", entity -> game.add(probe("Child"), entity));
    game.add(probe("Z"), null);
    assertThat(calls).containsOnlyOnce("postLoad Child", "activate Child");
    game.switchWorld("b");
    assertThat(game.entities()).extracting(GameEntity::name).containsExactly("B");
  }

  @ParameterizedTest
  @ValueSource(strings = {"load", "postLoad", "activate"})
  void aSwitchOfWorldWaitsForTheLoad(String hook) throws IOException {
    hooks.put(hook, entity -> entity.game().switchWorld("b"));
    load(WORLDS);
    assertThat(calls).containsSubsequence("activate X", "deactivate X");
    assertThat(game.entities())
        .singleElement()
        .matches(each -> each.isActive() && each.name().equals("B"));
  }

  @Test
  void aSwitchBackWaitsForTheFirst() throws IOException {
    load(WORLDS);
    hooks.put("deactivate", entity -> game.switchWorld("a"));
    game.switchWorld("b");
    assertThat(game.entities()).hasSize(2).allMatch(GameEntity::isActive);
  }

  @Test
  void aClosedGameHasDisposedAllAndCannotOverwriteASave() throws IOException {
    load(WORLDS);
    hooks.put("dispose", entity -> game.add(probe("Late"), null));
    game.close();
    assertThat(calls).contains("dispose Late");
    assertThatThrownBy(() -> game.save(folder.resolve("late.save.xml")))
        .hasMessage("The game is closed.");
    assertThatThrownBy(game::step).hasMessage("The game is closed.");
  }

  @Test
  void whatASaveCannotHoldIsRefusedOrReported() throws IOException {
    load(save(entity("type='20'", "X"), entity("type='21'", "Owner")));
    Values values = named("X").values();
    assertThatThrownBy(() -> values.set("thing", new Object())).hasMessageContaining("cannot save");
    assertThatThrownBy(() -> values.set("name", List.of("a", "b")))
        .hasMessageContaining("not a list");
    GameEntity hull = named("Owner").child("hull").orElseThrow();
    values.set("friend", named("Owner"));
    values.set("aim", hull);
    game.add(probe("Rider"), hull);
    game.saveText();
    assertThat(game.faults())
        .containsExactly(
            "'Rider' is under the part 'hull', so it is not saved.",
            "The aim of 'X' is a part, which has no id, so it is saved empty.");
    assertThat(game.isNew()).isTrue();
    saveAndLoad();
    assertThat(game.isNew()).isFalse();
    assertThat(named("X").values().entity("friend")).contains(named("Owner"));
  }

  @Test
  void aTransferredChildStaysWhereItIs() throws IOException {
    load(WORLDS);
    GameEntity child = probe("Child");
    named("X").values().set("position", "5 0 0");
    named("X").values().set("rotation", "0 30 0");
    child.values().set("position", "0 0 2");
    game.add(child, named("X"));
    Matrix4d before = child.worldTransform();
    game.transfer(child, null);
    assertThat(child.parent()).isEmpty();
    assertThat(child.worldTransform().equals(before, 1e-9)).isTrue();
  }

  @Test
  void aLongChainThroughDifferentEntitiesIsNoLoop() throws IOException {
    load(WORLDS);
    GameEntity last = null;
    for (int i = 0; i < 300; i++) {
      GameEntity next = last;
      last = probe("P" + i);
      game.add(last, null);
      if (next != null) {
        game.actions()
            .connect("Boom", last, action -> game.actions().send("Boom", null, null, next));
      }
    }
    game.actions().send("Boom", null, null, last);
    assertThat(heard).hasSize(300);
    assertThat(game.faults()).isEmpty();
  }

  @Test
  void aFrameOfNoKnownLengthDoesNotStopTheClock() throws IOException {
    load(WORLDS);
    game.advance(Double.NaN);
    game.advance(0.1);
    assertThat(game.time()).isEqualTo(0.1);
  }
}
