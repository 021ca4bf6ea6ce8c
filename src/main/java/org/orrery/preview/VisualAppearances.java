package org.orrery.preview;

import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.VisualSpec;
import org.orrery.scene.IconShape;
import org.orrery.scene.Light;
import org.orrery.scene.Look;

/** Works out what the entities of another program's file show. */
final class VisualAppearances {
  private final VisualAssets art;
  private final double seconds;
  private final Supplier<SkyData> missingSky;

  /** Takes how long animations have played, or NaN to leave meshes at rest. */
  VisualAppearances(VisualAssets art, double seconds, Supplier<SkyData> missingSky) {
    this.art = art;
    this.seconds = seconds;
    this.missingSky = missingSky;
  }

  Appearance appearance(VisualSpec figure) {
    if (figure instanceof VisualSpec.Sky sky) {
      boolean named = sky.images().stream().anyMatch(path -> !path.isEmpty());
      SkyData shown = art.sky(sky);
      return new Appearance(
          new Look.Icon(IconShape.SYSTEM),
          null,
          named,
          shown == null && named && art.awaited().isEmpty() ? missingSky.get() : shown,
          art.awaited());
    }
    if (figure instanceof VisualSpec.Lamp lamp) {
      Light light =
          new Light(
              lamp.directional() ? Light.Kind.DIRECTIONAL : Light.Kind.POINT,
              (float) lamp.red(),
              (float) lamp.green(),
              (float) lamp.blue(),
              1,
              (float) lamp.range());
      return new Appearance(new Look.Icon(IconShape.LIGHT), light, false, null, Set.of());
    }
    Look look = look(figure);
    return new Appearance(
        look != null ? look : new Look.Placeholder(!art.awaited().isEmpty(), 1),
        null,
        false,
        null,
        art.awaited());
  }

  /** Null where an asset is still loading or is not to be had. */
  private @Nullable Look look(VisualSpec figure) {
    if (figure instanceof VisualSpec.Body body) {
      MeshData mesh = art.mesh(body.form());
      return mesh == null
          ? null
          : new Look.Mesh(
              art.coated(mesh, body.coats()), null, body.size(), frame(mesh, body.motion()));
    }
    if (figure instanceof VisualSpec.Card card) {
      ImageData image = art.picture(card);
      return image == null
          ? null
          : new Look.Card(image, Math.abs(card.width()), Math.abs(card.height()));
    }
    if (figure instanceof VisualSpec.Model model) {
      MeshData mesh = art.mesh(new VisualSpec.MeshFile(model.mesh()));
      ImageData texture = art.image(model.texture());
      return mesh == null ? null : new Look.Mesh(mesh, texture, 1);
    }
    if (figure instanceof VisualSpec.Picture picture) {
      ImageData image = art.image(picture.image());
      return image == null ? null : new Look.Sprite(image, 1, 1, 1);
    }
    return new Look.Icon(
        figure instanceof VisualSpec.Marker marker && marker.camera()
            ? IconShape.CAMERA
            : IconShape.ENTITY);
  }

  private double frame(MeshData mesh, VisualSpec.@Nullable Motion motion) {
    return motion == null || mesh.clips().isEmpty() || Double.isNaN(seconds)
        ? Double.NaN
        : FrameRange.of(motion, mesh).frameAt(seconds);
  }
}
