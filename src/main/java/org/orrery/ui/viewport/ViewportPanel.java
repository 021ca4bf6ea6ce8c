package org.orrery.ui.viewport;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.ViewProjection;
import org.orrery.session.Playback;
import org.orrery.session.SceneView;
import org.orrery.session.tool.Pointer;
import org.orrery.session.tool.ToolText;
import org.orrery.session.tool.ViewStyle;
import org.orrery.session.tool.ViewportTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The 3D view of the preview. It renders only when something has changed. */
public final class ViewportPanel {
  private final EditorContext context;
  private final Renderer renderer;
  private final Region view;
  private final PictureView picture = new PictureView();
  private final CoalescedTask redraw = new CoalescedTask(this::draw);
  private final CoalescedTask updateOverlayLater = new CoalescedTask(this::updateOverlay);
  private final ViewportTools tools;
  private final ToolOptionsBar options;
  private final ScaleFitBar fitBar;
  private final SharedChangeBar sharedBar;
  private final Overlay overlay;
  private final Compass compass = new Compass(this);
  private final TimelineBar timeline;
  private final BooleanProperty faceLabels = new SimpleBooleanProperty();
  private final ViewStyle style;
  private final PreviewBar previewBar;
  private boolean grid = true;
  private int background;
  private String failure = "";

  /** The projection of the shown picture. The overlay uses it, so that the two line up. */
  private @Nullable ViewProjection drawnWith;

  private @Nullable Frame drawnFrame;

  @FXML private StackPane layers;
  @FXML private Pane surface;
  @FXML private VBox bars;
  @FXML private Region ring;
  @FXML private Label message;
  @FXML private Label caption;
  @FXML private Label help;

