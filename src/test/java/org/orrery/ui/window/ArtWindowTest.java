package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ArtWindowTest extends WindowTest {
  private String caption() {
    return ((Label) find("#viewport-caption")).getText();
  }

  private int pixel(double across, double down) {
    Image image = ((ImageView) find("#picture")).getImage();
    return image
        .getPixelReader()
        .getArgb((int) (across * image.getWidth()), (int) (down * image.getHeight()));
  }

  private void preview(String filter) {
    robot.interact(() -> ((TextField) find("#assets-filter")).setText(filter));
    await(
        "the tile",
        () -> find("#assets").lookupAll(".tile").stream().filter(Node::isVisible).count() == 1);
    robot.clickOn(
        read(
            () ->
                find("#assets").lookupAll(".tile").stream()
                    .filter(Node::isVisible)
                    .findFirst()
                    .orElseThrow()));
  }

  @Test
  void anArtistJudgesAMeshUnderASkyAndASkyOnTwoBalls() throws IOException {
    open(null);
    awaitPicture();
    openTab("Assets");
    preview("sentinel");
    await("the figures", () -> caption().contains("1,092 triangles, 4 materials"));
    int studio = read(() -> pixel(0.9, 0.3));

    robot.clickOn("#preview-sky");
    awaitPicker();
    robot.write("daylight").type(KeyCode.ENTER);
    await("the sky", () -> pixel(0.9, 0.3) != studio);
    int daylight = read(() -> pixel(0.9, 0.3));
    robot.interact(() -> ((Slider) find("#exposure")).setValue(-2));
    await("a darker sky", () -> (pixel(0.9, 0.3) & 255) < 0.7 * (daylight & 255));
    assertThat(read(() -> ((Label) find("#exposure-factor")).getText())).isEqualTo("0.25");
    command("Reset exposure");

    Vector3dc eye = read(() -> context().preview().view().lastCamera().eye());
    robot.clickOn("#turntable");
    await("a turn", () -> context().preview().view().lastCamera().eye().distance(eye) > 0.1);
    robot.clickOn("#turntable").clickOn("#skeleton");
    await("bones", () -> find("#skeleton-guide") != null);
    robot.clickOn("#skeleton");

    preview("station");
    await(
        "the station",
        () -> caption().startsWith("station.obj") && caption().contains("4 textures"));
    photograph("mesh");

    preview("daylight");
    await(
        "the matte ball",
        () -> caption().equals("daylight.hdr") && (pixel(0.56, 0.66) & 255) > 110);
    assertThat(read(() -> ((CheckBox) find("#seams")).getText())).isEqualTo("Seams (0)");
  }
}
