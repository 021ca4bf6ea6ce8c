package org.orrery.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.edit.SettingsEdits;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.session.tool.ViewStyle;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;

class ViewStyleTest extends WorkshopTest {
  private static final FrameOptions OPTIONS =
      new FrameOptions(64, 64, Shading.PBR, false, false, 1, 1, 0);

  @Test
  void theSettingsChooseTheShadingButNotOfIrrlichtScenesOrAssets() {
    shop.write("orrery.xml", "<orrery shading='unlit'/>")
        .write("a.obj", Meshes.TRIANGLE)
        .write("a.irr", "<irr_scene/>")
        .write(TEMPLATE, "<save><entities/></save>");
    Workspace workspace = new Workspace(shop.project());
    ViewStyle style = new ViewStyle(workspace, new Preview(workspace));
    workspace.show(shop.file("a.irr").document());
    assertThat(style.shading()).isEqualTo(Shading.LIT);
    workspace.showAsset(shop.path("a.obj"));
    assertThat(style.shading()).isEqualTo(Shading.PBR);
    style.setShading(Shading.UVS);
    workspace.show(shop.file(TEMPLATE).document());
    assertThat(style.shading()).isEqualTo(Shading.UNLIT);

    shop.edit(
        edit ->
            SettingsEdits.apply(
                edit, shop.model(), new SettingsEdits.Typed(false, "1", "pbr", "", List.of())));
    assertThat(style.shading()).isEqualTo(Shading.PBR);
    assertThat(shop.text("orrery.xml")).isEqualTo("<orrery shading='pbr'/>");
    shop.retype("orrery.xml", text -> text.replace("pbr", "shiny"));
    assertThat(shop.codes()).contains("bad-value");
    assertThat(style.shading()).isEqualTo(Shading.LIT);
  }

  @Test
  void onTheTurntableTheSkyStaysStillInThePicture() {
    shop.write("a.obj", Meshes.TRIANGLE);
    Workspace workspace = new Workspace(shop.project());
    Preview preview = new Preview(workspace);
    ViewStyle style = new ViewStyle(workspace, preview);
    workspace.showAsset(shop.path("a.obj"));
    shop.settle();
    Frame before = style.frame(preview.view(), preview.view().camera(1), OPTIONS);
    style.advance(3);
    Frame after = style.frame(preview.view(), preview.view().camera(1), OPTIONS);

    assertThat(after.camera().right().dot(before.camera().right())).isCloseTo(0, within(1e-9));
    assertThat(
            after
                .camera()
                .forward()
                .mul(after.skyRotation())
                .distance(before.camera().forward().mul(before.skyRotation())))
        .isLessThan(1e-9);
  }
}
