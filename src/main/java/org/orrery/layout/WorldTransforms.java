package org.orrery.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.preview.Placement;

/** Sets entities' positions in world space, whatever their parents' transforms are. */
public final class WorldTransforms {
  private static final int DECIMALS = 4;

  private WorldTransforms() {}

  /** Moves entities in the tree while keeping their world position, rotation and scale. */
  public static void move(Transaction edit, List<Entity> entities, Place place) {
    Map<Entity, Matrix4d> worlds = new LinkedHashMap<>();
    Matrix4d target = Placement.world(place.parent());
    Map<Entity, Matrix4d> parents = new HashMap<>();
    for (Entity entity : entities) {
      // An unattached part has no world transform to keep: its values are relative to the parent
      // that it lost.
      if (entity.isPlaced()
          && !parents
              .computeIfAbsent(requireNonNull(entity.parent()), Placement::world)
              .equals(target)
          && !entity.file().tree().isUnattached(entity)) {
        recordWorldTransforms(entity, parents, worlds);
      }
    }
    TreeEdits.move(edit, entities, place);
    Matrix4d fromWorld = Placement.world(place.parent()).invertAffine();
    worlds.forEach((entity, world) -> set(edit, entity, fromWorld.mul(world, new Matrix4d())));
  }

  /**
   * Records an entity's world transform. For an entity that is not spatial, records its children's
   * transforms instead.
   */
  private static void recordWorldTransforms(
      Entity entity, Map<Entity, Matrix4d> parents, Map<Entity, Matrix4d> worlds) {
    Deque<Entity> todo = new ArrayDeque<>(List.of(entity));
    while (!todo.isEmpty()) {
      Entity next = todo.removeFirst();
      if (next.classDef().spatial()) {
        Matrix4d parent = parents.computeIfAbsent(requireNonNull(next.parent()), Placement::world);
        worlds.put(next, parent.mulAffine(Placement.of(next).matrix(), new Matrix4d()));
      } else {
        todo.addAll(next.children());
      }
    }
  }

  /** Gives a spatial entity a position, a rotation and a scale in the world. */
  public static void setWorld(Transaction edit, Entity entity, Matrix4dc world) {
    set(edit, entity, Placement.world(requireNonNull(entity.parent())).invertAffine().mul(world));
  }

  /** Multiplies a spatial entity's scale. */
  public static void scale(Transaction edit, Entity entity, double factor) {
    Vector3dc was = Placement.of(entity).scale();
    Vector3d scale = was.mul(factor, new Vector3d());
    Vectors.write(edit, entity, MemberPath.SCALE, was, scale, Vectors.decimalsForScale(scale));
  }

  /** Moves a spatial entity by a displacement in the world. */
  public static void translate(Transaction edit, Entity entity, Vector3dc offset) {
    put(
        edit,
        entity,
        Placement.world(entity).getTranslation(new Vector3d()).add(offset),
        Math.pow(10, -DECIMALS));
  }

  /** Writes a local transform. A skew cannot be written as a rotation and a scale, and is lost. */
  private static void set(Transaction edit, Entity entity, Matrix4d local) {
    Placement was = Placement.of(entity);
    Vector3d scale = local.getScale(new Vector3d());
    for (int axis = 0; axis < 3; axis++) {
      scale.setComponent(axis, Math.copySign(scale.get(axis), was.scale().get(axis)));
    }
    if (local.determinant3x3() * scale.x * scale.y * scale.z < 0) {
      scale.x = -scale.x;
    }
    Matrix3d turn = new Matrix3d(local).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
    int decimals = Vectors.decimalsForScale(scale) + 1;
    Vectors.write(
        edit,
        entity,
        MemberPath.POSITION,
        was.position(),
        local.getTranslation(new Vector3d()),
        Math.max(DECIMALS, decimals));
    Vectors.write(
        edit,
        entity,
        MemberPath.ROTATION,
        was.rotation(),
        Angles.nearest(turn, was.rotation()),
        DECIMALS - 1);
    Vectors.write(edit, entity, MemberPath.SCALE, was.scale(), scale, decimals);
  }

  /**
   * Puts an instance at a world position, rounded to a precision of about {@code precision} world
   * units.
   */
  public static void put(Transaction edit, Entity entity, Vector3dc point, double precision) {
    if (entity.classDef().spatial()) {
      Matrix4d fromWorld = Placement.world(requireNonNull(entity.parent())).invertAffine();
      int decimals = Vectors.decimalsFor(precision * fromWorld.getScale(new Vector3d()).x);
      Vectors.write(
          edit,
          entity,
          MemberPath.POSITION,
          Placement.of(entity).position(),
          fromWorld.transformPosition(point, new Vector3d()),
          decimals);
    }
  }
}
