package org.orrery.runtime.preview;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.Asset;
import org.orrery.asset.AssetLocator;
import org.orrery.asset.AssetStore;
import org.orrery.asset.ImageData;
import org.orrery.asset.Location;
import org.orrery.asset.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Figure;
import org.orrery.scene.IconShape;
import org.orrery.scene.Look;

/** Works out what the entities of another program's file show. */
final class Figures {
  private final AssetLocator locator;
  private final AssetStore store;
  private final Entity entity;
  private final Set<Path> awaited = new HashSet<>();

  Figures(AssetLocator locator, AssetStore store, Entity entity) {
    this.locator = locator;
    this.store = store;
    this.entity = entity;
  }

  Appearance appearance() {
    Figure figure = Fields.dialect(entity).figure(entity);
    Look look = new Look.Icon(IconShape.ENTITY);
    if (figure instanceof Figure.Model model) {
      MeshData mesh = load(model.mesh(), store::mesh);
      ImageData texture = load(model.texture(), store::image);
      look =
          mesh == null
              ? new Look.Placeholder(!awaited.isEmpty(), 1)
              : new Look.Mesh(mesh, texture, 1);
    } else if (figure instanceof Figure.Picture picture) {
      ImageData image = load(picture.image(), store::image);
      look =
          image == null
              ? new Look.Placeholder(!awaited.isEmpty(), 1)
              : new Look.Sprite(image, 1, 1, 1);
    }
    return new Appearance(look, null, false, null, awaited);
  }

  private <T> @Nullable T load(String path, Function<Path, Asset<T>> decoded) {
    Location location = path.isEmpty() ? null : locator.locate(entity.document().folder(), path);
    if (location == null) {
      return null;
    }
    Asset<T> asset = decoded.apply(location.file());
    if (asset instanceof Asset.Loading) {
      awaited.add(location.file());
    }
    return asset instanceof Asset.Ready<T> ready ? ready.data() : null;
  }
}
