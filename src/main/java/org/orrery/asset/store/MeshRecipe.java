package org.orrery.asset.store;

import java.nio.file.Path;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;

/**
 * Says how to make one mesh from several files. A recipe is immutable, and equal recipes share one
 * result in the {@link AssetStore}.
 */
public interface MeshRecipe {
  /** Decodes files for a recipe. The result is made again when one of them changes. */
  interface Sources {
    MeshData mesh(Path file) throws AssetException;

    ImageData image(Path file) throws AssetException;
  }

  /** The file that stands for the result in the store's notifications. */
  Path file();

  /** Makes the mesh, on a worker thread. */
  MeshData build(Sources sources) throws AssetException;
}
