package org.orrery.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/** One fault for each code that only a game's mod can have. */
class ModRulesTest {
  @TempDir Path folder;

  static Stream<Arguments> faults() {
    String unit = Games.TEMPLATES + "units/new.xml";
    return Stream.of(
        Arguments.of(
            "bad-layer",
            "orrery.xml",
            "<orrery profile='0ad'><layer path='../game/mods/public/public.zip'/><layer path='../nowhere'/></orrery>"),
        Arguments.of(
            "invalid-entity",
            unit,
            "<Entity parent='template_unit'><Vision><Range>far</Range></Vision></Entity>"),
        Arguments.of(
            "bad-override", Games.TEMPLATES + "units/athen/infantry_spearman_a.xml.DELETED", ""),
        Arguments.of(
            "failed-patch",
            "Patches/Own.xml",
            "<Patch>"
                + Games.patch("Remove", "/Defs/ThingDef[defName='Anvil']/nothing", "")
                + "</Patch>"),
        Arguments.of("absent-layer", "orrery.xml", "<orrery profile='rimworld'/>"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultHasItsCode(String code, String file, String text) throws IOException {
    boolean defs = file.startsWith("Patches") || text.contains("rimworld");
    try (Workshop shop = defs ? Games.defMod(folder) : Games.templateMod(folder)) {
      if (defs) {
        shop.write(
            "Defs/Own.xml",
            "<Defs><ThingDef ParentName='BenchBase'><defName>Stool</defName></ThingDef></Defs>");
      }
      assertThat(shop.problems()).isEmpty();
      shop.close();
      assertThat(shop.write(file, text).codes()).containsExactly(code);
    }
  }
}
