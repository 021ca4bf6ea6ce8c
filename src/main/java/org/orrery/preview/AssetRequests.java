package org.orrery.preview;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.Asset;

/** Requests the assets of one appearance, and records the files that are not decoded yet. */
final class AssetRequests {
  private final AssetLocator locator;
  private final Set<Path> awaited = new HashSet<>();

  AssetRequests(AssetLocator locator) {
    this.locator = locator;
  }

  Set<Path> awaited() {
    return awaited;
  }

  /**
   * The data for a path that is written in a folder, or null if the asset is loading, missing or
   * unreadable.
   */
  <T> @Nullable T load(Path folder, String path, Function<Path, Asset<T>> decoded) {
    AssetLocation location = path.isEmpty() ? null : locator.locate(folder, path);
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
