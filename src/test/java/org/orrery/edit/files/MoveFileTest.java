package org.orrery.edit.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.project.ProjectTemplates;
import org.orrery.testing.Snapshot;
import org.orrery.testing.WorkshopTest;

class MoveFileTest extends WorkshopTest {
  @BeforeEach
  void copySample() throws IOException {
    Files.delete(folder.resolve(SCHEMA));
    Files.delete(folder.resolve(LIBRARY));
    ProjectTemplates.copySample(folder);
  }

  private MoveFile move(String from, String to) {
    return MoveFile.typed(
        shop.model(), shop.project().locator(), shop.path(from), shop.model().folder(), to);
  }

  private List<String> files() throws IOException {
    return List.copyOf(Snapshot.of(folder).keySet());
  }

  @Test
  void theOldFileStaysUntilTheSaveAndUndoBringsItBackAfterOne() throws IOException {
    List<String> before = files();
    Map<String, String> texts = shop.texts();
    shop.plan(move("textures/ice.jpg", "art/frost.jpg"));
    assertThat(files()).isEqualTo(before);

    assertThat(shop.refactor(move("textures/ice.jpg", "art/frost.jpg"))).isEmpty();
    assertThat(shop.text("space.entity.xml"))
        .isEqualTo(texts.get("space.entity.xml").replace("textures/ice.jpg", "art/frost.jpg"));
    assertThat(shop.codes()).isEmpty();
    assertThat(files()).contains("textures/ice.jpg", "art/frost.jpg");
    shop.save();
    assertThat(files()).contains("art/frost.jpg").doesNotContain("textures/ice.jpg");

    shop.undo();
    assertThat(shop.codes()).isEmpty();
    shop.save();
    assertThat(files()).isEqualTo(before);
    assertThat(shop.texts()).isEqualTo(texts);
  }

  @Test
  void aMoveThatIsUndoneOrNeverSavedLeavesTheDiskAsItWas() throws IOException {
    List<String> before = files();
    shop.refactor(move("textures/ice.jpg", "a/b/"));
    shop.undo();
    assertThat(files()).isEqualTo(before);
    shop.refactor(move("textures/ice.jpg", "a/one.jpg"));
    shop.refactor(move("a/one.jpg", "a/two.jpg"));
    shop.close();
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void aFileThatIsPaintedOnBeforeTheSaveIsKept() throws IOException {
    shop.refactor(move("textures/ice.jpg", "textures/frost.jpg"));
    shop.write("textures/ice.jpg", "repainted");
    assertThat(shop.project().saver().saveAll(changed -> false))
        .singleElement()
        .asString()
        .contains("both were kept");
    assertThat(shop.path("textures/ice.jpg")).hasContent("repainted");
  }

  @Test
  void aSkyTakesItsFacesAlongAndAFolderItsFiles() throws IOException {
    assertThatThrownBy(() -> shop.plan(move("skies/azure_px.jpg", "skies/blue.jpg")))
        .hasMessageContaining("one face of a sky");
    assertThat(shop.plan(move("skies/azure_px.jpg", "skies/blue-px.jpg")).moves())
        .hasSize(6)
        .containsEntry(shop.path("skies/azure_ny.jpg"), shop.path("skies/blue-ny.jpg"));
    shop.refactor(move("skies", "art/heavens"));
    shop.save();
    assertThat(files()).doesNotContain("skies").contains("art/heavens/azure_ny.jpg");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void whatAMeshNamesInsideItselfIsAWarning() {
    assertThat(shop.plan(move("textures/hull.png", "textures/plates.png")).losses())
        .isNotEmpty()
        .allMatch(loss -> loss.contains(".mtl names hull.png"));
    assertThat(shop.plan(move("meshes/fighter.obj", "meshes/hawk.obj")).losses()).isEmpty();
    RefactoringPlan aside = shop.plan(move("meshes/fighter.obj", "ships/"));
    assertThat(aside.moves()).containsValue(shop.path("ships/fighter.mtl"));
    assertThat(aside.losses()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "textures/ice.jpg,textures/moon.jpg,already exists",
    "textures/ice.jpg,ice.png,must end in .jpg",
    "textures/ice.jpg,../ice.jpg,outside",
    "textures/ice.jpg,.art/,hidden",
    "textures/ice.jpg,orrery.xml/a.jpg,cannot be written",
    "textures/no.jpg,a.jpg,not there",
    "fleet.entity.xml,a.xml,must end in .entity.xml",
    "orrery.xml,old/,keeps its name and place",
    "fleet.entity.xml,space.entity.xml,already exists",
    "skies,skies/old,inside itself"
  })
  void aMoveThatCannotBeMadeSaysWhy(String from, String to, String reason) {
    assertThatThrownBy(() -> shop.plan(move(from, to)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(reason);
  }
}
