package org.orrery.preview;

import static java.util.Objects.requireNonNull;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.scene.Transforms;
import org.orrery.schema.value.VectorSyntax;

/**
 * An entity's transform relative to its parent. An entity that is not spatial has the identity
 * transform.
 */
public record Placement(Vector3dc position, Vector3dc rotation, Vector3dc scale) {
  private static final Vector3dc ZERO = new Vector3d();
  private static final Vector3dc ONE = new Vector3d(1);
  private static final Placement IDENTITY = new Placement(ZERO, ZERO, ONE);

  /** Reads an entity's placement. A value that is not a vector counts as the default. */
  public static Placement of(Entity entity) {
    return !entity.classDef().spatial()
        ? IDENTITY
        : new Placement(
            vector(entity, MemberPath.POSITION, ZERO),
            vector(entity, MemberPath.ROTATION, ZERO),
            vector(entity, MemberPath.SCALE, ONE));
  }

  private static Vector3dc vector(Entity entity, MemberPath path, Vector3dc fallback) {
    double[] parts = VectorSyntax.values(Members.value(entity, path));
    if (parts.length != 3) {
      return fallback;
    }
    Vector3d vector = new Vector3d(parts);
    return vector.isFinite() && !vector.equals(fallback) ? vector : fallback;
  }

  /** The entity's transform combined with its ancestors' transforms. */
  public static Matrix4d world(Entity entity) {
    Matrix4d world = new Matrix4d();
    for (Entity at = entity; at.parent() != null; at = requireNonNull(at.parent())) {
      world.mulLocalAffine(of(at).matrix());
    }
    return world;
  }

  public Matrix4d matrix() {
    return Transforms.local(position, rotation, scale);
  }
}
