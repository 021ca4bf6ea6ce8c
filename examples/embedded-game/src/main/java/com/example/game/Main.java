package com.example.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.orrery.runtime.Descriptors;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;

/** Flies a ship, shoots a sentinel, saves, and loads the save. */
public final class Main {
  private Main() {}

  /** Takes the sample's folder, and the save to write. */
  public static void main(String[] args) throws IOException {
    Path project = Path.of(args[0]);
    Path save = Path.of(args[1]);
    // Scripts print to standard error. With one stream, their lines and the game's stay in order.
    System.setErr(System.out);

    Descriptors descriptors =
        Descriptors.load(project)
            .registerClass("Ship", Ship::new)
            .registerComponent("Health", ArmouredHealth::new);

    try (Game game = Game.load(descriptors, project.resolve("new_game.newgame.xml"))) {
      report("New game", game);
      fly(game);
      shoot(game, game.byName("Warden").orElseThrow());
      game.save(save);
      report("Saved", game);
    }
    try (Game game = Game.load(descriptors, save)) {
      report("Loaded", game);
    }
  }

  private static void fly(Game game) {
    game.setKey("W", true);
    play(game, 2);
    game.setKey("W", false);
  }

  private static void shoot(Game game, GameEntity target) {
    game.actions()
        .connect(
            "OnDead",
            target,
            action -> {
              print("%s is dead after %.1f s", target.name(), action.time());
              target.end();
            });
    while (!target.hasEnded() && game.time() < 60) {
      game.actions().send("OnDamage", 30.0, null, target);
      play(game, 0.5);
    }
  }

  /** Stands in for a frame loop, which would call {@link Game#advance} and then draw. */
  private static void play(Game game, double seconds) {
    for (long i = Math.round(seconds / Game.STEP); i > 0; i--) {
      game.step();
    }
  }

  private static void report(String when, Game game) {
    Ship wren = (Ship) game.byName("Wren").orElseThrow();
    Vector3d at = wren.values().vector("position");
    String warden =
        game.byName("Warden")
            .flatMap(entity -> entity.component(ArmouredHealth.class))
            .map(health -> "has " + Math.round(health.left()) + " health")
            .orElse("is gone");
    print(
        "%s: Wren is at %.1f %.1f %.1f, has flown %.0f and has %.2f fuel. Warden %s.",
        when, at.x, at.y, at.z, wren.flown(), wren.values().number("fuel"), warden);
    game.faults().forEach(fault -> print("Fault: %s", fault));
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
