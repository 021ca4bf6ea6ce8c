package org.orrery.scene;

import java.util.List;
import org.joml.Matrix3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyData;

/**
 * Everything needed to draw one picture. Immutable, so any thread may use it.
 *
 * @param skyRotation transforms a direction in the world to a direction in the sky
 * @param batches one for each visible style, even if no instance is in view, so that the renderer
 *     keeps the style's mesh and textures
 * @param lights at most {@link #MAX_LIGHTS}
 * @param near a distance for the near plane; there is no far plane
 */
public record Frame(
    Camera camera,
    FrameOptions options,
    @Nullable SkyData sky,
    Matrix3dc skyRotation,
    List<Batch> batches,
    List<PlacedLight> lights,
    double near) {

  /** If a scene has more lights, the lights that are strongest at the camera's target are used. */
  public static final int MAX_LIGHTS = 8;

  /** The chunks of one style that may be in view. */
  public record Batch(DrawStyle style, List<Instances> chunks) {
    public Batch {
      chunks = List.copyOf(chunks);
    }
  }

  public Frame {
    batches = List.copyOf(batches);
    lights = List.copyOf(lights);
  }
}
