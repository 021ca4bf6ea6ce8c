package org.orrery.runtime;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.scene.Transforms;

/**
 * The components that move an entity automatically, and the movement functions that other
 * components share.
 */
final class Motion {
  private static final String POSITION = "position";
  private static final String ROTATION = "rotation";

  private Motion() {}

  static void turn(GameEntity entity, Vector3dc degrees) {
    if (entity.values().has(ROTATION)) {
      Vector3d rotation = entity.values().vector(ROTATION).add(degrees);
      entity
          .values()
          .set(ROTATION, rotation.set(rotation.x % 360, rotation.y % 360, rotation.z % 360));
    }
  }

  static void advance(GameEntity entity, double distance) {
    if (entity.values().has(POSITION)) {
      place(entity, ahead(entity, new Vector3d(0, 0, distance)));
    }
  }

  static Vector3d worldPosition(GameEntity entity) {
    Vector3d position = entity.values().vector(POSITION);
    return entity.parent == null ? position : entity.parentTransform().transformPosition(position);
  }

  /** Moves an entity to a point of the world. One that is not spatial stays. */
  static void placeInWorld(GameEntity entity, Vector3dc point) {
    if (entity.values().has(POSITION)) {
      place(
          entity,
          entity.parent == null
              ? point
              : entity.parentTransform().invertAffine().transformPosition(point, new Vector3d()));
    }
  }

  /** Turns an entity to face, without roll, along a direction in its parent's space. */
  static void face(GameEntity entity, Vector3dc direction) {
    Vector3d along = direction.mul(entity.game().descriptors().forward(), new Vector3d());
    double level = Math.hypot(along.x, along.z);
    if (entity.values().has(ROTATION) && along.isFinite() && along.length() > 1e-9) {
      double yaw =
          level > 1e-9
              ? Math.toDegrees(Math.atan2(along.x, along.z))
              : entity.values().vector(ROTATION).y;
      entity
          .values()
          .set(ROTATION, new Vector3d(Math.toDegrees(Math.atan2(-along.y, level)), yaw, 0));
    }
  }

  static void place(GameEntity entity, Vector3dc position) {
    if (isInSpace(position)) {
      entity.values().set(POSITION, position);
    } else {
      entity.game().report("'" + entity + "' would move further than a file can say, so it stays.");
    }
  }

  /** Whether a file can hold a position. */
  static boolean isInSpace(Vector3dc position) {
    return position.isFinite()
        && Math.abs(position.get(position.maxComponent())) <= Float.MAX_VALUE;
  }

  /**
   * Converts an offset (right, up, ahead) from an entity into a point in its parent's space. The
   * entity's own scale is ignored.
   */
  static Vector3d ahead(GameEntity entity, Vector3dc offset) {
    return Transforms.local(
            entity.values().vector(POSITION), entity.values().vector(ROTATION), new Vector3d(1))
        .transformPosition(offset.mul(1, 1, entity.game().descriptors().forward(), new Vector3d()));
  }

  /** Moves the entity in a circle around its parent. */
  static final class Orbit extends Component {
    @Override
    protected void update(double seconds) {
      double period = values().number("period");
      Vector3d axis = values().vector("axis");
      if (period != 0 && axis.lengthSquared() > 0 && entity().values().has(POSITION)) {
        axis.normalize();
        place(
            entity(),
            entity()
                .values()
                .vector(POSITION)
                .rotateAxis(2 * Math.PI * seconds / period, axis.x, axis.y, axis.z));
      }
    }
  }

  /** Turns the entity steadily. */
  static final class Spin extends Component {
    @Override
    protected void update(double seconds) {
      turn(entity(), values().vector("rate").mul(seconds));
    }
  }

  /** Moves the entity steadily forwards. */
  static final class Thrust extends Component {
    @Override
    protected void update(double seconds) {
      advance(entity(), values().number("speed") * seconds);
    }
  }
}
