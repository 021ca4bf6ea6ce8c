package org.orrery.decode;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.MeshReader;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Decoder;
import org.orrery.decode.helper.HelperMain;
import org.orrery.decode.helper.HelperProcess;
import org.orrery.decode.helper.MeshCache;
import org.orrery.decode.image.ImageDecoder;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.IrrMesh;
import org.orrery.decode.mesh.MeshAssembler;
import org.orrery.decode.mesh.PackedMaps;
import org.orrery.decode.mesh.SideFiles;
import org.orrery.decode.obj.MaterialLibraries;

/**
 * Decodes images, {@code .irrmesh} files and the formats of {@link MeshReader}s in this process,
 * and other meshes in a helper process. Thread-safe.
 */
public final class NativeDecoder implements Decoder {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private final HelperProcess helper;
  private final PackedMaps packed = new PackedMaps();
  private final @Nullable MeshCache cache;

  /** The helper process does not start until the first mesh is requested. */
  public NativeDecoder() {
    this(TIME_LIMIT);
  }

  /** Caches the helper process's results in a folder, which is created when first needed. */
  public NativeDecoder(Path cacheFolder) {
    this(TIME_LIMIT, new MeshCache(cacheFolder));
  }

  NativeDecoder(Duration timeLimit) {
    this(timeLimit, null);
  }

  NativeDecoder(Duration timeLimit, @Nullable MeshCache cache) {
    this.helper = new HelperProcess(timeLimit);
    this.cache = cache;
  }

  @Override
  public ImageData image(byte[] encoded) throws AssetException {
    return ImageDecoder.decode(encoded);
  }

  @Override
  public MeshData mesh(Path file, Companions companions) throws AssetException {
    MeshReader reader = MeshReader.ALL.get(AssetKind.extension(file));
    if (reader != null) {
      return reader.read(AssetFiles.read(file), path -> textureBeside(file, path, companions));
    }
    if (isIrrMesh(file)) {
      return IrrMesh.decode(AssetFiles.read(file), companions);
    }
    List<Path> sideFiles =
        isObj(file) ? MaterialLibraries.of(file).files() : SideFiles.buffers(file);
    sideFiles.forEach(companions::dependsOn);
    return new MeshAssembler(cached(file, sideFiles), companions, packed).assemble();
  }

  @Override
  public List<String> otherTextures(Path mesh) {
    try {
      if (isIrrMesh(mesh)) {
        return IrrMesh.otherTextures(AssetFiles.read(mesh));
      }
      return isObj(mesh) ? MaterialLibraries.of(mesh).textures() : SideFiles.images(mesh);
    } catch (AssetException e) {
      return List.of();
    }
  }

  @Override
  public void close() {
    helper.close();
  }

  private ImportedMesh cached(Path file, List<Path> sideFiles) throws AssetException {
    if (cache == null) {
      return helper.importMesh(file);
    }
    String key = cache.key(file, sideFiles);
    ImportedMesh imported = cache.get(key);
    if (imported == null) {
      imported = helper.importMesh(file);
      String refusal = imported.refusal();
      boolean cacheable = refusal == null || !HelperMain.isTransient(refusal);
      if (cacheable && key.equals(cache.key(file, sideFiles))) {
        cache.put(key, imported);
      }
    }
    return imported;
  }

  /** Looks nowhere else, as many of a game's folders have a texture of the same name. */
  private static @Nullable ImageData textureBeside(Path mesh, String written, Companions companions)
      throws AssetException {
    List<Path> places = SideFiles.beside(mesh, written);
    places.forEach(companions::dependsOn);
    return places.stream().anyMatch(AssetFiles::isFile) ? companions.texture(written) : null;
  }

  private static boolean isIrrMesh(Path file) {
    return AssetKind.extension(file).matches("irrb?mesh");
  }

  private static boolean isObj(Path file) {
    return AssetKind.extension(file).equals("obj");
  }
}
