package org.orrery.preview;

import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.AssetStore;
import org.orrery.model.Blueprint;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.scene.Look;

/**
 * Computes entities' appearances from their members or their {@code VisualSpec}, and shares equal
 * appearances.
 */
public final class Appearances {

  private final AssetLocator locator;
  private final AssetStore store;
  private final double seconds;
  private final Map<Blueprint, Appearance> shared = new WeakHashMap<>();
  private final DerivedAssetCache derived = new DerivedAssetCache();
  private @Nullable SkyData missingSky;

  public Appearances(AssetLocator locator, AssetStore store) {
    this(locator, store, Double.NaN);
  }

  /** Shows animated meshes as they are after playing for some seconds. */
  public Appearances(AssetLocator locator, AssetStore store, double seconds) {
    this.seconds = seconds;
    this.locator = locator;
    this.store = store;
  }

  /**
   * An entity's appearance. Instances that override no visual member share their descriptor's
   * appearance.
   */
  Appearance of(Entity entity) {
    Dialect dialect = entity.file().format().dialect();
    if (dialect != null) {
      VisualAssets assets = new VisualAssets(locator, store, derived, entity.document().folder());
      return new VisualAppearances(assets, seconds, this::missingSky)
          .appearance(dialect.visual(entity));
    }
    if (MemberAppearances.overridesAppearance(entity)) {
      return read(entity);
    }
    Appearance known = shared.get(entity.blueprint());
    return known != null
        ? known
        : shared.computeIfAbsent(entity.blueprint(), blueprint -> read(entity));
  }

  private Appearance read(Entity entity) {
    return new MemberAppearances(entity, locator, store, seconds, this::missingSky).appearance();
  }

  /** Clears the cached appearances, after an asset was decoded or has changed. */
  public void clearCache() {
    shared.clear();
  }

  /** The sky that replaces a missing sky: a dim chequer in the placeholder's magenta. */
  private SkyData missingSky() {
    if (missingSky == null) {
      ImageData chequer =
          ImageData.of(256, 256, (x, y) -> (x / 32 + y / 32) % 2 == 0 ? 0xFF3C123C : 0xFF16101A);
      missingSky = SkyData.of(chequer, SkyLayout.REPEAT);
    }
    return missingSky;
  }

  /** What an entity itself draws, without its parts and children. */
  public @Nullable Look lookOf(Entity entity) {
    return of(entity).look();
  }
}
