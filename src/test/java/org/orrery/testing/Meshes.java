package org.orrery.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** Small mesh files for tests. */
public final class Meshes {
  public static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

  private Meshes() {}

  /** A two-sided triangle that slides 4 units along X in a clip of two seconds called "slide". */
  public static String slider() {
    ByteBuffer data = ByteBuffer.allocate(68).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 4, 0, 0});
    return """
        {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "body", "mesh": 0}],
         "materials": [{"name": "paint", "doubleSided": true}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
         "animations": [{"name": "slide", "samplers": [{"input": 1, "output": 2}],
                         "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
         "buffers": [{"byteLength": 68, "uri": "data:application/octet-stream;base64,%s"}],
         "bufferViews": [{"buffer": 0, "byteLength": 68}],
         "accessors": [
           {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
           {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [2]},
           {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}]}
        """
        .formatted(Base64.getEncoder().encodeToString(data.array()));
  }

  /** A box between two corners, as an OBJ file. */
  public static String box(double x0, double y0, double z0, double x1, double y1, double z1) {
    StringBuilder text = new StringBuilder();
    for (int corner = 0; corner < 8; corner++) {
      text.append(
          "v %s %s %s\n"
              .formatted(
                  corner < 4 ? x0 : x1, corner % 4 < 2 ? y0 : y1, corner % 2 == 0 ? z0 : z1));
    }
    return text + "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 3 4 8 7\nf 1 3 7 5\nf 2 6 8 4\n";
  }
}
