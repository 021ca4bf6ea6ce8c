package org.orrery.ui.viewport;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.runtime.GameEntity;
import org.orrery.scene.Camera;
import org.orrery.scene.Hit;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.scene.ViewProjection;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.SceneView;
import org.orrery.session.tool.Pointer;
import org.orrery.session.tool.ViewportTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.context.EditorContext;

/** Handles the viewport's mouse and keys. A drag's mode is decided when its button is pressed. */
final class ViewportInput {
  private static final double PIXELS_PER_NOTCH = 40;
  private static final double PIXELS_PER_KEY = 24;

  private final EditorContext context;
  private final Region surface;
  private final ViewportPanel panel;
  private final Overlay overlay;
  private final FlyCamera flyCamera;
  private final ViewportTools tools;
  private Mode mode = Mode.NONE;
  private Point2D pressed = Point2D.ZERO;
  private Point2D last = Point2D.ZERO;

  private enum Mode {
    NONE,
    TOOL,
    BOX,
    ORBIT,
    PAN,
    LOOK
  }

  ViewportInput(EditorContext context, Region surface, ViewportPanel panel, Overlay overlay) {
    this.context = context;
    this.surface = surface;
    this.panel = panel;
    this.overlay = overlay;
    flyCamera = new FlyCamera(panel);
    tools = panel.tools();
  }

  void listen() {
    surface.setOnMousePressed(this::onMousePressed);
    surface.setOnMouseDragged(this::onMouseDragged);
    surface.setOnMouseReleased(this::onMouseReleased);
    surface.setOnMouseMoved(event -> tools.hover(panel.isActive() ? panel.pointer(event) : null));
    surface.setOnMouseExited(
        event -> {
          if (mode == Mode.NONE) {
            tools.hover(null);
          }
        });
    surface.setOnScroll(this::onScroll);
    surface.addEventFilter(KeyEvent.ANY, this::filterKey);
    surface.setFocusTraversable(true);
    surface.setOnKeyPressed(this::onKeyPressed);
    surface.focusedProperty().addListener((focus, had, has) -> finish());
  }

  private void onMousePressed(MouseEvent event) {
    SceneView view = panel.shown();
    Pointer pointer = panel.pointer(event);
    if (mode != Mode.NONE || view == null || pointer == null) {
      return;
    }
    context.pendingInput().commit();
    surface.requestFocus();
    pressed = new Point2D(event.getX(), event.getY());
    last = pressed;
    if (view.isSky() || event.getButton() == MouseButton.SECONDARY) {
      mode = Mode.LOOK;
      flyCamera.setFlying(!view.isSky());
    } else {
      Mode moving = event.isShiftDown() ? Mode.PAN : Mode.ORBIT;
      if (event.getButton() == MouseButton.MIDDLE || event.isAltDown()) {
        mode = moving;
      } else {
        Mode otherwise = view.hierarchy() == null ? moving : Mode.BOX;
        context.attempt(() -> mode = tools.press(pointer) ? Mode.TOOL : otherwise);
      }
    }
  }

  private void onMouseDragged(MouseEvent event) {
    if (event.isStillSincePress() && mode != Mode.TOOL) {
      return;
    }
    Point2D now = new Point2D(event.getX(), event.getY());
    double dx = now.getX() - last.getX();
    double dy = now.getY() - last.getY();
    last = now;
    switch (mode) {
      case TOOL ->
          Optional.ofNullable(panel.pointer(event))
              .ifPresent(pointer -> context.attempt(() -> tools.drag(pointer)));
      case BOX -> overlay.showBox(pressed, now);
      case ORBIT -> panel.moveCamera(camera -> camera.orbit(dx, dy));
      case PAN -> panel.moveCamera(camera -> camera.pan(dx, dy, surface.getHeight()));
      case LOOK ->
          panel.moveCamera(
              camera ->
                  flyCamera.isFlying()
                      ? camera.withOrthographic(false).look(dx, dy)
                      : camera.look(-dx / 2, -dy / 2));
      case NONE -> {}
    }
  }

  private void onMouseReleased(MouseEvent event) {
    Mode ended = mode;
    boolean clicked = event.isStillSincePress() && last.equals(pressed);
    finish();
    EntitySceneBinding hierarchy = context.preview().hierarchy();
    ViewProjection projection = panel.projection().orElse(null);
    SceneView view = panel.shown();
    if (panel.showsGame() && view != null && projection != null && clicked && ended == Mode.ORBIT) {
      Hit hit = hitAtPress(view.scene(), projection, node -> true);
      context
          .play()
          .select(
              hit == null
                  ? null
                  : Stream.iterate(
                          (GameEntity) hit.node().owner(), each -> each.parent().orElseThrow())
                      .filter(each -> !each.isPart())
                      .findFirst()
                      .orElseThrow());
    }
    if (hierarchy == null || projection == null) {
      return;
    }
    boolean adding = event.isShiftDown() || event.isShortcutDown();
    if (ended == Mode.TOOL
        && clicked
        && event.getClickCount() == 2
        && tools.openTool() == null
        && !tools.hints().hasChosenPoint()) {
      panel.frameSelection();
    } else if (ended == Mode.BOX && clicked) {
      click(hierarchy, projection, adding, event.getClickCount() == 2);
    } else if (ended == Mode.BOX) {
      Set<Entity> chosen = new LinkedHashSet<>(adding ? context.selection().entities() : Set.of());
      hierarchy
          .scene()
          .within(
              projection.camera(),
              projection.width(),
              projection.height(),
              pressed.getX(),
              pressed.getY(),
              last.getX(),
              last.getY())
          .stream()
          .filter(this::isPickable)
          .map(node -> (Entity) node.owner())
          .filter(entity -> entity != hierarchy.skyOwner())
          .forEach(chosen::add);
      context.selection().set(chosen);
    }
  }

