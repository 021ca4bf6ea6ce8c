package org.orrery.game.zeroad;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.MeshRecipe;
import org.orrery.prefab.ValueNode;
import org.orrery.preview.GameFiles;
import org.orrery.preview.ModelPlanner;
import org.orrery.profile.GameSupport;

/** 0 A.D., whose models are actors. Its profile describes its templates in full. */
public final class ZeroAd implements GameSupport, ModelPlanner {
  @Override
  public String name() {
    return "0ad";
  }

  @Override
  public @Nullable MeshRecipe plan(String path, ValueNode values, GameFiles files) {
    return new ActorResolver(files).resolve(path, values);
  }
}
