package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.AssetException;
import org.orrery.asset.MeshReader;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;
import org.orrery.document.Refusal;
import org.orrery.model.PrefabIndex;
import org.orrery.query.NamedValues;
import org.orrery.testing.Fuzz;
import org.orrery.testing.GameArt;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/**
 * Whatever the bytes, a game's mesh is drawn or refused, and a profile is used or has its faults
 * reported.
 */
class GameFuzzTest {
  private static final String[] WORDS =
      "*|**|/|..|../|@|{|}|{civ}|[|]|[2]|(|$1|\\|:| |0|999999999|-|.|true|false|&#10;|&#0;|é|\"|=|<entity files='**' name='@a'/>|<parent at='*'/>"
          .split("\\|");

  @TempDir Path folder;

  private static void fuzzMesh(String extension, byte[]... samples) throws InterruptedException {
    Fuzz.Reader reader =
        input -> {
          try {
            MeshData mesh =
                MeshReader.ALL
                    .get(extension)
                    .read(input, path -> new ImageData(1, 1, new int[] {0x80102030}));
            for (double frame : new double[] {0, 0.5, 1e6}) {
              Pose pose = mesh.pose(frame, Double.NaN, 0);
              for (MeshPart part : mesh.parts()) {
                for (int corner = 0; corner < part.indices().capacity(); corner++) {
                  Vector3d at =
                      pose == null
                          ? part.corner(corner / 3, corner % 3, new Vector3d())
                          : pose.corner(part, corner / 3, corner % 3, new Vector3d());
                  assertThat(at.isFinite()).as("a corner is a finite point").isTrue();
                }
              }
            }
            return "decoded";
          } catch (AssetException refused) {
            return refused.kind().name();
          }
        };
    assertThat(new Fuzz(List.of(samples)).run(extension, 5, reader))
        .containsKeys("decoded", "UNREADABLE");
  }

  @Test
  void pmd() throws InterruptedException {
    fuzzMesh("pmd", GameArt.pmd(1, true), GameArt.pmd(2, false));
  }

  @Test
  void psa() throws InterruptedException {
    fuzzMesh("psa", GameArt.psa(1), GameArt.psa(3));
  }

  @Test
  void g3d() throws InterruptedException {
    fuzzMesh("g3d", GameArt.g3d("skin.tga"), GameArt.g3d(""));
  }

  @ParameterizedTest
  @CsvSource({
    "zeroad/0ad, ../game/mods/public/public.zip, template_unit, Vision.Range",
    "rimworld/rimworld, ../game, Anvil, label",
    "megaglest/megaglest, ../game, guard, parameters.armor"
  })
  void profiles(String name, String layer, String entity, String member) throws Exception {
    String profile =
        Files.readString(Path.of("resources/game/" + name + ".profile.xml"))
            .replaceAll("(?s)<!--.*?-->|\\s+(?=\\s)", "");
    try (Workshop shop =
        name.startsWith("zeroad")
            ? Games.templateMod(folder)
            : name.startsWith("rimworld") ? Games.defMod(folder) : Games.treeMod(folder)) {
      shop.write("own.profile.xml", profile)
          .write("orrery.xml", "<orrery><layer path='" + layer + "'/></orrery>");
      Fuzz.Reader reader =
          input -> {
            try (Workshop opened = shop.write("own.profile.xml", input)) {
              return use(opened, entity, member);
            }
          };
      assertThat(new Fuzz(Fuzz.utf8(profile), WORDS).run(name, 0.25, reader))
          .containsKeys("edited", "reported");
    }
  }

  /** Checks the project, and edits an entity if the profile still finds it. */
  private static String use(Workshop shop, String name, String member) {
    boolean reported =
        shop.problems().stream()
            .anyMatch(problem -> problem.document().fileName().equals("own.profile.xml"));
    NamedValues.of(shop.model()).forEach(each -> each.values().get());
    PrefabIndex index = shop.model().prefabIndex();
    if (index == null || index.named(name).isEmpty()) {
      return reported ? "reported" : "not found";
    }
    Map<String, String> before = shop.texts();
    try {
      shop.set(index.named(name).get(0), member, "77");
    } catch (Refusal refused) {
      assertThat(shop.texts()).isEqualTo(before);
      return "refused";
    }
    assertThat(shop.texts()).isNotEqualTo(before);
    shop.undo();
    assertThat(shop.texts()).isEqualTo(before);
    return "edited";
  }
}
