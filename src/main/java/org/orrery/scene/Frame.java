package org.orrery.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.MeshData;

/**
 * Everything needed to draw one picture. Immutable, so any thread may use it.
 *
 * @param skyRotation transforms a direction in the world to a direction in the sky
 * @param batches one for each visible style, even if no instance is in view, so that the renderer
 *     keeps the style's mesh and textures
 * @param lights at most {@link #MAX_LIGHTS}, starting with those that are strongest at the target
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
  public static final int MAX_LIGHTS = 1024;

  /**
   * The chunks of one style.
   *
   * @param chunks those that may be in view
   * @param unseen the others, if the shading has shadows
   */
  public record Batch(DrawStyle style, List<Instances> chunks, List<Instances> unseen) {
    public Batch {
      chunks = List.copyOf(chunks);
      unseen = List.copyOf(unseen);
    }
  }

  public Frame {
    batches = List.copyOf(batches);
    lights = List.copyOf(lights);
  }

  /** The meshes that a light's camera sees within a range, for a square picture of this side. */
  public Frame seenBy(Camera light, int side, double lightNear, double range) {
    FrameOptions square = new FrameOptions(side, side, Shading.UNLIT, false, false, 1, 1, 0);
    Frustum frustum = new Frustum(light, square, 0);
    List<Batch> meshes = new ArrayList<>();
    for (Batch batch : batches) {
      if (batch.style() instanceof DrawStyle.Solid) {
        List<Instances> seen =
            Stream.concat(batch.chunks().stream(), batch.unseen().stream())
                .filter(
                    chunk ->
                        frustum.touches(chunk.bounds())
                            && chunk.bounds().distance(light.eye()) < range)
                .toList();
        meshes.add(new Batch(batch.style(), seen, List.of()));
      }
    }
    return new Frame(light, square, null, skyRotation, meshes, List.of(), lightNear);
  }

  /** The same frame in another shading. */
  public Frame withShading(Shading shading) {
    FrameOptions other =
        new FrameOptions(
            options.width(),
            options.height(),
            shading,
            options.grid(),
            options.overlays(),
            options.gridUnit(),
            options.pixelScale(),
            options.backgroundRgb(),
            options.exposure());
    return new Frame(camera, other, sky, skyRotation, batches, lights, near);
  }

  /** The same frame under another sky. */
  public Frame withSky(@Nullable SkyData other, Matrix3dc rotation) {
    return new Frame(camera, options, other, rotation, batches, lights, near);
  }

  /** The distinct meshes, in view or not. */
  public List<MeshData> meshes() {
    return batches.stream()
        .flatMap(
            batch ->
                batch.style() instanceof DrawStyle.Solid solid
                    ? Stream.of(solid.mesh())
                    : Stream.empty())
        .distinct()
        .toList();
  }
}
