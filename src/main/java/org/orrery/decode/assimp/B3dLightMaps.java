package org.orrery.decode.assimp;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.LightMapMode;
import org.orrery.decode.mesh.ImportedGeometry;
import org.orrery.decode.mesh.ImportedMaterial;
import org.orrery.decode.mesh.ImportedMaterial.Role;

/**
 * Reads the light maps of a B3D file, as Assimp takes only a brush's first texture and a vertex's
 * first coordinates. Assimp reorders vertices, so it is given a copy of the file in which each
 * vertex has its number in place of its first coordinates.
 */
final class B3dLightMaps {
  private static final int USES_SECOND_COORDINATES = 0x10000;
  private static final int MULTIPLY_BY_TWO = 5;

  /** A vertex's number is split in two, so that each half is exact as a float. */
  private static final int ROW = 4096;

  /** Chunks are read recursively, so a file that nests deeper gets no light maps. */
  private static final int MAX_DEPTH = 1000;

  private record Layer(String file, int flags, int blend) {}

  /** The two textures of a brush that has a light map. */
  private record Brush(Layer base, Layer lightMap) {}

  private final byte[] content;
  private final List<Layer> layers = new ArrayList<>();
  private final List<@Nullable Brush> brushes = new ArrayList<>();

  /** Both pairs of coordinates of each vertex. */
  private final List<float[]> coordinates = new ArrayList<>();

  private B3dLightMaps(byte[] content) {
    this.content = content;
  }

  /** Takes ownership of the array. Returns null if the file has no light map or is damaged. */
  static @Nullable B3dLightMaps of(byte[] content) {
    B3dLightMaps maps = new B3dLightMaps(content);
    try {
      maps.readChunks(ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN), 0);
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      // Assimp reads the file as it is, and says what is wrong with it.
      return null;
    }
    return maps.hasLightMap() ? maps : null;
  }

  /** The file for Assimp to read. */
  byte[] numbered() {
    return content;
  }

  /** Geometry from the numbered file, with both its sets of coordinates. */
  ImportedGeometry restore(ImportedGeometry geometry, int material) {
    float[] numbers = geometry.uvs();
    if (numbers == null) {
      return geometry;
    }
    float[] first = new float[numbers.length];
    float[] second = new float[numbers.length];
    for (int at = 0; at < numbers.length; at += 2) {
      float[] both = coordinates.get(Math.round(numbers[at]) + ROW * Math.round(numbers[at + 1]));
      System.arraycopy(both, 0, first, at, 2);
      System.arraycopy(both, 2, second, at, 2);
    }
    return new ImportedGeometry(
        geometry.triangles(),
        geometry.positions(),
        geometry.normals(),
        first,
        second,
        null,
        brush(material) == null ? geometry.colours() : null,
        geometry.targets());
  }

  /** The textures of a material that has a light map. Any other material has none here. */
  Map<Role, ImportedMaterial.Use> maps(int material) {
    Brush brush = brush(material);
    return brush == null
        ? Map.of()
        : Map.of(
            Role.BASE,
            ImportedMaterial.Use.of(new ImportedMaterial.Texture(brush.base().file(), null, 0)),
            Role.LIGHT_MAP,
            new ImportedMaterial.Use(
                new ImportedMaterial.Texture(brush.lightMap().file(), null, 0),
                LightMapMode.SAMPLING,
                brush.lightMap().blend() == MULTIPLY_BY_TWO ? 2 : 1));
  }

  private @Nullable Brush brush(int material) {
    return material < brushes.size() ? brushes.get(material) : null;
  }

  private boolean hasLightMap() {
    return brushes.stream().anyMatch(Objects::nonNull);
  }

  private void readChunks(ByteBuffer in, int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("Nested too deeply");
    }
    while (in.remaining() >= 8) {
      String tag = new String(take(in, 4), StandardCharsets.US_ASCII);
      int size = Math.min(in.getInt(), in.remaining());
      ByteBuffer chunk = in.slice(in.position(), size).order(ByteOrder.LITTLE_ENDIAN);
      in.position(in.position() + size);
      switch (tag) {
        // These start with a version, or with the number of a brush.
        case "BB3D", "MESH" -> readChunks(chunk.position(4), depth + 1);
        case "NODE" -> {
          text(chunk);
          take(chunk, 10 * Float.BYTES);
          if (hasLightMap()) {
            readChunks(chunk, depth + 1);
          }
        }
        case "TEXS" -> readLayers(chunk);
        case "BRUS" -> readBrushes(chunk);
        case "VRTS" -> numberVertices(chunk);
        default -> {}
      }
    }
  }

  private void readLayers(ByteBuffer in) {
    while (in.hasRemaining()) {
      layers.add(new Layer(text(in), in.getInt(), in.getInt()));
      take(in, 5 * Float.BYTES);
    }
  }

  /** As in Irrlicht, an opaque brush with two textures has a light map. */
  private void readBrushes(ByteBuffer in) {
    int slots = in.getInt();
    while (in.hasRemaining()) {
      text(in);
      take(in, 3 * Float.BYTES);
      float alpha = in.getFloat();
      take(in, 3 * Integer.BYTES);
      List<Layer> used = new ArrayList<>();
      for (int slot = 0; slot < slots; slot++) {
        int layer = in.getInt();
        if (layer >= 0) {
          used.add(layers.get(layer));
        }
      }
      if (used.size() < 2 || alpha != 1) {
        brushes.add(null);
      } else {
        int baked = (used.get(0).flags() & USES_SECOND_COORDINATES) != 0 ? 0 : 1;
        brushes.add(new Brush(used.get(1 - baked), used.get(baked)));
      }
    }
  }

  /** A vertex is a position, an optional normal and colour, and then its sets of coordinates. */
  private void numberVertices(ByteBuffer in) {
    int flags = in.getInt();
    int sets = in.getInt();
    int size = in.getInt();
    if (sets == 0 || size == 0) {
      return;
    }
    if (sets < 0 || sets > 8 || size < 2 || size > 4) {
      throw new IllegalArgumentException("Not texture coordinates");
    }
    int first = 3 + ((flags & 1) != 0 ? 3 : 0) + ((flags & 2) != 0 ? 4 : 0);
    int second = first + (sets > 1 ? size : 0);
    int stride = first + sets * size;
    FloatBuffer all = in.asFloatBuffer();
    for (int at = 0; at + stride <= all.limit(); at += stride) {
      int number = coordinates.size();
      int row = number / ROW;
      coordinates.add(
          new float[] {
            all.get(at + first),
            all.get(at + first + 1),
            all.get(at + second),
            all.get(at + second + 1)
          });
      all.put(at + first, number % ROW).put(at + first + 1, row);
    }
  }

  private static String text(ByteBuffer in) {
    int length = 0;
    while (in.get(in.position() + length) != 0) {
      length++;
    }
    return new String(take(in, length + 1), 0, length, StandardCharsets.UTF_8);
  }

  private static byte[] take(ByteBuffer in, int count) {
    byte[] bytes = new byte[count];
    in.get(bytes);
    return bytes;
  }
}
