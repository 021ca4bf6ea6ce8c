package org.orrery.ui.viewport;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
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
import org.orrery.preview.LiveScene;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.ViewProjection;
import org.orrery.session.SceneView;
import org.orrery.session.Workspace;
import org.orrery.session.tool.Pointer;
import org.orrery.session.tool.ToolText;
import org.orrery.session.tool.ViewStyle;
import org.orrery.session.tool.ViewportTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * The 3D view of one pane. Tools work only in the active one. It renders only when something has
 * changed.
 */
public final class ViewportPanel {
  /** In a lower picture, the line of help would cover the caption and the compass. */
  private static final double HELP_MIN_HEIGHT = 150;

  /** In a narrower picture, the compass leaves the caption no room for a word. */
  private static final double CAPTION_MIN_WIDTH = 200;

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
  private final Workspace.Pane pane;
  private final ViewStyle style;
  private final PreviewBar previewBar;

  private int background;
  private String failure = "";

  /**
   * The shown picture's view, projection and frame. The overlay uses them, so that the two line up.
   */
  private record Drawn(SceneView view, ViewProjection projection, Frame frame) {}

  private @Nullable Drawn drawn;

  @FXML private StackPane layers;
  @FXML private Pane surface;
  @FXML private VBox bars;
  @FXML private Region ring;
  @FXML private Label message;
  @FXML private Label caption;
  @FXML private Label help;

  public ViewportPanel(EditorContext context, Renderer renderer, Workspace.Pane pane) {
    this.pane = pane;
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
          if (tools.openTool() != null && isActive()) {
            focus();
          }
        });
    bars.getChildren().addAll(0, List.of(options.view(), fitBar.view(), sharedBar.view()));
    timeline = new TimelineBar(context);
    style = context.style();
    previewBar = new PreviewBar(context);
    ((VBox) view).getChildren().addAll(previewBar.view(), timeline.view());
    surface.getChildren().addAll(picture.view(), overlay.view());
    StackPane.setAlignment(compass, Pos.TOP_RIGHT);
    StackPane.setMargin(compass, new Insets(8));
    layers.getChildren().add(compass);
    picture.view().fitWidthProperty().bind(surface.widthProperty());
    picture.view().fitHeightProperty().bind(surface.heightProperty());
    surface.layoutBoundsProperty().addListener((bounds, before, now) -> redraw.run());
    view.visibleProperty().addListener((visible, before, now) -> redraw.run());

    view.sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::outputScaleXProperty)
        .subscribe(scale -> redraw.run());
    ring.visibleProperty().bind(surface.focusedProperty());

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

  /** Whether its pane is the active one. */
  boolean isActive() {
    return context.workspace().activePane() == pane;
  }

  void activate() {
    context.workspace().activatePane(pane);
  }

  @Nullable SceneView shown() {
    return context.preview().viewIn(pane);
  }

  boolean showsGame() {
    SceneView shown = shown();
    return shown != null && shown.source() instanceof LiveScene;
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
    SceneView shown = shown();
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
    SceneView shown = shown();
    return shown != null && shown.isSky();
  }

  private double aspect() {
    return Math.max(1, surface.getWidth()) / Math.max(1, surface.getHeight());
  }

  /** The current camera and size, or empty if there is nothing to draw. */
  Optional<ViewProjection> projection() {
    SceneView shown = shown();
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
    SceneView shown = shown();
    if (shown != null) {
      shown.setCamera(move.apply(shown.camera(aspect())));
      redraw.run();
    }
  }

  private void draw() {
    SceneView shown = shown();
    Window window = view.getScene() == null ? null : view.getScene().getWindow();
    ViewProjection projection = view.isVisible() ? projection().orElse(null) : null;
    if (shown == null || window == null || projection == null) {
      finished(null, failure);
      return;
    }
    double scale = window.getOutputScaleX();
    int width = (int) Math.round(projection.width() * scale);
    int height = (int) Math.round(projection.height() * scale);
    FrameOptions options =
        new FrameOptions(
            width,
            height,
            style.shading(shown),
            style.has(ViewStyle.Option.GRID) && !shown.isSky() && !showsGame(),
            true,
            context.model().settings().unit(),
            scale,
            background,
            style.exposure());
    Frame frame = style.frame(shown, projection.camera(), options);
    renderer.submit(
        frame,
        pixels -> picture.offer(pixels, () -> finished(new Drawn(shown, projection, frame), "")),
        reason -> Platform.runLater(() -> finished(null, reason)));
  }

  private void finished(@Nullable Drawn shown, String reason) {
    drawn = shown;
    failure = reason;
    updateOverlay();
  }

  private void updateOverlay() {
    SceneView shown = shown();
    boolean drawing = shown != null && failure.isEmpty();
    // Until a new view is drawn, the picture is still that of the one before.
    ViewProjection drawnWith = drawn == null ? null : drawn.projection();
    Frame drawnFrame = drawn == null || drawn.view() != shown ? null : drawn.frame();
    Stream.of(picture.view(), help, caption, compass)
        .forEach(node -> node.setVisible(drawing && drawnWith != null));
    caption.setVisible(
        caption.isVisible() && !showsGame() && surface.getWidth() >= CAPTION_MIN_WIDTH);
    message.setVisible(!drawing);
    if (isActive()) {
      options.refresh();
      fitBar.refresh();
      sharedBar.refresh();
    } else {
      Stream.of(options.view(), fitBar.view(), sharedBar.view())
          .forEach(bar -> Views.setShown(bar, false));
    }
    timeline.setOnScreen(view.isVisible() && isActive());
    previewBar.refresh(shown, drawnFrame, drawing && view.isVisible() && isActive());
    overlay.show(
        drawing ? drawnWith : null,
        isActive(),
        drawnFrame == null || shown == null ? List.of() : style.guides(shown, drawnFrame),
        showsSky() && style.has(ViewStyle.Option.FACE_LABELS));
    if (shown == null) {
      message.setText(emptyText(context.workspace().fileIn(pane)));
    } else if (!drawing) {
      message.setText(Messages.of("viewport.everythingElseWorksAs", failure));
    } else if (drawnWith != null && drawnFrame != null) {
      compass.show(drawnWith.camera());
      caption.setText(
          ViewportCaption.of(
              context.preview(), shown, style, drawnFrame, toolText(ViewportTool::readout)));
      String toolHelp = toolText(ViewportTool::help);
      help.setText(toolHelp.isEmpty() ? helpText(shown) : toolHelp);
      help.setVisible(
          help.prefWidth(-1) <= surface.getWidth()
              && surface.getHeight() >= HELP_MIN_HEIGHT
              && !showsGame());
    }
  }

  private String toolText(Function<ViewportTool, @Nullable ToolText> text) {
    return tools.active().stream()
        .filter(tool -> isActive())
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
    if (!file.holdsData()) {
      return Messages.of("hierarchy.thisFileDoesNot");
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
