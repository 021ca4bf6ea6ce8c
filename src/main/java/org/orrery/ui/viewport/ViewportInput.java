package org.orrery.ui.viewport;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.scene.Camera;
import org.orrery.scene.SceneNode;
import org.orrery.ui.common.DescriptorDrag;
import org.orrery.ui.common.Desk;
import org.orrery.workspace.View;

/**
 * The viewport's mouse: drag to orbit, drag with Shift or the middle button to pan, scroll to zoom.
 */
final class ViewportInput {
  private static final double PIXELS_A_NOTCH = 40;

  private final Desk desk;
  private final Region surface;
  private final ViewportPanel panel;
  private Point2D last = Point2D.ZERO;

  private ViewportInput(Desk desk, Region surface, ViewportPanel panel) {
    this.desk = desk;
    this.surface = surface;
    this.panel = panel;
  }

  static void attach(Desk desk, Region surface, ViewportPanel panel) {
    new ViewportInput(desk, surface, panel).listen();
  }

  private void listen() {
    surface.setOnMousePressed(
        event -> {
          desk.typing().commit();
          surface.requestFocus();
          last = new Point2D(event.getX(), event.getY());
        });
    surface.setOnMouseDragged(this::drag);
    surface.setOnMouseClicked(this::click);
    surface.setOnScroll(
        event -> panel.moveCamera(camera -> camera.zoom(event.getDeltaY() / PIXELS_A_NOTCH)));
    surface.setOnDragOver(
        event -> {
          if (DescriptorDrag.of(event, desk.model()) != null && hierarchy() != null) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    surface.setOnDragDropped(this::drop);
  }

  private @Nullable View hierarchy() {
    View view = desk.preview().view();
    return view == null || view.activation().subject().isDescriptor() ? null : view;
  }

  private void drag(MouseEvent event) {
    if (event.isStillSincePress()) {
      return;
    }
    double dx = event.getX() - last.getX();
    double dy = event.getY() - last.getY();
    last = new Point2D(event.getX(), event.getY());
    boolean pans = event.isShiftDown() || event.isMiddleButtonDown();
    panel.moveCamera(
        camera -> pans ? camera.pan(dx, dy, surface.getHeight()) : camera.orbit(dx, dy));
  }

  private void click(MouseEvent event) {
    View view = hierarchy();
    if (view == null || event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress()) {
      return;
    }
    SceneNode node =
        view.activation()
            .scene()
            .pick(
                view.camera(panel.aspect()),
                (int) surface.getWidth(),
                (int) surface.getHeight(),
                event.getX(),
                event.getY());
    boolean adding = event.isShiftDown() || event.isShortcutDown();
    if (node != null && node.owner() instanceof Entity entity) {
      if (adding) {
        desk.selection().toggle(entity);
      } else {
        desk.selection().set(List.of(entity));
      }
      if (event.getClickCount() == 2) {
        panel.frameSelection();
      }
    } else if (!adding) {
      desk.selection().set(List.of());
    }
  }

  private void drop(DragEvent event) {
    Entity descriptor = DescriptorDrag.of(event, desk.model());
    View view = hierarchy();
    if (descriptor != null && view != null) {
      Camera camera = view.camera(panel.aspect());
      Vector3d ray =
          camera
              .ray((int) surface.getWidth(), (int) surface.getHeight(), event.getX(), event.getY())
              .normalize();
      double toGround = -camera.eye().y() / ray.y;
      double distance =
          toGround > 0 && toGround < 10 * camera.distance() ? toGround : camera.distance();
      Vector3d point = ray.mul(distance).add(camera.eye());
      desk.attempt(() -> desk.actions().addAt(descriptor, view.activation().home(), point));
      event.setDropCompleted(true);
    }
  }
}
