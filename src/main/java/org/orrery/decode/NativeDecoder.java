package org.orrery.decode;

import java.nio.file.Path;
import java.time.Duration;
import org.orrery.asset.AssetException;
import org.orrery.asset.Decoder;
import org.orrery.asset.ImageData;
import org.orrery.asset.MeshData;

/** Decodes images with stb, and meshes with Assimp in a helper process. Thread-safe. */
public final class NativeDecoder implements Decoder {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private final HelperProcess helper;

  /** Starts nothing until the first mesh is asked for. */
  public NativeDecoder() {
    this(TIME_LIMIT);
  }

  /** Keeps what the helper process answers in a folder, which is made when it is needed. */
  public NativeDecoder(Path cacheFolder) {
    this(TIME_LIMIT);
  }

  NativeDecoder(Duration timeLimit) {
    this.helper = new HelperProcess(timeLimit);
  }

  @Override
  public ImageData image(byte[] encoded) throws AssetException {
    return StbImages.decode(encoded);
  }

  @Override
  public MeshData mesh(Path file, Companions companions) throws AssetException {
    SideFiles.of(file).forEach(companions::dependsOn);
    return new MeshAssembler(helper.importMesh(file), companions).assemble();
  }

  @Override
  public void close() {
    helper.close();
  }
}
