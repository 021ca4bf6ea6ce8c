package org.orrery.asset.store;

import java.util.List;
import org.orrery.asset.mesh.AnimationClip;

/**
 * The facts about an asset that the rules need. A summary is small enough to keep when the decoded
 * data is dropped.
 *
 * @param missingParts a mesh's missing textures, or a sky's missing faces
 */
public record AssetSummary(List<String> missingParts, List<AnimationClip> clips) {
  public AssetSummary {
    missingParts = List.copyOf(missingParts);
    clips = List.copyOf(clips);
  }
}
