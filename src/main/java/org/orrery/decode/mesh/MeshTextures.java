package org.orrery.decode.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;

/**
 * The textures of one mesh, each loaded once. If a texture is over a limit, the whole mesh fails.
 */
public final class MeshTextures {
  /** Decodes a texture, or returns null if there is no such file. */
  public interface Loader {
    @Nullable ImageData load() throws AssetException;
  }

  private final Map<String, @Nullable ImageData> loaded = new HashMap<>();
  private final List<String> missing = new ArrayList<>();

  public @Nullable ImageData get(String name, Loader loader) throws AssetException {
    if (!loaded.containsKey(name)) {
      loaded.put(name, load(name, loader));
    }
    return loaded.get(name);
  }

  /**
   * The names of the missing or unreadable textures. An unreadable texture has the reason appended.
   */
  public List<String> missing() {
    return missing;
  }

  private @Nullable ImageData load(String name, Loader loader) throws AssetException {
    try {
      ImageData image = loader.load();
      if (image == null) {
        missing.add(name);
      }
      return image;
    } catch (AssetException e) {
      if (e.kind() == FailureKind.OVER_LIMIT) {
        throw new AssetException(e.kind(), "its texture " + name + " fails: " + e.reason());
      }
      missing.add(name + " (" + e.reason() + ")");
      return null;
    }
  }
}
