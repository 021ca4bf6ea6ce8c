package org.orrery.project;

import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/**
 * The projects that {@link KillTest} edits. The content after some steps depends on their number
 * alone.
 */
enum KillScenario {
  /** Three files that are large enough for a save to take a while, and a chain of two variants. */
  SAVES_AND_VARIANTS {
    @Override
    void write(Path folder) {
      Workshop files = Workshop.withShips(folder.resolve(PROJECT));
      String text =
          save(
              IntStream.rangeClosed(1, 500)
                  .mapToObj(
                      id -> id == 250 ? ship(id, "Counter", "<step>0</step>") : ship(id, "S" + id))
                  .toArray(String[]::new));
      SAVES.forEach(name -> files.write(name, text));
      files.write(
          "hard.save.xml",
          "<save extends='a.save.xml'>\n  <change entity='S1'><speed>9</speed></change>\n</save>\n");
      files.write(
          "harder.save.xml", "<save extends='hard.save.xml'>\n  <remove entity='S1'/>\n</save>\n");
    }

    @Override
    void step(Workshop shop, int step) {
      shop.edit(
          edit -> {
            Stream.concat(SAVES.stream(), Stream.of("harder.save.xml"))
                .forEach(
                    name -> {
                      String value = (name.startsWith("harder") ? "-" : "") + step;
                      MemberEdits.set(edit, counter(shop, name), MemberPath.of("step"), value);
                    });
            // Both variants name this entity, so the rename rewrites them.
            Entity first =
                shop.file(SAVES.get(0))
                    .named(step == 1 ? "S1" : "First" + (step - 1))
                    .iterator()
                    .next();
            new RenameEntity(first, "First" + step).apply(edit, loss -> {});
          });
    }

    @Override
    int stepOf(Workshop shop) {
      return Integer.parseInt(shop.value(counter(shop, SAVES.get(0)), "step"));
    }
  },

  /** The first save creates overrides of two templates in an archive, and their folders. */
  TEMPLATE_MOD("Vision.Range", "template_unit", "units/athen/infantry_spearman_b") {
    @Override
    void write(Path folder) throws IOException {
      Games.templateMod(folder);
    }
  },

  /** The first save creates a file of patches. */
  PATCH_MOD("label", "Anvil", "Iron") {
    @Override
    void write(Path folder) {
      Games.defMod(folder);
    }
  },

  /** The first save copies a whole folder of the game into the mod. */
  FOLDER_MOD("parameters.armor", "guard", "chief") {
    @Override
    void write(Path folder) {
      Games.treeMod(folder);
    }
  };

  static final String PROJECT = "mod";

  private static final List<String> SAVES = List.of("a.save.xml", "b.save.xml", "c.save.xml");

  /** Step n of a mod writes this plus n, which no value of the games comes near. */
  private static final int FIRST_VALUE = 1000;

  private final String member;
  private final List<String> names;

  KillScenario() {
    this("");
  }

  KillScenario(String member, String... names) {
    this.member = member;
    this.names = List.of(names);
  }

  /** Writes the project as the folder's {@link #PROJECT}, and any game beside it. */
  abstract void write(Path folder) throws IOException;

  /** Makes one edit, which changes several entities. Steps count from 1. */
  void step(Workshop shop, int step) {
    shop.edit(
        edit ->
            names.forEach(
                name -> {
                  Entity entity = Games.named(shop, name);
                  MemberEdits.set(
                      edit,
                      entity,
                      Fields.pathOf(entity, member),
                      String.valueOf(FIRST_VALUE + step));
                }));
  }

  /** The last step that one of the edited entities shows. */
  int stepOf(Workshop shop) {
    String value = shop.value(Games.named(shop, names.get(0)), member);
    return value.matches("\\d{4,}") ? Integer.parseInt(value) - FIRST_VALUE : 0;
  }

  private static Entity counter(Workshop shop, String name) {
    return shop.file(name).named("Counter").iterator().next();
  }
}
