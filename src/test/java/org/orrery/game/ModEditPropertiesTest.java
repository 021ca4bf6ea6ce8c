package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.rule.Problem;
import org.orrery.document.Refusal;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.refactor.DeletePrefabs;
import org.orrery.edit.refactor.NewPrefab;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabMembers;
import org.orrery.prefab.Prefab;
import org.orrery.search.Usages;
import org.orrery.testing.Games;
import org.orrery.testing.Snapshot;
import org.orrery.testing.Workshop;

/** Makes seeded runs of random edits to mods. {@code -Dseeds=2000} makes more runs. */
class ModEditPropertiesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEditChangesWhatItSaysAndSurvivesSavingAndUndo(boolean patches) throws IOException {
    for (int seed = 0; seed < Integer.getInteger("seeds", 40); seed++) {
      Path own = folder.resolve("run" + seed);
      try (Workshop shop = patches ? Games.defMod(own) : Games.templateMod(own)) {
        Map<String, String> game = Snapshot.of(own.resolve("game"));
        Map<String, Map<String, String>> first = Games.values(shop);
        Random random = new Random(seed);
        List<String> done = new ArrayList<>(List.of("seed " + seed));
        for (int step = 0; step < 10; step++) {
          try {
            edit(shop, random, "n" + step, done);
          } catch (Refusal refusal) {
            assertThat(refusal.reason()).as("%s", done).doesNotContain("cannot be changed so");
            done.add("refused: " + refusal.reason());
          } catch (RuntimeException fault) {
            throw new AssertionError(done.toString(), fault);
          }
        }
        Map<String, Map<String, String>> last = Games.values(shop);
        List<String> problems = messages(shop);
        shop.save();
        try (Workshop again = new Workshop(own.resolve("mod"))) {
          assertThat(Games.values(again)).as("%s", done).isEqualTo(last);
          assertThat(messages(again)).as("%s", done).isEqualTo(problems);
          assertThat(again.codes())
              .as("%s", done)
              .doesNotContain("unknown-parent", "failed-patch", "duplicate-name");
        }
        while (shop.project().history().undoName() != null) {
          shop.undo();
        }
        assertThat(Games.values(shop)).as("%s", done).isEqualTo(first);
        assertThat(Snapshot.of(own.resolve("game"))).isEqualTo(game);
      }
    }
  }

  private static List<String> messages(Workshop shop) {
    return shop.problems().stream().map(Problem::message).sorted().toList();
  }

  /** The values without the names and the merge marks, which an edit may change on the way. */
  private static Map<String, String> data(Map<String, String> values) {
    Map<String, String> data = new TreeMap<>(values);
    data.keySet().removeIf(leaf -> leaf.matches("@.*|defName|.*@datatype"));
    return data;
  }

  private static void edit(Workshop shop, Random random, String fresh, List<String> done) {
    List<Entity> all = shop.model().prefabIndex().active();
    if (all.isEmpty()) {
      return;
    }
    Entity entity = all.get(random.nextInt(all.size()));
    String name = entity.title();
    Map<String, Map<String, String>> before = Games.values(shop);
    List<Member> members =
        Members.all(entity).stream()
            .filter(
                each ->
                    !each.path().toString().matches("(?i).*(name|parent|abstract|entity|entities)"))
            .toList();
    int kind = random.nextInt(members.isEmpty() ? 4 : 10);
    done.add(kind + " on " + name);
    if (kind < 2) {
      shop.refactor(new NewPrefab(entity, kind == 0, fresh));
      assertThat(data(Games.values(shop).get(fresh)))
          .as("%s", done)
          .isEqualTo(data(before.get(name)));
    } else if (kind == 2) {
      shop.refactor(new RenamePrefab(entity, fresh));
      assertThat(Games.values(shop)).as("%s", done).doesNotContainKey(name).hasSameSizeAs(before);
      assertThat(Games.values(shop).get(fresh).values())
          .as("%s", done)
          .hasSameSizeAs(before.get(name).values());
    } else if (kind == 3) {
      List<String> children = entity.prefab().children().stream().map(Prefab::title).toList();
      boolean named = !Usages.of(entity).get(0).hits().isEmpty();
      shop.refactor(new DeletePrefabs(List.of(entity)));
      assertThat(Games.values(shop)).as("%s", done).doesNotContainKey(name);
      children.stream()
          .filter(child -> !named)
          .forEach(
              child ->
                  assertThat(data(Games.values(shop).get(child)))
                      .as("%s", done)
                      .isEqualTo(data(before.get(child))));
    } else {
      MemberPath path = members.get(random.nextInt(members.size())).path();
      String leaf = String.join("/", PrefabMembers.stepsOf(path));
      done.add(leaf);
      if (kind == 4) {
        shop.edit(edit -> new PrefabEdits(edit, entity, path).remove());
      } else if (kind == 5) {
        shop.edit(edit -> MemberEdits.reset(edit, entity, path));
      } else {
        String value =
            path.name().equals("Rank") ? "Basic" : String.valueOf(1 + random.nextInt(200));
        shop.edit(edit -> MemberEdits.set(edit, entity, path, value));
        Map<String, String> expected = data(before.get(name));
        expected.put(leaf, value);
        assertThat(data(Games.values(shop).get(name))).as("%s", done).isEqualTo(expected);
      }
    }
  }
}
