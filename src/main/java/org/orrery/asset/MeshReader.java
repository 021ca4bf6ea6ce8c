package org.orrery.asset;

import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;

/**
 * Reads one game's own mesh format. Implementations are found with {@link ServiceLoader}, and are
 * thread-safe.
 */
public interface MeshReader {
  /** Every reader that Orrery comes with, by extension. */
  Map<String, MeshReader> ALL =
      ServiceLoader.load(MeshReader.class, MeshReader.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .collect(Collectors.toUnmodifiableMap(MeshReader::extension, reader -> reader));

  /** Gives a reader the images that a mesh names. */
  interface TextureFinder {
    /** The image at a path from the mesh's folder, or null if there is no such file. */
    @Nullable ImageData find(String path) throws AssetException;
  }

  /** The extension of the format's files, in lower case and without its dot. */
  String extension();

  MeshData read(byte[] content, TextureFinder textures) throws AssetException;
}
