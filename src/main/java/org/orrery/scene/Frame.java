package org.orrery.scene;

import java.util.List;
import org.joml.Matrix3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyData;

/**
 * All that one picture shows. Immutable, so it may go to any thread.
 *
 * @param skyTurn takes a direction in the world to one in the sky
 * @param batches one for each style that is shown, even where none of it is in view, so that the
 *     renderer keeps its mesh and textures
 * @param lights at most {@link #MAX_LIGHTS}
 * @param near a distance for the near plane; there is no far plane
 */
public record Frame(
    Camera camera,
    FrameOptions options,
    @Nullable SkyData sky,
    Matrix3dc skyTurn,
    List<Batch> batches,
    List<PlacedLight> lights,
    double near) {

  /** Where a scene has more lights, those that matter most at the camera's target shine. */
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
