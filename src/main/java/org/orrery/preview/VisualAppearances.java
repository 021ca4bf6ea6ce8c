package org.orrery.preview;

import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.VisualSpec;
import org.orrery.scene.IconShape;
import org.orrery.scene.Light;
import org.orrery.scene.Look;

/** Computes the appearance of an entity in another program's file from its {@link VisualSpec}. */
final class VisualAppearances {
  private final VisualAssets assets;
  private final double seconds;
  private final Supplier<SkyData> missingSky;

  /** {@code seconds} is how long animations have played, or NaN to leave meshes at rest. */
  VisualAppearances(VisualAssets assets, double seconds, Supplier<SkyData> missingSky) {
    this.assets = assets;
    this.seconds = seconds;
    this.missingSky = missingSky;
  }

  Appearance appearance(VisualSpec visual) {
    if (visual instanceof VisualSpec.Sky sky) {
      boolean named = sky.images().stream().anyMatch(path -> !path.isEmpty());
      SkyData shown = assets.sky(sky);
      return new Appearance(
          new Look.Icon(IconShape.SYSTEM),
          null,
          named,
          shown == null && named && assets.awaited().isEmpty() ? missingSky.get() : shown,
          assets.awaited());
    }
    if (visual instanceof VisualSpec.Light lamp) {
      return new Appearance(new Look.Icon(IconShape.LIGHT), light(lamp), false, null, Set.of());
    }
    Look look = look(visual);
    return new Appearance(
        look != null ? look : new Look.Placeholder(!assets.awaited().isEmpty(), 1),
        null,
        false,
        null,
        assets.awaited());
  }

  static Light ambientLight(Entity root) {
    double[] colour = Fields.dialect(root).ambientLight(root);
    return new Light(
        Light.Kind.AMBIENT, (float) colour[0], (float) colour[1], (float) colour[2], 1, 0);
  }

  /** A black light is left out, so that a scene with no other gets the viewer's light. */
  private static @Nullable Light light(VisualSpec.Light lamp) {
    if (lamp.red() + lamp.green() + lamp.blue() <= 0) {
      return null;
    }
    Light.Kind local = lamp.isSpot() ? Light.Kind.SPOT : Light.Kind.POINT;
    return new Light(
        lamp.directional() ? Light.Kind.DIRECTIONAL : local,
        (float) lamp.red(),
        (float) lamp.green(),
        (float) lamp.blue(),
        1,
        0,
        new Light.Attenuation(
            (float) lamp.constant(), (float) lamp.linear(), (float) lamp.quadratic()),
        new Light.Cone((float) lamp.cutoff(), (float) lamp.cutoff(), (float) lamp.exponent()));
  }

  /** The look, or null if an asset is loading, missing or unreadable. */
  private @Nullable Look look(VisualSpec visual) {
    if (visual instanceof VisualSpec.Solid body) {
      MeshData mesh = assets.mesh(body.geometry());
      return mesh == null
          ? null
          : new Look.Mesh(
              assets.withOverrides(mesh, body.materials()),
              null,
              body.size(),
              frame(mesh, body.animation()));
    }
    if (visual instanceof VisualSpec.Billboard card) {
      ImageData image = assets.picture(card);
      return image == null
          ? null
          : new Look.Card(image, Math.abs(card.width()), Math.abs(card.height()));
    }
    if (visual instanceof VisualSpec.Model model) {
      MeshData mesh = assets.mesh(new VisualSpec.MeshFile(model.mesh()));
      ImageData texture = assets.image(model.texture());
      return mesh == null ? null : new Look.Mesh(mesh, texture, 1);
    }
    if (visual instanceof VisualSpec.Picture picture) {
      ImageData image = assets.image(picture.image());
      return image == null ? null : new Look.Sprite(image, 1, 1, 1);
    }
    return new Look.Icon(
        visual instanceof VisualSpec.Marker marker && marker.camera()
            ? IconShape.CAMERA
            : IconShape.ENTITY);
  }

  private double frame(MeshData mesh, VisualSpec.@Nullable Animation motion) {
    return motion == null || mesh.clips().isEmpty() || Double.isNaN(seconds)
        ? Double.NaN
        : FrameRange.of(motion, mesh).frameAt(seconds);
  }
}
