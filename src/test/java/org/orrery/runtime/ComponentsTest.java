package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComponentsTest extends RuntimeTest {
  private static final String CAST =
      save(
          entity("type='10'", "Guard"),
          entity("type='11'", "Pilot"),
          entity("type='13'", "Moon", "<position>0 0 5</position>"));

  @BeforeEach
  void loadCast() throws IOException {
    load(CAST);
  }

  private Values of(String name, String component) {
    return named(name).component(component).orElseThrow().values();
  }

  private static void assertNear(Vector3dc actual, double x, double y, double z) {
    assertThat(actual.distance(x, y, z)).as(actual.toString()).isLessThan(1e-9);
  }

  @Test
  void enoughDamageBringsOnDyingOnceTheDeathSequenceAndOnDead() throws IOException {
    send("OnDamage", 70, "Guard");
    send("OnRegenerate", 500, "Guard");
    assertThat(of("Guard", "Health").number("health")).isEqualTo(100);
    send("OnDamage", 150, "Guard");
    run(30);
    saveAndLoad();
    send("OnDamage", 1, "Guard");
    send("OnChangeAnimation", "run", "Guard");
    run(29);
    assertThat(heard).containsOnlyOnce("OnDying").doesNotContain("OnDead");
    run(1);
    Vector3d rotation = named("Guard").values().vector("rotation");
    saveAndLoad();
    run(30);
    assertThat(heard).containsOnlyOnce("OnDead");
    assertThat(named("Guard").pose().orElseThrow().frame()).isEqualTo(95);
    assertThat(named("Guard").values().vector("rotation")).isEqualTo(rotation);
  }

  @Test
  void withNoDeathSequenceOnDeadFollowsAtOnce() {
    send("OnDamage", 100, "Pilot");
    assertThat(heard).containsExactly("OnDamage", "OnDying", "OnDead");
  }

  @Test
  void aSequenceLoopsAndBlendsIntoTheNext() {
    run(150);
    assertThat(named("Guard").pose().orElseThrow().frame()).isCloseTo(12.5, within(1e-6));
    send("OnChangeAnimation", "run", "Guard");
    run(6);
    GameEntity.Pose pose = named("Guard").pose().orElseThrow();
    assertNear(new Vector3d(pose.frame(), pose.fromFrame(), pose.fromWeight()), 53.5, 12.5, 0.5);
    send("OnChangeAnimation", "fly", "Guard");
    assertThat(game.faults()).containsExactly("'Guard' has no sequence 'fly' to play.");
  }

  @Test
  void keysFlyAShipWithTheCameraBehindIt() {
    game.setKey("d", true);
    run(60);
    game.setKey("d", false);
    game.setKey("W", true);
    run(30);
    run(1);
    assertNear(named("Pilot").values().vector("position"), 3.1, 0, 0);
    assertNear(game.viewpoint().orElseThrow().target(), 7.1, 1, 0);
    assertThat(game.viewpoint().orElseThrow().eye().x()).isCloseTo(-6, within(0.11));
  }

  @Test
  void aProjectileIsAnAnimatedSpriteThatFliesExpiresAndIsNeverSaved() {
    game.setKey("Space", true);
    run(13);
    send("OnFire", null, "Pilot");
    send("OnFire", null, "Pilot");
    List<GameEntity> bolts =
        game.entities().stream().filter(each -> each.className().equals("Sprite")).toList();
    assertThat(bolts).hasSize(2);
    assertNear(bolts.get(0).values().vector("position"), 0, 0, 3);
    assertThat(bolts)
        .extracting(each -> each.pose().orElseThrow().frame())
        .containsExactly(3.0, 1.0);
    assertThat(game.saveText()).doesNotContain("Sprite");
    run(18);
    assertThat(game.entities()).contains(bolts.get(1)).doesNotContain(bolts.get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"OnDying", "OnDead"})
  void aSpawnerLeavesAWreckAsItsEntityDies(String action) throws IOException {
    shop.write(
        "wrecks.entity.xml",
        """
        <entities><entity type="20" class="Entity" extends="11"><components>
          <component class="Spawner"><action>%s</action><cooldown>0</cooldown></component>
        </components></entity></entities>
        """
            .formatted(action));
    descriptors = null;
    load(save(entity("type='20'", "Doomed")));
    send("OnDamage", 100, "Doomed");
    assertThat(game.entities()).hasSize(2);
    send(action, null, "Doomed");
    assertThat(game.entities()).hasSize(2);
  }

  @Test
  void aMoveBeyondWhatAFileHoldsIsAFaultAndTheGameGoesOn() throws IOException {
    send("OnMoveForward", 3e38, "Pilot");
    send("OnMoveForward", 3e38, "Pilot");
    assertThat(game.faults()).singleElement().asString().contains("'Pilot'", "stays");
    saveAndLoad();
    assertThat(named("Pilot").values().vector("position").z).isEqualTo(3e38);
  }

  @Test
  void anOrbitGoesRoundInItsPeriod() {
    run(60);
    assertNear(named("Moon").values().vector("position"), 5, 0, 0);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void aGameThatIsSavedAndLoadedOnTheWayEndsLikeOneThatIsNot(long seed) throws IOException {
    List<String> ends = new ArrayList<>();
    for (boolean interrupted : new boolean[] {false, true}) {
      load(CAST);
      Random random = new Random(seed);
      for (int round = 0; round < 12; round++) {
        send("OnDamage", random.nextDouble() * 20, "Guard");
        send("OnRotateNode", new Vector3d(random.nextDouble(), 7, 0), "Pilot");
        send("OnMoveForward", random.nextDouble(), "Pilot");
        send("OnFire", null, "Pilot");
        run(random.nextInt(40));
        if (interrupted) {
          String saved = game.saveText();
          saveAndLoad();
          assertThat(game.saveText()).isEqualTo(saved);
        }
      }
      ends.add(game.saveText());
    }
    assertThat(ends.get(1)).isEqualTo(ends.get(0)).contains("<age>", "<wait>", "<time>");
    assertThat(shop.codes()).isEmpty();
  }
}
