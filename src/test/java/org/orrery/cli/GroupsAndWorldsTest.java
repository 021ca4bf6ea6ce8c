package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;
import static org.orrery.testing.Xml.worlds;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.PlainLoader;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class GroupsAndWorldsTest extends WorkshopTest {
  private static final int MANY = 10_000;

  @TempDir Path out;

  private static JsonObject first(JsonObject holder, String key) {
    return holder.getAsJsonArray(key).get(0).getAsJsonObject();
  }

  @Test
  void anInstancesPartsAreShownAsChildrenAndNeverSaved() {
    shop.write("b.entity.xml", CARRIER)
        .write(GROUP, parts(part("gun", "hull", "4", "position vec3 0 1 0"), part("hull", "")))
        .write(TEMPLATE, save(entity("type='9'", "A", "<position>5 0 0</position>")));
    assertThat(
            Run.of(
                    "set",
                    folder.resolve(GROUP),
                    "hull/gun",
                    "position=0 2 0",
                    "name=cannon",
                    "hold=1")
                .status())
        .isZero();
    assertThat(Run.of("new-game", folder.resolve(TEMPLATE), "-o", folder.resolve(SAVE)).status())
        .isZero();
    assertThat(folder.resolve(SAVE)).content().doesNotContain("hull", "group");
    JsonObject gun =
        first(
            first(
                first(Run.of("show", folder.resolve(SAVE), "--format", "json").json(), "entities"),
                "children"),
            "children");
    assertThat(gun.get("name").getAsString()).isEqualTo("cannon");
    assertThat(gun.get("part").getAsBoolean()).isTrue();
    assertThat(gun.get("world_position").toString()).isEqualTo("[5,2,0]");
    assertThat(gun.getAsJsonObject("members").get("hold").getAsString()).isEqualTo("1");
    assertThat(Run.of("set", folder.resolve(SAVE), "cannon", "hold=2").status()).isOne();
  }

  /** On a stack this small, one frame a part would overflow. */
  @ParameterizedTest
  @CsvSource({"'',0,''", "p9999,1,p0 -> p9999 -> p9998"})
  void tenThousandPartsInOneChainOrLoopOverflowNoStack(String firstParent, int status, String loop)
      throws Exception {
    shop.write("b.entity.xml", CARRIER)
        .write(TEMPLATE, save(entity("type='9'", "A")))
        .write(
            GROUP,
            parts(
                IntStream.range(0, MANY)
                    .mapToObj(i -> part("p" + i, i == 0 ? firstParent : "p" + (i - 1)))
                    .collect(Collectors.joining())));
    FutureTask<List<Run>> runs =
        new FutureTask<>(
            () -> {
              new EntitySceneBinding(
                  shop.file(GROUP).root(),
                  new Appearances(shop.project().locator(), shop.project().assets()));
              shop.edit(edit -> CopyEdits.duplicate(edit, List.of(shop.entity("p0/p1"))));
              assertThat(shop.file(GROUP).size()).isEqualTo(2 * MANY - 1);
              return List.of(
                  Run.of("check", folder),
                  Run.of("show", folder.resolve(GROUP), "--format", "json"),
                  Run.of("show", folder.resolve(TEMPLATE)),
                  Run.of("build", folder, "-o", out));
            });
    new Thread(null, runs, "small-stack", 256 << 10).start();
    assertThat(runs.get()).extracting(Run::status).containsExactly(status, 0, 0, status);
    assertThat(runs.get().get(0).out()).contains(loop).hasSizeLessThan(600);
    assertThat(runs.get().get(1).out().split("\"part\"")).hasSize(MANY + 1);
  }

  @Test
  void aBuiltGroupHasParentsFirstEveryDefaultAndItsAssets() {
    shop.write("lib/b.entity.xml", CARRIER)
        .write(
            "lib/ship.ent", parts(part("gun", "hull", "4", "notes file a.txt"), part("hull", "")))
        .write("lib/a.txt", "x");
    assertThat(Run.of("build", folder, "-o", out).status()).isZero();
    assertThat(out.resolve("b.entity.xml")).content().contains("<group>lib/ship.ent</group>");
    assertThat(out.resolve("lib/ship.ent"))
        .content()
        .containsSubsequence(
            "name=\"hull\"",
            "name=\"gun\"",
            "<property name=\"hold\" type=\"int\">20<",
            "\"Health.max_health\"",
            ">lib/a.txt<");
    assertThat(out.resolve("lib/a.txt")).exists();
    assertThat(Run.of("check", out).status()).isZero();
  }

  @Test
  void splitWorldsWritesOneFileAWorldWithTheGlobalEntities() throws Exception {
    String template =
        worlds(
            ship("Flag", target("B")) + ship("Twin"),
            "home",
            ship("A", target("Twin")) + ship("Twin"),
            "far/away",
            ship("B", target("Flag")));
    shop.write(TEMPLATE, template);
    Run run = Run.of("build", folder, "-o", out, "--split-worlds");
    assertThat(run.err())
        .contains("game.home.newgame.xml: the target of 'Flag' leads into another world");
    assertThat(out.resolve(TEMPLATE)).doesNotExist();
    assertThat(folder.resolve(TEMPLATE)).hasContent(template);
    assertThat(Run.of("check", out).out()).startsWith("No problems");
    assertThat(out.resolve("game.home.newgame.xml"))
        .content()
        .doesNotContain("world")
        .contains("<target>Twin 2</target>");
    assertThat(new PlainLoader(out).values(out.resolve("game.far_away.newgame.xml")))
        .filteredOn(line -> line.contains(" name=") || line.contains(" target="))
        .containsExactlyInAnyOrder(
            "/0 name=Flag", "/0 target=B", "/1 name=Twin", "/2 name=B", "/2 target=Flag");
  }

  @Test
  void aRequiredReferenceIntoAWorldStopsASplit() {
    shop.write(
            SCHEMA, Workshop.SCHEMA.replace("name=\"target\"", "name=\"target\" required=\"true\""))
        .write(
            TEMPLATE,
            worlds(ship("Flag", target("A")), "home", ship("A", target("Flag")), "away", ""));
    Run run = Run.of("build", folder, "-o", out, "--split-worlds");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("game.away.newgame.xml", "is required");
    assertThat(out).isEmptyDirectory();
  }

  @Test
  void aWorldIsSetAndRenamedByItsName() {
    shop.write(SAVE, worlds("", "home", ship(1, "A"), "away", ship(2, "A")));
    assertThat(Run.of("set", folder.resolve(SAVE), "A", "speed=1").err())
        .contains("home/A", "away/A");
    assertThat(Run.of("set", folder.resolve(SAVE), "away/A", "speed=1").status()).isZero();
    assertThat(Run.of("set", folder.resolve(SAVE), "/", "active_world=away").status()).isZero();
    assertThat(Run.of("rename", "entity", folder.resolve(SAVE), "away", "far").status()).isZero();
    assertThat(folder.resolve(SAVE))
        .content()
        .contains("active_world=\"far\"", "<world name=\"far\">");
  }
}
