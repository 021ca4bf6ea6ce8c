package org.orrery.asset.store;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;

/** Turns files into meshes and images. Its methods block, and run on several threads at once. */
public interface Decoder extends AutoCloseable {
  /** Gives a decoder the other files that a mesh refers to. */
  interface Companions {
    /** The image for a path as the mesh writes it, or null if there is no such file. */
    @Nullable ImageData texture(String written) throws AssetException;

    /** Records a file, such as a material library, whose change makes the mesh stale. */
    void dependsOn(Path file);
  }

  /** Decodes the content of an image file. */
  ImageData image(byte[] encoded) throws AssetException;

  MeshData mesh(Path file, Companions companions) throws AssetException;

  /**
   * The written paths of the textures that a mesh refers to but Orrery does not draw, such as
   * specular maps.
   */
  default List<String> otherTextures(Path mesh) {
    return List.of();
  }

  @Override
  void close();
}
