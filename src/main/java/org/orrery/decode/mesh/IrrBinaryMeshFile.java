package org.orrery.decode.mesh;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.mesh.MeshPart;

/**
 * Reads the first mesh of an {@code .irrbmesh} file, as imeshcvt 0.6 writes it for the irrb
 * exporter.
 */
final class IrrBinaryMeshFile {
  private static final int HEADER = 68;
  private static final int VERTEX = 68;
  private static final int BOUNDS = 24;

  /** The material types, in the order of Irrlicht's numbers. */
  private static final List<String> TYPES =
      List.of(
          "solid solid_2layer lightmap lightmap_add lightmap_m2 lightmap_m4 lightmap_light lightmap_light_m2 lightmap_light_m4 detail_map sphere_map reflection_2layer trans_add trans_alphach trans_alphach_ref trans_vertex_alpha trans_reflection_2layer normalmap_solid normalmap_trans_add normalmap_trans_vertexalpha parallaxmap_solid parallaxmap_trans_add parallaxmap_trans_vertexalpha onetexture_blend"
              .split(" "));

  /** Irrlicht's number for vertices with two sets of texture coordinates. */
  private static final int TWO_COORDINATES = 1;

  private final ByteBuffer in;

  private IrrBinaryMeshFile(byte[] content) {
    in = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
  }

  static boolean matches(byte[] content) {
    return new String(content, 0, Math.min(4, content.length), StandardCharsets.US_ASCII)
        .equals("irrb");
  }

  static List<IrrMeshFile.Buffer> read(byte[] content) throws AssetException {
    try {
      return new IrrBinaryMeshFile(content).buffers();
    } catch (BufferUnderflowException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | ArithmeticException e) {
      throw new AssetException(
          FailureKind.UNSUPPORTED, "it is damaged, or not an .irrbmesh file of version 0.6");
    }
  }

  /**
   * The file holds all vertices, then all indices, then the materials, then each buffer's ranges in
   * those three.
   */
  private List<IrrMeshFile.Buffer> buffers() {
    take(HEADER);
    chunk("mesh");
    int bufferCount = in.getInt();
    int vertexCount = in.getInt();
    int indexCount = in.getInt();
    int materialCount = in.getInt();
    take(BOUNDS);
    ByteBuffer vertices = take(Math.multiplyExact(vertexCount, VERTEX));
    IntBuffer indices = take(Math.multiplyExact(indexCount, 4)).asIntBuffer();
    List<Map<String, String>> materials = new ArrayList<>();
    while (materials.size() < materialCount) {
      materials.add(material());
    }
    chunk("mbuf");
    List<IrrMeshFile.Buffer> buffers = new ArrayList<>();
    long copied = 0;
    for (int i = 0; i < bufferCount; i++) {
      ByteBuffer share = take(28 + 64 + BOUNDS);
      int count = share.getInt(4);
      IntBuffer own = indices.slice(share.getInt(16), share.getInt(12));
      copied += (long) count + own.remaining();
      require(count >= 0 && copied <= (long) vertexCount + indexCount);
      int[] corners = new int[own.remaining() / 3 * 3];
      own.get(corners);
      require(Arrays.stream(corners).allMatch(corner -> corner >= 0 && corner < count));
      if (corners.length > 0) {
        buffers.add(
            new IrrMeshFile.Buffer(
                vertices(vertices, share.getInt(8), count),
                share.getInt(0) == TWO_COORDINATES
                    ? secondUvs(vertices, share.getInt(8), count)
                    : null,
                corners,
                materials.get(share.getInt(24))));
      }
    }
    return buffers;
  }

  /** Each vertex starts with a position, a normal, a colour and texture coordinates. */
  private static float[] vertices(ByteBuffer all, int first, int count) {
    FloatBuffer out = FloatBuffer.allocate(count * MeshPart.STRIDE);
    for (int vertex = 0; vertex < count; vertex++) {
      int at = (first + vertex) * VERTEX;
      for (int offset : new int[] {0, 4, 8, 12, 16, 20, 28, 32}) {
        float number = all.getFloat(at + offset);
        out.put(Float.isFinite(number) ? number : 0);
      }
      for (int shift : new int[] {16, 8, 0, 24}) {
        out.put(((all.getInt(at + 24) >> shift) & 255) / 255f);
      }
    }
    return out.array();
  }

  private static float[] secondUvs(ByteBuffer all, int first, int count) {
    float[] uvs = new float[2 * count];
    for (int i = 0; i < uvs.length; i++) {
      float number = all.getFloat((first + i / 2) * VERTEX + 36 + 4 * (i % 2));
      uvs[i] = Float.isFinite(number) ? number : 0;
    }
    return uvs;
  }

  /** Reads a material into the attribute names that an {@code .irrmesh} file uses. */
  private Map<String, String> material() {
    ByteBuffer stated = take(46);
    Map<String, String> material = new HashMap<>();
    int type = stated.getInt(0);
    material.put("Type", TYPES.get(type >= 0 && type < TYPES.size() ? type : 0));
    material.put("Ambient", Integer.toHexString(stated.getInt(4)));
    material.put("Diffuse", Integer.toHexString(stated.getInt(8)));
    material.put("Emissive", Integer.toHexString(stated.getInt(12)));
    material.put("ColorMaterial", Byte.toString(stated.get(39)));
    material.put("Lighting", Boolean.toString((stated.get(44) & 0x08) != 0));
    material.put("BackfaceCulling", Boolean.toString((stated.get(44) & 0x20) != 0));
    for (int layer = 1; layer <= stated.get(43); layer++) {
      material.put("Texture" + layer, text(chunk("str ")));
      take(68);
    }
    return material;
  }

  /** Reads a chunk's header, and returns the chunk's size. */
  private int chunk(String id) {
    require(text(4).equals(id));
    return in.getInt();
  }

  private String text(int bytes) {
    return StandardCharsets.UTF_8.decode(take(bytes)).toString().replaceFirst("(?s)\0.*", "");
  }

  private ByteBuffer take(int bytes) {
    ByteBuffer taken = in.slice(in.position(), bytes).order(ByteOrder.LITTLE_ENDIAN);
    in.position(in.position() + bytes);
    return taken;
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException("Not the expected layout");
    }
  }
}
