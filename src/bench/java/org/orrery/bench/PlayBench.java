package org.orrery.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.orrery.runtime.Descriptors;
import org.orrery.runtime.Game;

/** Times a step of scripted entities and of colliders, at two sizes. */
public final class PlayBench {
  private static final String SCHEMA =
      """
      <schema><component name="Walker" script="walker.lua">
        <member name="speed" type="float" default="3"/>
        <member name="walked" type="float" mutable="true"/>
      </component></schema>
      """;

  /** Reads two members, sets one, and moves its entity. */
  private static final String SCRIPT =
      """
      return { update = function(self, dt)
        local step, entity = self.speed * dt, self.entity
        local walked = self.walked + step
        self.walked = walked
        entity.position = entity.position + vec3(math.sin(walked), 0, math.cos(walked)) * step
      end }
      """;

  private PlayBench() {}

  /** Takes a folder for its projects. */
  public static void main(String[] arguments) throws Exception {
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    Files.writeString(folder.resolve("game.schema.xml"), SCHEMA);
    Files.writeString(folder.resolve("walker.lua"), SCRIPT);
    StringBuilder library =
        new StringBuilder("<entities>" + descriptor(1, "<component class='Walker'/>"));
    List<String> shapes = List.of("sphere", "box", "capsule");
    for (int kind = 0; kind < 12; kind++) {
      String collider =
          "<component class='Collider'><shape>%s</shape><extent>1 2 1</extent><solid>%b</solid></component>"
              .formatted(shapes.get(kind % 3), kind % 2 == 0);
      String mover =
          "<component class='Thrust'><speed>5</speed></component><component class='Spin'/>";
      library.append(descriptor(10 + kind, collider + (kind < 6 ? "" : mover)));
    }
    Files.writeString(folder.resolve("game.entity.xml"), library + "</entities>");
    for (int count : new int[] {1000, 10_000}) {
      measure("scripts " + count, folder, count, index -> 1);
      measure(
          "colliders " + 10 * count,
          folder,
          10 * count,
          index -> 10 + index / 10 % 6 + (index % 10 == 0 ? 6 : 0));
    }
  }

  private static String descriptor(int type, String components) {
    return "<entity type='"
        + type
        + "' class='Entity'><components>"
        + components
        + "</components></entity>\n";
  }

  /** Scatters the entities over a square, one to every 16 square units. */
  private static void measure(String name, Path folder, int count, IntUnaryOperator typeOf)
      throws Exception {
    Random random = new Random(1);
    double side = 4 * Math.sqrt(count);
    StringBuilder text = new StringBuilder("<save><entities>\n");
    for (int i = 0; i < count; i++) {
      text.append(
          String.format(
              Locale.ROOT,
              "<entity type='%d'><position>%.2f 0 %.2f</position><rotation>0 %d 0</rotation></entity>%n",
              typeOf.applyAsInt(i),
              side * random.nextDouble(),
              side * random.nextDouble(),
              random.nextInt(360)));
    }
    Path template =
        Files.writeString(folder.resolve("game.newgame.xml"), text + "</entities></save>");
    try (Game game = Game.load(Descriptors.load(folder), template)) {
      Samples steps = new Samples();
      for (int step = -300; step < 300; step++) {
        if (step == 0) {
          steps.clear();
        }
        long start = System.nanoTime();
        game.step();
        steps.add(Samples.millisSince(start));
      }
      if (!game.faults().isEmpty()) {
        throw new IllegalStateException(game.faults().get(0));
      }
      Samples.report(name, steps.median());
      Samples.report(name + " p95", steps.percentile(0.95));
    }
  }
}
