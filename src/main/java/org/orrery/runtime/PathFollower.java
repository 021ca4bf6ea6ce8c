package org.orrery.runtime;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Transforms;
import org.orrery.schema.value.Numbers;

/** Moves its entity from point to point. The points are relative to where the entity started. */
final class PathFollower extends Component {
  private static final String ORIGIN = "origin";
  private static final String HEADING = "heading";
  private static final String NEXT = "next";

  private @Nullable Vector3d origin;
  private Vector3d heading = new Vector3d();

  /** The point that it goes to, from 1. It is negative on the way back, and 0 after the end. */
  private int next = 1;

  private List<String> texts = List.of();
  private List<Vector3d> points = List.of();

  @Override
  protected void load() {
    origin = savedAttribute(ORIGIN).map(ValueText::vector).orElse(null);
    heading = ValueText.vector(savedAttribute(HEADING).orElse(""));
    next = (int) Numbers.parse(savedAttribute(NEXT).orElse(""), 1);
  }

  @Override
  protected void save() {
    if (origin != null) {
      saveAttribute(ORIGIN, ValueText.of(origin));
      saveAttribute(HEADING, ValueText.of(heading));
      saveAttribute(NEXT, Integer.toString(next));
    }
  }

  @Override
  protected void update(double seconds) {
    if (next == 0 || !entity().values().has("position")) {
      return;
    }
    readPoints();
    Vector3d start = entity().values().vector("position");
    Vector3d position = new Vector3d(start);
    Vector3d direction = new Vector3d();
    double left = values().number("speed") * seconds;
    boolean arrived = false;
    // At most one round in a step, as all the points may lie in one place.
    for (int legs = 0; left > 0 && next != 0 && legs < points.size(); legs++) {
      next = Math.max(-points.size(), Math.min(points.size(), next));
      Vector3d goal = points.get(Math.abs(next) - 1);
      double distance = goal.distance(position);
      if (distance > 1e-9) {
        goal.sub(position, direction);
      }
      if (distance > left + 1e-9) {
        position.fma(left / distance, direction);
      } else {
        position.set(goal);
        arrived |= passPoint() && distance > 1e-9;
      }
      left -= distance;
    }
    if (!position.equals(start)) {
      Motion.place(entity(), position);
      if (values().flag("face")) {
        Motion.face(entity(), direction);
      }
    }
    if (arrived) {
      game().actions().sendBuiltIn("OnArrive", entity(), entity());
    }
  }

  /** Puts the points into the parent's space, whenever the member has changed. */
  private void readPoints() {
    if (origin == null) {
      origin = entity().values().vector("position");
      heading = entity().values().vector("rotation");
    }
    List<String> current = values().texts("points");
    if (!current.equals(texts)) {
      Matrix4d start = Transforms.local(origin, heading, new Vector3d(1));
      texts = current;
      points =
          current.stream().map(text -> start.transformPosition(ValueText.vector(text))).toList();
    }
  }

  /** Chooses the point after the one that was reached, and returns whether that was an end. */
  private boolean passPoint() {
    boolean isEnd = next == points.size() || next == -1;
    if (!isEnd) {
      next++;
    } else {
      next =
          switch (values().text("mode")) {
            case "once" -> 0;
            case "bounce" -> next < 0 ? Math.min(2, points.size()) : -Math.max(1, next - 1);
            default -> 1;
          };
    }
    return isEnd;
  }
}