  public ViewportPanel(EditorContext context, Renderer renderer) {
    this.context = context;
    this.renderer = renderer;
    view = Views.load("viewport", this);
    tools = context.tools();
    tools.addListener(updateOverlayLater);
    overlay = new Overlay(context, tools);
    options = new ToolOptionsBar(context, tools, this::focus);
    fitBar = new ScaleFitBar(context, tools, this::focus);
    sharedBar = new SharedChangeBar(context, this::focus);
    // A tool may be opened from the sheet, and needs the keys.
    onToolChanged(
        () -> {
          if (tools.openTool() != null) {
            focus();
          }
        });
    bars.getChildren().addAll(0, List.of(options.view(), fitBar.view(), sharedBar.view()));
    timeline = new TimelineBar(context);
    style = new ViewStyle(context.workspace(), context.preview());
    previewBar = new PreviewBar(context, style);
    ((VBox) view).getChildren().addAll(previewBar.view(), timeline.view());
    surface.getChildren().addAll(picture.view(), overlay.view());
    StackPane.setAlignment(compass, Pos.TOP_RIGHT);
    StackPane.setMargin(compass, new Insets(8));
    layers.getChildren().add(compass);
    picture.view().fitWidthProperty().bind(surface.widthProperty());
    picture.view().fitHeightProperty().bind(surface.heightProperty());
    surface.layoutBoundsProperty().addListener((bounds, before, now) -> redraw.run());
    view.visibleProperty().addListener((visible, before, now) -> redraw.run());
    view.visibleProperty().subscribe(timeline::setOnScreen);
    view.sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::outputScaleXProperty)
        .subscribe(scale -> redraw.run());
    ring.visibleProperty().bind(surface.focusedProperty());
    faceLabels.addListener((shown, before, now) -> updateOverlayLater.run());
    context.preview().addListener(redraw);
    updateOverlay();
    new ViewportInput(context, surface, this, overlay).listen();
    new ViewportDrops(context, this).listen(surface);
  }

  public Region view() {
    return view;
  }

  /** Starts any scheduled frame now, ahead of the other panels' work. */
  public void drawNow() {
    redraw.flush();
  }

  public void focus() {
    surface.requestFocus();
  }

  public ViewportTools tools() {
    return tools;
  }

  /** Runs an action whenever a tool is opened or closed. */
  public void onToolChanged(Runnable action) {
    ObjectProperty<@Nullable ViewportTool> open = new SimpleObjectProperty<>();
    open.addListener((tool, before, now) -> action.run());
    tools.addListener(() -> open.set(tools.openTool()));
  }

  public Playback playback() {
    return timeline.playback();
  }

  /** Whether a sky's faces are labelled when its file is open. */
  public BooleanProperty faceLabelsProperty() {
    return faceLabels;
  }

  public ViewStyle style() {
    return style;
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
    frame(context.selection().entities());
  }

  public void frame(Collection<Entity> entities) {
    SceneView shown = context.preview().view();
    if (shown != null) {
      shown.frame(entities, aspect());
      redraw.run();
    }
  }

  public boolean isOrthographic() {
    return projection().map(projection -> projection.camera().orthographic()).orElse(false);
  }

  public void setOrthographic(boolean chosen) {
    moveCamera(camera -> camera.withOrthographic(chosen && !showsSky()));
  }

  /** Looks at the target from one side. Inside a sky, looks towards that side. */
  public void lookFrom(Vector3dc side) {
    moveCamera(camera -> camera.lookingAlong(showsSky() ? side : side.negate(new Vector3d())));
  }

  private boolean showsSky() {
    SceneView shown = context.preview().view();
    return shown != null && shown.isSky();
  }

  private double aspect() {
    return Math.max(1, surface.getWidth()) / Math.max(1, surface.getHeight());
  }

  /** The current camera and size, or empty if there is nothing to draw. */
  Optional<ViewProjection> projection() {
    SceneView shown = context.preview().view();
    return shown == null || surface.getWidth() < 1 || surface.getHeight() < 1
        ? Optional.empty()
        : Optional.of(
            new ViewProjection(shown.camera(aspect()), surface.getWidth(), surface.getHeight()));
  }

  /** The pointer of a mouse event on the picture, or null if there is nothing to draw. */
  @Nullable Pointer pointer(MouseEvent event) {
    return projection()
        .map(
            projection ->
                new Pointer(
                    projection,
                    event.getX(),
                    event.getY(),
                    event.isShortcutDown(),
                    event.isShiftDown()))
        .orElse(null);
  }

  void moveCamera(UnaryOperator<Camera> move) {
    SceneView shown = context.preview().view();
    if (shown != null) {
      shown.setCamera(move.apply(shown.camera(aspect())));
      redraw.run();
    }
  }

  private void draw() {
    SceneView shown = context.preview().view();
    Window window = view.getScene() == null ? null : view.getScene().getWindow();
    ViewProjection projection = view.isVisible() ? projection().orElse(null) : null;
    if (shown == null || window == null || projection == null) {
      finished(null, null, failure);
      return;
    }
    double scale = window.getOutputScaleX();
    int width = (int) Math.round(projection.width() * scale);
    int height = (int) Math.round(projection.height() * scale);
    FrameOptions options =
        new FrameOptions(
            width,
            height,
            style.shading(),
            grid && !shown.isSky() && !context.play().isActive(),
            true,
            context.model().settings().unit(),
            scale,
            background,
            style.exposure());
    Frame frame = style.frame(shown, projection.camera(), options);
    renderer.submit(
        frame,
        drawn -> picture.offer(drawn, () -> finished(projection, frame, "")),
        reason -> Platform.runLater(() -> finished(null, null, reason)));
  }

  private void finished(@Nullable ViewProjection projection, @Nullable Frame frame, String reason) {
    drawnFrame = frame;
    drawnWith = projection;
    failure = reason;
    updateOverlay();
  }

  private void updateOverlay() {
    SceneView shown = context.preview().view();
    boolean drawing = shown != null && failure.isEmpty();
    Stream.of(picture.view(), help, caption, compass)
        .forEach(node -> node.setVisible(drawing && drawnWith != null));
    caption.setVisible(caption.isVisible() && !context.play().isActive());
    message.setVisible(!drawing);
    options.refresh();
    fitBar.refresh();
    sharedBar.refresh();
    previewBar.refresh(drawnFrame, drawing && view.isVisible());
    overlay.show(
        drawing ? drawnWith : null,
        drawnFrame == null ? List.of() : style.guides(drawnFrame),
        showsSky() && faceLabels.get());
    if (shown == null) {
      message.setText(emptyText(context.workspace().activeFile()));
    } else if (!drawing) {
      message.setText(Messages.of("viewport.everythingElseWorksAs", failure));
    } else if (drawnWith != null && drawnFrame != null) {
      compass.show(drawnWith.camera());
      caption.setText(
          ViewportCaption.of(
              context.preview(), shown, style, drawnFrame, toolText(ViewportTool::readout)));
      String toolHelp = toolText(ViewportTool::help);
      help.setText(toolHelp.isEmpty() ? helpText(shown) : toolHelp);
      help.setVisible(help.prefWidth(-1) <= surface.getWidth() && !context.play().isActive());
    }
  }

  private String toolText(Function<ViewportTool, @Nullable ToolText> text) {
    return tools.active().stream()
        .map(tool -> GuideShapes.text(text.apply(tool)))
        .filter(each -> !each.isEmpty())
        .findFirst()
        .orElse("");
  }

  private static String helpText(SceneView shown) {
    if (shown.isSky()) {
      return Messages.of("viewport.dragLookAroundWheel");
    }
    return shown.hierarchy() == null
        ? Messages.of("viewport.dragOrbitShiftDrag")
        : Messages.of("viewport.middleOrAltDrag");
  }

  private static String emptyText(@Nullable EntityFile file) {
    if (file == null) {
      return Messages.of("viewport.openLibraryTemplateOr");
    }
    if (file.has(Format.Trait.PREFABS)) {
      return Messages.of("viewport.selectEntityToSee");
    }
    return file.size() == 0
        ? Messages.of("viewport.thisLibraryIsEmpty")
        : file.has(Format.Trait.ELEMENTS)
            ? Messages.of("viewport.selectElementThatNames")
            : Messages.of("viewport.selectDescriptorToSee");
  }
}
