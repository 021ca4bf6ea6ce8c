package org.orrery.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.transfer.ArtImport;
import org.orrery.edit.Place;
import org.orrery.edit.SettingsEdits;
import org.orrery.layout.SurfacePoint;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.preview.FrameRange;
import org.orrery.project.ProjectTemplates;
import org.orrery.scene.Scene;
import org.orrery.testing.Meshes;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class ArtActionsTest extends WorkshopTest {
  private static final MemberPath MESH = MemberPath.of("mesh");

  private Workspace workspace;
  private Preview preview;
  private ArtActions art;

  @BeforeEach
  void openTemplate() {
    shop.write("art/big_rock.obj", Meshes.TRIANGLE)
        .write("art/slider.gltf", Meshes.slider())
        .write(TEMPLATE, save(ship("A"), ship("B")));
    workspace = new Workspace(shop.project());
    preview = new Preview(workspace);
    art = new ArtActions(workspace, preview);
    workspace.show(shop.file(TEMPLATE).document());
  }

  @Test
  void aDroppedMeshGetsADescriptorOnceAndOneUndoTakesBothBack() {
    art.place(
        shop.path("art/big_rock.obj"),
        shop.file(TEMPLATE).root(),
        SurfacePoint.onGround(new Vector3d(1.2345, 0, -7), 0.05));
    art.place(
        shop.path("art/big_rock.obj"),
        shop.file(TEMPLATE).root(),
        SurfacePoint.onGround(new Vector3d(), 0.05));
    assertThat(shop.text(LIBRARY))
        .containsOnlyOnce("<mesh>art/big_rock.obj</mesh>")
        .contains("type=\"6\" class=\"StaticMesh\" label=\"Big rock\"");
    assertThat(shop.value(shop.entity("Big rock"), "position")).isEqualTo("1.23 0 -7");
    shop.undo();
    shop.undo();
    assertThat(shop.project().saver().unsaved()).isEmpty();
  }

  @Test
  void makeUniqueChangesOneEntityAndOtherwiseAllChange() {
    assertThat(art.othersAffected(shop.entity("A"), MESH)).isOne();
    art.assign(shop.entity("A"), MESH, 0, shop.path("art/big_rock.obj"), true);
    assertThat(shop.value(shop.entity("A"), "mesh")).isEqualTo("art/big_rock.obj");
    assertThat(shop.value(shop.entity("A"), "hold")).isEqualTo("20");
    assertThat(shop.value(shop.entity("B"), "mesh")).isEmpty();
    shop.undo();
    art.assign(shop.entity("A"), MESH, 0, shop.path("art/big_rock.obj"), false);
    assertThat(shop.value(shop.entity("B"), "mesh")).isEqualTo("art/big_rock.obj");
  }

  @Test
  void aRangeLoopsOrHoldsAndIsSavedAsASequence() {
    Playback playback = new Playback(workspace, preview);
    workspace.showAsset(shop.path("art/slider.gltf"));
    shop.settle();
    assertThat(playback.range()).isEqualTo(new FrameRange("slide", 0, 50, true, 25));
    playback.setRange(new FrameRange("dash", 10, 20, true, 25));
    playback.setPlaying(true);
    playback.advance(0.6);
    assertThat(playback.frame()).isCloseTo(15, within(1e-9));
    assertThat(preview.view().scene().bounds(List.of(preview.view().scene().root())).max().x())
        .isGreaterThan(2.1);
    playback.setRange(new FrameRange("dash", 10, 20, false, 25));
    playback.advance(5);
    assertThat(playback.frame()).isEqualTo(20);
    assertThat(playback.isPlaying()).isFalse();

    Entity descriptor = art.saveSequence(playback.range());
    assertThat(shop.value(descriptor, "AnimatedNode.mesh")).isEqualTo("art/slider.gltf");
    assertThat(shop.value(descriptor, "mesh")).isEmpty();
    assertThat(shop.text(LIBRARY)).contains("<sequence name=\"dash\" start=\"10\" end=\"20\"/>");
    assertThat(shop.codes()).isEmpty();
    assertThat(playback.ranges()).extracting(FrameRange::name).containsExactly("dash", "slide");
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5})
  void savingASequenceKeepsWhatRelatedDescriptorsShow(int type) {
    shop.set(shop.descriptor(4), "mesh", "art/slider.gltf");
    shop.set(shop.descriptor(5), "size", "2");
    workspace.reveal(shop.descriptor(type), null);
    art.saveSequence(new FrameRange("dash", 1, 2, false, 25));
    assertThat(shop.text(LIBRARY))
        .containsOnlyOnce("slider.gltf")
        .containsOnlyOnce("<size>2</size>");
    assertThat(shop.value(shop.descriptor(5), "AnimatedNode.size")).isEqualTo("2");
    assertThat(shop.value(shop.descriptor(5), "AnimatedNode.mesh")).isEqualTo("art/slider.gltf");
    assertThat(shop.value(shop.descriptor(4), "AnimatedNode.size")).isEqualTo("1");
  }

  @Test
  void hidingAndLockingChangeNoFile() {
    Scene scene = preview.view().scene();
    workspace.selection().set(List.of(shop.entity("A")));
    assertThat(preview.newTransformDrag().entities()).containsExactly(shop.entity("A"));
    preview.marks().toggle(List.of(shop.entity("A")), HiddenAndLocked.Mark.LOCKED);
    assertThat(preview.newTransformDrag()).isNull();
    preview
        .marks()
        .toggle(List.of(shop.entity("A"), shop.entity("B")), HiddenAndLocked.Mark.HIDDEN);
    assertThat(scene.bounds(List.of(scene.root()))).isNull();
    preview.marks().clear(HiddenAndLocked.Mark.HIDDEN);
    assertThat(scene.bounds(List.of(scene.root()))).isNotNull();
    assertThat(shop.project().saver().unsaved()).isEmpty();
  }

  @Test
  void settingsAreCreatedAndEditedInPlaceAndAnArchiveIsSearchedAtOnce() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("pack.pk3")))) {
      zip.putNextEntry(new ZipEntry("models/crate.obj"));
      zip.write(Meshes.TRIANGLE.getBytes(UTF_8));
    }
    shop.set(shop.descriptor(4), "mesh", "models/crate.obj");
    assertThat(shop.codes()).containsExactly("missing-asset");
    shop.edit(
        edit ->
            SettingsEdits.apply(
                edit,
                workspace.model(),
                new SettingsEdits.Typed(false, "0,5", "lit", "", List.of("art", "pack.pk3"))));
    assertThat(shop.codes()).isEmpty();
    shop.edit(
        edit ->
            SettingsEdits.apply(
                edit,
                workspace.model(),
                new SettingsEdits.Typed(true, "0.50", "lit", "", List.of("pack.pk3", "art"))));
    assertThat(shop.text("orrery.xml"))
        .isEqualTo(
            "<orrery unit=\"0.5\" handedness=\"right\">\n  <assets path=\"pack.pk3\"/>\n  <assets path=\"art\"/>\n</orrery>\n");
  }

  @Test
  void anEmptyProjectGetsALightAndALibraryInOneStep(@TempDir Path parent) {
    try (Workshop empty =
        new Workshop(ProjectTemplates.newEmptyProject(parent.toString(), "cave"))) {
      Workspace space = new Workspace(empty.project());
      ArtActions actions = new ArtActions(space, new Preview(space));
      assertThat(empty.codes()).isEmpty();
      assertThat(actions.classesWithoutDescriptor()).contains("Light");
      actions.addOfClass("Light", Place.lastIn(space.firstFile().root()));
      assertThat(space.selection().lead().base().document().fileName())
          .isEqualTo("library.entity.xml");
      assertThat(actions.classesWithoutDescriptor()).doesNotContain("Light");
      assertThat(empty.codes()).isEmpty();
      empty.undo();
      assertThat(empty.project().saver().unsaved()).isEmpty();
    }
  }

  @Test
  void anImportedMeshsTextureIsWrittenInItsDescriptor() {
    shop.write("art/big_rock.png", "x");
    art.createDescriptors(
        List.of(
            new ArtImport.Item(
                AssetRole.MESH,
                shop.path("art/big_rock.obj"),
                "Rock",
                shop.path("art/big_rock.png"))),
        shop.path(LIBRARY),
        null);
    assertThat(shop.value(shop.descriptor(6), "texture")).isEqualTo("art/big_rock.png");
  }
}
