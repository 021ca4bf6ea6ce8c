package org.orrery.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.Asset;
import org.orrery.asset.AssetLocator;
import org.orrery.asset.AssetStore;
import org.orrery.asset.AssetSummary;
import org.orrery.asset.Location;
import org.orrery.asset.SkyLayout;
import org.orrery.asset.Use;
import org.orrery.model.Entity;

/** Gives rules what is known of assets, and remembers whom to check again when more is. */
final class AssetWatch {
  private final AssetLocator locator;
  private final @Nullable AssetStore store;
  private final Map<Path, Set<Entity>> waiting = new HashMap<>();
  private final Set<Entity> users = new HashSet<>();

  AssetWatch(AssetLocator locator, @Nullable AssetStore store) {
    this.locator = locator;
    this.store = store;
  }

  AssetLocator locator() {
    return locator;
  }

  /** Finds a path that the writer's file holds, on behalf of the entity being checked. */
  synchronized @Nullable Location locate(Entity checked, Entity writer, String path) {
    users.add(checked);
    return locator.locate(writer.document().folder(), path);
  }

  synchronized Asset<AssetSummary> summary(
      Entity checked, Path file, Use use, @Nullable SkyLayout layout) {
    Asset<AssetSummary> summary =
        store == null ? new Asset.Loading<>() : store.summary(file, use, layout);
    if (summary instanceof Asset.Loading) {
      waiting.computeIfAbsent(file, absent -> new HashSet<>()).add(checked);
    }
    return summary;
  }

  Set<Entity> takeWaitingFor(Path file) {
    return requireNonNullElse(waiting.remove(file), Set.of());
  }

  Set<Entity> takeUsers() {
    Set<Entity> all = Set.copyOf(users);
    users.clear();
    return all;
  }

  boolean isWaiting() {
    return !waiting.isEmpty();
  }
}
