package org.orrery.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.mesh.Bounds;

/** A light in the world; {@code direction} is the unit vector along which it shines. */
public record PlacedLight(Light light, Vector3dc position, Vector3dc direction) {
  /** The box that it reaches. */
  public Bounds bounds() {
    Vector3d reach = new Vector3d(light.reach());
    return new Bounds(position.sub(reach, new Vector3d()), position.add(reach, new Vector3d()));
  }
}
