package org.orrery.ui.viewport;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.render.Renderer;
import org.orrery.runtime.Activation;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Views;
import org.orrery.workspace.View;

/** The 3D view of the preview. It draws only when something has changed. */
public final class ViewportPanel {
  private final Desk desk;
  private final Renderer renderer;
  private final Region view;
  private final PictureView picture = new PictureView(this::describe);
  private final Later redraw = new Later(this::draw);
  private Shading shading = Shading.LIT;
  private boolean grid = true;
  private int background;
  private String failure = "";
  @FXML private Pane surface;
  @FXML private Label message;
  @FXML private Label caption;
  @FXML private Label help;

  public ViewportPanel(Desk desk, Renderer renderer) {
    this.desk = desk;
    this.renderer = renderer;
    view = Views.load("viewport", this);
    surface.getChildren().add(picture.view());
    picture.view().fitWidthProperty().bind(surface.widthProperty());
    picture.view().fitHeightProperty().bind(surface.heightProperty());
    surface.layoutBoundsProperty().addListener(bounds -> resized());
    view.visibleProperty().addListener(visible -> redraw.run());
    view.sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::outputScaleXProperty)
        .subscribe(redraw);
    desk.preview().addListener(redraw);
    ViewportInput.attach(desk, surface, this);
  }

  public Region view() {
    return view;
  }

  public Shading shading() {
    return shading;
  }

  public void setShading(Shading chosen) {
    shading = chosen;
    redraw.run();
  }

  public boolean showsGrid() {
    return grid;
  }

  public void setGrid(boolean shown) {
    grid = shown;
    redraw.run();
  }

  public void setBackground(int rgb) {
    background = rgb;
    redraw.run();
  }

  /** Frames the selection, or everything if nothing in view is selected. */
  public void frameSelection() {
    frame(desk.selection().entities());
  }

  public void frame(Collection<Entity> entities) {
    View shown = desk.preview().view();
    if (shown != null) {
      shown.frame(entities, aspect());
      redraw.run();
    }
  }

  double aspect() {
    return Math.max(1, surface.getWidth()) / Math.max(1, surface.getHeight());
  }

  void moveCamera(UnaryOperator<Camera> move) {
    View shown = desk.preview().view();
    if (shown != null) {
      shown.setCamera(move.apply(shown.camera(aspect())));
      redraw.run();
    }
  }

  private void resized() {
    // Reading the bounds makes them valid, so that the next change is heard too.
    if (!surface.getLayoutBounds().isEmpty()) {
      redraw.run();
    }
  }

  private void draw() {
    View shown = desk.preview().view();
    Window window = view.getScene() == null ? null : view.getScene().getWindow();
    describe();
    if (shown == null
        || window == null
        || !view.isVisible()
        || surface.getWidth() < 1
        || surface.getHeight() < 1) {
      return;
    }
    double scale = window.getOutputScaleX();
    int width = (int) Math.round(surface.getWidth() * scale);
    int height = (int) Math.round(surface.getHeight() * scale);
    FrameOptions options =
        new FrameOptions(
            width, height, shading, grid, true, desk.model().settings().unit(), scale, background);
    renderer.submit(
        shown.activation().scene().frame(shown.camera(aspect()), options),
        drawn -> {
          Platform.runLater(() -> failure = "");
          picture.offer(drawn);
        },
        reason ->
            Platform.runLater(
                () -> {
                  failure = reason;
                  describe();
                }));
  }

  private void describe() {
    View shown = desk.preview().view();
    boolean drawing = shown != null && failure.isEmpty();
    picture.view().setVisible(drawing);
    help.setVisible(drawing);
    caption.setVisible(drawing);
    message.setVisible(!drawing);
    if (shown == null) {
      message.setText(emptyText(desk.workspace().activeFile()));
    } else if (!drawing) {
      message.setText(failure + "\nEverything else works as usual.");
    } else {
      Activation activation = shown.activation();
      Entity subject = activation.subject();
      Entity named =
          subject.isDescriptor() ? subject : requireNonNullElse(activation.skyOwner(), subject);
      caption.setText(Views.oneLine(named.title()) + (activation.isWaiting() ? " · loading…" : ""));
    }
  }

  private static String emptyText(@Nullable EntityFile file) {
    if (file == null) {
      return "Open a library, a template or a save from the Project panel.";
    }
    return file.size() == 0
        ? "This library is empty. Choose Entity > Add descriptor."
        : "Select a descriptor to see it here.";
  }
}
