package org.orrery.asset.store;

import java.util.List;
import org.orrery.asset.mesh.AnimationClip;

/**
 * What the rules need to know of an asset, small enough to keep when its data is dropped.
 *
 * @param missingParts a mesh's missing textures, or a sky's missing faces
 */
public record AssetSummary(List<String> missingParts, List<AnimationClip> clips) {
  public AssetSummary {
    missingParts = List.copyOf(missingParts);
    clips = List.copyOf(clips);
  }
}
