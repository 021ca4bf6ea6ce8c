package org.orrery.check.rule;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.store.AssetStore;
import org.orrery.asset.store.AssetSummary;
import org.orrery.model.Entity;

/**
 * Looks up assets for the rules, and records which entities to check again when an asset is decoded
 * or changes.
 */
public final class AssetLookup {
  private final AssetLocator locator;
  private final @Nullable AssetStore store;
  private final Map<Path, Set<Entity>> waiting = new HashMap<>();
  private final Set<Entity> users = new HashSet<>();

  public AssetLookup(AssetLocator locator, @Nullable AssetStore store) {
    this.locator = locator;
    this.store = store;
  }

  public AssetLocator locator() {
    return locator;
  }

  /**
   * Resolves a path that is written in the file of {@code writer}, and records that {@code checked}
   * depends on assets.
   */
  public synchronized @Nullable AssetLocation locate(Entity checked, Entity writer, String path) {
    users.add(checked);
    return locator.locate(writer.document().folder(), path);
  }

  public synchronized Asset<AssetSummary> summary(
      Entity checked, Path file, AssetRole use, @Nullable SkyLayout layout) {
    Asset<AssetSummary> summary =
        store == null ? new Asset.Loading<>() : store.summary(file, use, layout);
    if (summary instanceof Asset.Loading) {
      waiting.computeIfAbsent(file, absent -> new HashSet<>()).add(checked);
    }
    return summary;
  }

  public Set<Entity> takeWaitingFor(Path file) {
    return requireNonNullElse(waiting.remove(file), Set.of());
  }

  public Set<Entity> takeUsers() {
    Set<Entity> all = Set.copyOf(users);
    users.clear();
    return all;
  }

  public boolean isWaiting() {
    return !waiting.isEmpty();
  }
}
