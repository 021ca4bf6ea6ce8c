package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.SceneNode;
import org.orrery.scene.ViewProjection;
import org.orrery.ui.context.EditorContext;

/**
 * Draws solid lines from the selection to its references' targets, and dashed lines from the
 * entities that refer to it.
 */
final class ReferenceLines {
  private static final int MAX_SELECTED = 200;
  private static final int MAX_LINES = 300;
  private static final Color COLOUR = Color.web("#7fe3ff");

  private final EditorContext context;
  private @Nullable List<Link> links;

  private record Link(Vector3d from, Vector3d to, boolean incoming) {}

  ReferenceLines(EditorContext context) {
    this.context = context;
    context.preview().addListener(() -> links = null);
  }

  List<Node> shapes(ViewProjection projection) {
    if (links == null) {
      links = find();
    }
    List<Node> shapes = new ArrayList<>();
    for (Link link : links) {
      Vector2d from = nearestVisiblePixel(projection, link.from(), link.to());
      Vector2d to = nearestVisiblePixel(projection, link.to(), link.from());
      if (from != null && to != null) {
        Line line = new Line(from.x, from.y, to.x, to.y);
        line.getStyleClass().add("reference");
        line.getStrokeDashArray().setAll(link.incoming() ? List.of(4.0, 5.0) : List.of());
        shapes.add(GizmoShapes.stroked(line, COLOUR.deriveColor(0, 1, 1, 0.8), 1.3));
        shapes.add(new Circle(to.x, to.y, 3, COLOUR));
      }
    }
    return shapes;
  }

  /**
   * The pixel of a line's end. If the end is far out of view, gives the pixel of the nearest usable
   * point on the line.
   */
  static @Nullable Vector2d nearestVisiblePixel(
      ViewProjection projection, Vector3dc end, Vector3dc other) {
    Function<Double, @Nullable Vector2d> seen =
        share -> {
          Vector2d pixel = projection.project(other.lerp(end, share, new Vector3d()));
          return pixel != null && pixel.length() < 4 * (projection.width() + projection.height())
              ? pixel
              : null;
        };
    double good = 0;
    for (double step = 1; step > 1e-6 && good < 1; step /= 2) {
      good += seen.apply(good + step) != null ? step : 0;
    }
    return seen.apply(good);
  }

  private List<Link> find() {
    EntitySceneBinding hierarchy = context.preview().hierarchy();
    Set<Entity> selected = context.selection().entities();
    if (hierarchy == null || selected.size() > MAX_SELECTED) {
      return List.of();
    }
    List<Entity> placed = selected.stream().filter(each -> isPlaced(hierarchy, each)).toList();
    List<Link> found = new ArrayList<>();
    for (Entity holder :
        Stream.concat(placed.stream(), References.mentioning(placed).stream())
            .distinct()
            .limit(MAX_LINES)
            .toList()) {
      for (Reference reference : References.from(holder)) {
        Entity target = reference.resolve().target();
        boolean concerns = selected.contains(holder) || selected.contains(target);
        if (target != null
            && concerns
            && isPlaced(hierarchy, holder)
            && isPlaced(hierarchy, target)) {
          List<SceneNode> ends = hierarchy.nodesOf(List.of(holder, target));
          found.add(
              new Link(
                  ends.get(0).worldPosition(),
                  ends.get(1).worldPosition(),
                  !selected.contains(holder)));
        }
      }
    }
    return found;
  }

  private static boolean isPlaced(EntitySceneBinding hierarchy, Entity entity) {
    return entity.isLive() && entity.classDef().spatial() && hierarchy.isActive(entity);
  }
}
