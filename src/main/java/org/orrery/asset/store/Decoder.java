package org.orrery.asset.store;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;

/** Turns files into meshes and images. Its methods block, and run on several threads at once. */
public interface Decoder extends AutoCloseable {
  /** The other files that a mesh draws on. */
  interface Companions {
    /** The image that the mesh names in this way, or null if there is no such file. */
    @Nullable ImageData texture(String written) throws AssetException;

    /** Notes a file, such as a material library, whose change makes the mesh stale. */
    void dependsOn(Path file);
  }

  /** Decodes the content of an image file. */
  ImageData image(byte[] encoded) throws AssetException;

  MeshData mesh(Path file, Companions companions) throws AssetException;

  /**
   * The textures that a mesh names but is shown without, such as normal maps, as it writes them.
   */
  default List<String> otherTextures(Path mesh) {
    return List.of();
  }

  @Override
  void close();
}
