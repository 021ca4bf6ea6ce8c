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
 * Pairs a figure's coats with the parts of its mesh. The scene's writer may have split or ordered
 * the mesh in another way: Irrlicht has a part for each group of an OBJ file, and we have one for
 * each material.
 */
final class MaterialMatcher {
  private MaterialMatcher() {}

  /** The coat of each part that gets one. */
  static Map<MeshPart, MaterialOverride> of(
      List<MeshPart> parts,
      List<MaterialOverride> coats,
      Function<MaterialOverride, @Nullable ImageData> textures) {
    Map<MeshPart, MaterialOverride> worn = new HashMap<>();
    List<MaterialOverride> left =
        new ArrayList<>(coats.size() > parts.size() ? coats.stream().distinct().toList() : coats);
    for (int i = 0; coats.size() >= parts.size() && i < parts.size(); i++) {
      MeshPart part = parts.get(i);
      ImageData own = part.material().texture();
      left.stream()
          .filter(coat -> own != null && own.equals(textures.apply(coat)))
          .findFirst()
          .ifPresent(coat -> worn.put(part, coat));
      left.remove(worn.get(part));
    }
    boolean byTexture =
        coats.size() > parts.size()
            || parts.stream()
                .allMatch(part -> worn.containsKey(part) || part.material().texture() == null);
    if (!byTexture) {
      worn.clear();
    }
    Iterator<MaterialOverride> next = (byTexture ? left : coats).iterator();
    for (MeshPart part : parts) {
      if (!worn.containsKey(part) && next.hasNext()) {
        worn.put(part, next.next());
      }
    }
    return worn;
  }
}
