package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.ViewProjection;
import org.orrery.session.tool.Guide;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * The shapes drawn over the rendered picture: the tools' guides, reference lines, a sky's face
 * labels and the selection box.
 */
final class Overlay {
  private static final List<String> FACES =
      List.of(
          Messages.of("viewport.xRight"),
          Messages.of("viewport.yTop"),
          Messages.of("viewport.zFront"),
          Messages.of("viewport.xLeft"),
          Messages.of("viewport.yBottom"),
          Messages.of("viewport.zBack"));

  private final Pane view = new Pane();
  private final Rectangle box = new Rectangle();
  private final ViewportTools tools;
  private final ReferenceLines references;

  Overlay(EditorContext context, ViewportTools tools) {
    this.tools = tools;
    references = new ReferenceLines(context);
    view.setMouseTransparent(true);
    view.setManaged(false);
    box.getStyleClass().add("selection-box");
    box.setVisible(false);
  }

  Pane view() {
    return view;
  }

  void show(
      @Nullable ViewProjection projection,
      boolean withTools,
      List<Guide> aids,
      boolean faceLabels) {
    List<Node> shapes = new ArrayList<>();
    if (projection != null) {
      aids.forEach(guide -> shapes.addAll(GuideShapes.of(guide, projection)));
      if (withTools) {
        shapes.addAll(references.shapes(projection));
        tools.guides(projection).forEach(guide -> shapes.addAll(GuideShapes.of(guide, projection)));
      }
      for (int face = 0; faceLabels && face < FACES.size(); face++) {
        label(projection, face, shapes);
      }
      view.setClip(new Rectangle(projection.width(), projection.height()));
    }
    shapes.add(box);
    view.getChildren().setAll(shapes);
  }

  /**
   * Labels a sky's face. Faces are named after their files, so in right-handed space the front is
   * towards -Z.
   */
  private static void label(ViewProjection projection, int face, List<Node> shapes) {
    Vector3d direction = new Vector3d().setComponent(face % 3, face < 3 ? 1 : -1);
    direction.z *= projection.camera().rightHanded() ? -1 : 1;
    Vector2d at = projection.project(direction.add(projection.camera().eye()));
    if (at != null && at.length() < 10_000) {
      Label label = Views.label(FACES.get(face), "face-label");
      label.setPrefSize(100, 26);
      label.relocate(at.x - 50, at.y - 13);
      shapes.add(label);
    }
  }

  /** Shows the selection box between two corners. */
  void showBox(Point2D from, Point2D to) {
    box.setX(Math.min(from.getX(), to.getX()));
    box.setY(Math.min(from.getY(), to.getY()));
    box.setWidth(Math.abs(from.getX() - to.getX()));
    box.setHeight(Math.abs(from.getY() - to.getY()));
    box.setVisible(true);
  }

  void hideBox() {
    box.setVisible(false);
  }
}
