package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays the sample with the keys alone. */
class SampleGameTest {
  private Game game;
  private GameEntity wren;

  @BeforeEach
  void start() throws IOException {
    Path sample = Path.of("resources/sample");
    game = Game.load(Descriptors.load(sample), sample.resolve("new_game.newgame.xml"));
    wren = game.byName("Wren").orElseThrow();
  }

  @AfterEach
  void close() {
    assertThat(game.faults()).isEmpty();
    game.close();
  }

  private String member(String component, String name) {
    return wren.component(component).orElseThrow().values().text(name);
  }

  /** Turns towards a point and then holds a key, until a condition holds or ten seconds pass. */
  private void steer(Vector3d goal, String key, BooleanSupplier done) {
    for (int step = 0; step < 600 && !done.getAsBoolean(); step++) {
      Vector3d local = wren.worldTransform().invert().transformPosition(new Vector3d(goal));
      double angle = Math.toDegrees(Math.atan2(local.x, local.z));
      game.setKey("D", angle > 1);
      game.setKey("A", angle < -1);
      game.setKey(key, Math.abs(angle) <= 2);
      game.step();
    }
    game.setKey(key, false);
  }

  private void flyTo(double x, double z) {
    Vector3d goal = new Vector3d(x, 2, z);
    steer(goal, "W", () -> Motion.worldPosition(wren).distance(goal) < 0.5);
  }

  private Vector3d placeOf(String name) {
    return Motion.worldPosition(game.byName(name).orElseThrow());
  }

  @Test
  void shootingWardenAndTakingItsKeyOpensTheGateAndWins() {
    Vector3d warden = placeOf("Warden");
    steer(
        warden,
        "Space",
        () -> game.entities().stream().anyMatch(each -> each.toString().equals("Key")));
    steer(warden, "W", () -> member("Pilot", "keys").equals("1"));
    steer(placeOf("Still mine"), "Space", () -> game.byName("Still mine").isEmpty());
    steer(placeOf("Gate"), "Space", () -> game.byName("Roving mine").isEmpty());
    steer(placeOf("Gate"), "W", () -> !member("Pilot", "outcome").equals("playing"));
    assertThat(member("Pilot", "outcome")).isEqualTo("won");
    assertThat(member("Health", "health")).isEqualTo("150");
  }

  @Test
  void aMineHurtsAndWithoutTheKeyTheGateIsShut() {
    steer(placeOf("Still mine"), "W", () -> game.byName("Still mine").isEmpty());
    assertThat(member("Health", "health")).isEqualTo("90");
    flyTo(-19, -30.5);
    steer(placeOf("Gate"), "W", () -> false);
    assertThat(member("Pilot", "outcome")).isEqualTo("playing");
    assertThat(Motion.worldPosition(wren).distance(placeOf("Gate"))).isCloseTo(1.6, within(0.05));
  }
}