  private void click(
      EntitySceneBinding hierarchy, ViewProjection projection, boolean adding, boolean frames) {
    Hit hit = hitAtPress(hierarchy.scene(), projection, this::isPickable);
    if (hit != null && adding) {
      context.selection().toggle((Entity) hit.node().owner());
    } else if (!adding) {
      context.selection().set(hit == null ? List.of() : List.of((Entity) hit.node().owner()));
    }
    if (hit != null && frames) {
      panel.frameSelection();
    }
  }

  private @Nullable Hit hitAtPress(
      Scene scene, ViewProjection projection, Predicate<SceneNode> pickable) {
    return scene.hit(
        projection.camera(),
        projection.width(),
        projection.height(),
        pressed.getX(),
        pressed.getY(),
        pickable,
        false);
  }

  private boolean isPickable(SceneNode node) {
    return node.owner() instanceof Entity entity
        && !context.preview().marks().hasOrInherits(entity, HiddenAndLocked.Mark.LOCKED);
  }

  private void finish() {
    boolean dragged = mode == Mode.TOOL;
    mode = Mode.NONE;
    flyCamera.setFlying(false);
    overlay.hideBox();
    if (dragged) {
      context.attempt(tools::release);
    }
  }

  private void onScroll(ScrollEvent event) {
    zoom((event.getDeltaY() != 0 ? event.getDeltaY() : event.getDeltaX()) / PIXELS_PER_NOTCH);
  }

  /** The arrow keys orbit, or with Shift pan, and the page keys zoom. */
  private void onKeyPressed(KeyEvent event) {
    SceneView view = panel.shown();
    KeyCode code = event.getCode();
    if (view == null || panel.showsGame() || event.isShortcutDown() || event.isAltDown()) {
      return;
    }
    if (code.isArrowKey()) {
      event.consume();
      double dx =
          code == KeyCode.LEFT ? PIXELS_PER_KEY : code == KeyCode.RIGHT ? -PIXELS_PER_KEY : 0;
      double dy = code == KeyCode.UP ? PIXELS_PER_KEY : code == KeyCode.DOWN ? -PIXELS_PER_KEY : 0;
      panel.moveCamera(
          camera ->
              view.isSky()
                  ? camera.look(-dx, -dy)
                  : event.isShiftDown()
                      ? camera.pan(dx, dy, surface.getHeight())
                      : camera.orbit(dx, dy));
    } else if (code == KeyCode.PAGE_UP || code == KeyCode.PAGE_DOWN) {
      event.consume();
      zoom(code == KeyCode.PAGE_UP ? 1 : -1);
    }
  }

  private void zoom(double notches) {
    SceneView view = panel.shown();
    if (flyCamera.isFlying()) {
      flyCamera.changeSpeed(notches);
    } else if (view != null && view.isSky()) {
      panel.moveCamera(
          camera ->
              new Camera(
                  camera.eye(),
                  camera.target(),
                  Math.max(20, Math.min(120, camera.fovDegrees() - 5 * notches)),
                  camera.rightHanded()));
    } else if (mode == Mode.NONE) {
      panel.moveCamera(camera -> camera.zoom(notches));
    }
  }

  /**
   * During a drag, Escape cancels and all other keys are blocked, so that no shortcut edits the
   * project.
   */
  private void filterKey(KeyEvent event) {
    flyCamera.key(event);
    if (mode == Mode.TOOL || mode == Mode.BOX) {
      event.consume();
      if (event.getCode() == KeyCode.ESCAPE) {
        if (mode == Mode.TOOL) {
          tools.escape();
        }
        finish();
      }
    } else if (event.getEventType() == KeyEvent.KEY_PRESSED) {
      try {
        if (isToolKey(event.getCode())) {
          event.consume();
        }
      } catch (Refusal refusal) {
        event.consume();
        context.notices().warn(refusal.reason());
      }
    }
  }

  /** Passes a key to the tools, and returns whether one used it. */
  private boolean isToolKey(KeyCode key) {
    ViewportTool open = tools.openTool();
    if (key == KeyCode.BACK_SPACE || key == KeyCode.DELETE) {
      return tools.removeLast();
    }
    if (open == null) {
      return key == KeyCode.ESCAPE && tools.deselectPoint();
    }
    if (key == KeyCode.ESCAPE) {
      tools.escape();
    } else if (key == KeyCode.ENTER) {
      context.attempt(open::confirm);
      tools.notifyListeners();
    }
    return key == KeyCode.ESCAPE || key == KeyCode.ENTER;
  }
}
