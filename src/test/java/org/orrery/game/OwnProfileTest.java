package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Games.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.refactor.NewPrefab;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/** Follows the example in docs/profiles.md. */
class OwnProfileTest {
  @TempDir Path folder;

  private Workshop example() throws IOException {
    Workshop files = new Workshop(folder);
    Pattern.compile("(?ms)^```xml baro/(\\S+)\n(.*?)^```")
        .matcher(Files.readString(Path.of("docs/profiles.md")))
        .results()
        .forEach(block -> files.write(block.group(1), block.group(2)));
    return new Workshop(folder.resolve("mod"));
  }

  @Test
  void aProfileWithNoCodeGivesInheritanceOverridesAndRenames() throws IOException {
    try (Workshop shop = example()) {
      assertThat(Games.values(shop).get("heavycutter"))
          .containsEntry("@health", "150")
          .containsEntry("Price/@baseprice", "225")
          .containsEntry("Fabricate/RequiredItem[2]/@amount", "6")
          .doesNotContainKey("Sparks/@rate");
      shop.set(named(shop, "cutter"), "health", "120");
      assertThat(shop.text("overrides.xml"))
          .containsSubsequence("<Override>", "identifier=\"cutter\" health=\"120\"");
      assertThat(Games.values(shop).get("heavycutter")).containsEntry("@health", "170");
      shop.refactor(new NewPrefab(named(shop, "heavycutter"), true, "hugecutter"));
      shop.refactor(new RenamePrefab(named(shop, "heavycutter"), "bigcutter"));
      assertThat(Games.values(shop).get("hugecutter"))
          .containsEntry("@variantof", "bigcutter")
          .containsEntry("@health", "170");
      assertThat(shop.problems()).isEmpty();
    }
  }

  @Test
  void aChangeToTheProfileAppliesAtOnceAndAMistakeInItIsNamed() throws IOException {
    try (Workshop shop = example()) {
      shop.retype("baro.profile.xml", text -> text.replace("ignore-case", "ignore-cas"));
      assertThat(shop.problems())
          .first()
          .satisfies(
              problem ->
                  assertThat(problem.message())
                      .startsWith("<merge> has no attribute 'ignore-cas'"));
      assertThat(Games.values(shop).get("heavycutter")).containsEntry("Price/@baseprice", "150");
    }
  }

  @Test
  void aNewMemberIsAnAttributeIfOtherEntitiesWriteItSo() throws IOException {
    try (Workshop shop = example()) {
      shop.set(named(shop, "ingot"), "price.baseprice", "5");
      assertThat(Games.values(shop).get("ingot")).containsEntry("Price/@baseprice", "5");
    }
  }
}
