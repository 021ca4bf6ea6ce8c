package org.orrery.preview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.model.MaterialOverride;

/**
 * Matches a node's material overrides to the parts of its mesh. The program that wrote the scene
 * may have split or ordered the mesh differently: Irrlicht makes a part for each group of an OBJ
 * file, and Orrery makes a part for each material.
 */
final class MaterialMatcher {
  private MaterialMatcher() {}

  /** Maps each part that has an override to that override. */
  static Map<MeshPart, MaterialOverride> of(
      List<MeshPart> parts,
      List<MaterialOverride> overrides,
      Function<MaterialOverride, @Nullable ImageData> textures) {
    Map<MeshPart, MaterialOverride> matched = new HashMap<>();
    List<MaterialOverride> unmatched =
        new ArrayList<>(
            overrides.size() > parts.size() ? overrides.stream().distinct().toList() : overrides);
    for (int i = 0; overrides.size() >= parts.size() && i < parts.size(); i++) {
      MeshPart part = parts.get(i);
      ImageData own = part.material().texture();
      unmatched.stream()
          .filter(override -> own != null && own.equals(textures.apply(override)))
          .findFirst()
          .ifPresent(override -> matched.put(part, override));
      unmatched.remove(matched.get(part));
    }
    boolean byTexture =
        overrides.size() > parts.size()
            || parts.stream()
                .allMatch(part -> matched.containsKey(part) || part.material().texture() == null);
    if (!byTexture) {
      matched.clear();
    }
    Iterator<MaterialOverride> next = (byTexture ? unmatched : overrides).iterator();
    for (MeshPart part : parts) {
      if (!matched.containsKey(part) && next.hasNext()) {
        matched.put(part, next.next());
      }
    }
    return matched;
  }
}
