package org.orrery.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.orrery.document.History;
import org.orrery.edit.Calculation;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NumberEdit;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.ui.context.EditorContext;

/**
 * Times balancing 10,000 descriptors in the window's table, with and without five formulas and five
 * rules.
 */
public final class BalanceBench {
  static final int DESCRIPTORS = 10_000;
  static final int WEAPONS = 500;

  /** Each figure, with its limit in milliseconds. */
  static final List<Map.Entry<String, Integer>> FIGURES =
      List.of(
          Map.entry("edit", 16),
          Map.entry("slow edit", 16),
          Map.entry("edit a weapon", 16),
          Map.entry("filter", 500),
          Map.entry("preview all", 500),
          Map.entry("change all", 500));

  private static final int EDITS = 40;
  private static final int RUNS = 9;
  private static final MemberPath HEALTH = new MemberPath("Health", "max_health");

  /** Whether the project has formulas and rules. */
  enum Kind {
    PLAIN,
    FORMULAS
  }

  private BalanceBench() {}

  /**
   * Monsters come in families of four, of which two inherit their health. Each wields one of the
   * weapons.
   */
  static void write(Path folder, Kind kind) throws IOException {
    String formulas =
        """
        <member name="dps" type="float" formula="wields.damage / wields.cooldown"/>
        <member name="toughness" type="float" formula="Health.max_health * (1 + armor / 100)"/>
        <member name="threat" type="int" formula="dps * toughness / 10"/>
        <member name="reward" type="int" formula="if(contains(tags, 'undead'), 2, 1) * level * 5"/>
        <member name="bargain" type="bool" formula="reward > threat"/>
        """;
    String rules =
        """
        <rule class="Monster" check="Health.max_health &lt;= 500 * level"/>
        <rule class="Monster" check="dps > 0"/>
        <rule class="Monster" check="threat &lt; 100000"/>
        <rule class="Monster" check="count(tags) > 0"/>
        <rule class="Monster" check="armor &lt;= 90 || level > 5"/>
        """;
    StringBuilder library = new StringBuilder("<entities>\n");
    for (int type = 1; type <= DESCRIPTORS; type++) {
      String health =
          "<components><component class=\"Health\"><max_health>%d</max_health></component></components>"
              .formatted(20 + type % 200);
      library.append(
          type <= WEAPONS
              ? "<entity type=\"%1$d\" class=\"Weapon\" label=\"Weapon %1$d\"><damage>%2$d</damage><cooldown>1.%3$d</cooldown></entity>\n"
                  .formatted(type, 1 + type % 40, type % 10)
              : "<entity type=\"%1$d\" %2$s label=\"Monster %1$d\"><level>%3$d</level><armor>%4$d</armor><wields>%5$d</wields><tags>%6$s</tags>%7$s</entity>\n"
                  .formatted(
                      type,
                      type % 4 == 1 ? "class=\"Monster\"" : "extends=\"" + (type - 1) + "\"",
                      1 + type % 9,
                      type % 60,
                      1 + type % WEAPONS,
                      type % 3 == 0 ? "undead" : "beast",
                      type % 2 == 1 ? health : ""));
    }
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("game.entity.xml"), library + "</entities>\n");
    Files.writeString(
        folder.resolve("game.schema.xml"),
        """
        <schema>
        <class name="Weapon"><member name="damage" type="float"/><member name="cooldown" type="float"/></class>
        <class name="Monster">
        <member name="level" type="int"/><member name="armor" type="int"/><member name="tags" list="true"/>
        <member name="wields" type="descriptor" class="Weapon"/>
        %s</class>
        %s</schema>
        """
            .formatted(kind == Kind.FORMULAS ? formulas : "", kind == Kind.FORMULAS ? rules : ""));
  }

  /** Takes the project's folder. */
  public static void main(String[] arguments) throws InterruptedException, IOException {
    BenchWindow.run(Path.of(arguments[0]), BalanceBench::measure);
  }

  private static void measure(BenchWindow window) throws InterruptedException {
    EditorContext context = window.context();
    History history = context.workspace().history();
    List<Entity> all = WindowDriver.read(() -> context.model().catalog().descriptors());
    List<Entity> monsters = all.subList(WEAPONS, all.size());
    WindowDriver driver = new WindowDriver(window.scene(), System::nanoTime);
    driver.time(() -> context.workspace().reveal(monsters.get(0), null));
    driver.time(() -> driver.choose("Table"));
    WindowDriver.awaitIdle(500);
    Map<String, Samples> figures = new LinkedHashMap<>();
    Function<String, Samples> figure =
        name -> figures.computeIfAbsent(name, absent -> new Samples());
    for (int run = -EDITS; run < EDITS; run++) {
      String value = String.valueOf(100 + run);
      if (run == 0) {
        figures.clear();
      }
      figure
          .apply("edit")
          .add(
              driver.time(
                  () ->
                      history.run(
                          "Set", edit -> MemberEdits.set(edit, monsters.get(0), HEALTH, value))));
      figure
          .apply("edit a weapon")
          .add(
              driver.time(
                  () ->
                      history.run(
                          "Set",
                          edit ->
                              MemberEdits.set(edit, all.get(1), MemberPath.of("damage"), value))));
    }
    for (int run = 0; run < RUNS; run++) {
      String condition =
          "level > "
              + run
              + " && contains(tags, \"undead\") && Health.max_health * wields.damage > 100";
      figure.apply("filter").add(driver.time(() -> filter(window, condition)));
      driver.time(() -> filter(window, ""));
      Supplier<NumberEdit> raise =
          () ->
              new NumberEdit(
                  monsters,
                  HEALTH,
                  NumberEdit.ALL,
                  NumberEdit.ALL,
                  Objects.requireNonNull(Calculation.of("*=1.15")));
      figure.apply("preview all").add(driver.time(() -> history.dryRun(raise.get()::preview)));
      figure.apply("change all").add(driver.time(() -> history.call("Raise", raise.get()::apply)));
      driver.time(history::undo);
    }
    figures.forEach((name, samples) -> Samples.report(name, samples.median()));
    Samples.report("slow edit", figure.apply("edit").percentile(0.95));
  }

  private static void filter(BenchWindow window, String text) {
    TextField field = (TextField) window.scene().lookup("#table-filter");
    field.setText(text);
    Event.fireEvent(
        field,
        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
  }
}
