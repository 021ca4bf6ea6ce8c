package org.orrery.decode;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.store.Decoder;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.MeshAssembler;
import org.orrery.decode.mesh.PackedMaps;

/** Completes an imported mesh as the editor does, with textures from a map. */
abstract class ImportFixture implements Decoder.Companions {
  @TempDir Path folder;
  final Map<String, ImageData> images = new HashMap<>();
  private final PackedMaps packed = new PackedMaps();

  @Override
  public ImageData texture(String written) {
    return images.get(written);
  }

  @Override
  public void dependsOn(Path file) {}

  MeshData assembled(ImportedMesh imported) throws IOException, AssetException {
    ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    imported.write(new DataOutputStream(pipe));
    return new MeshAssembler(
            ImportedMesh.read(new DataInputStream(new ByteArrayInputStream(pipe.toByteArray()))),
            this,
            packed)
        .assemble();
  }

  /** Some of the floats of the vertex at one of a part's corners. */
  static float[] vertex(MeshPart part, int corner, int first, int count) {
    float[] values = new float[count];
    part.vertices().get(part.indices().get(corner) * MeshPart.STRIDE + first, values);
    return values;
  }
}
