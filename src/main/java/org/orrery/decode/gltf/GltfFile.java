package org.orrery.decode.gltf;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.stream.JsonReader;
import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.decode.mesh.SideFiles;

/**
 * A parsed glTF file, and the data of its buffers and accessors. Only data URIs and relative paths
 * are followed.
 */
final class GltfFile {
  /** The letters glTF. */
  private static final int BINARY_SIGNATURE = 0x46546c67;

  /**
   * Binds fields, because JglTF's setters refuse values that exporters write, such as a colour just
   * above 1.
   */
  static final Gson JSON =
      new GsonBuilder().registerTypeAdapterFactory(new NonNullItems()).create();

  /** What both versions of glTF have in common. */
  private record Header(@Nullable Map<String, Object> asset) {}

  private final Path path;
  private final GlTF root;
  private final @Nullable ByteBuffer binary;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private final Map<Integer, float[]> accessors = new HashMap<>();

  private GltfFile(Path path, GlTF root, @Nullable ByteBuffer binary) {
    this.path = path;
    this.root = root;
    this.binary = binary;
  }

  /** Parses a file of either encoding, or returns null if it is of glTF 1. */
  static @Nullable GltfFile parse(Path path, byte[] content) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    boolean binary = content.length >= 8 && bytes.getInt(0) == BINARY_SIGNATURE;
    if (binary && bytes.getInt(4) == 1) {
      return null;
    }
    RawGltfData raw =
        binary ? RawBinaryGltfDataReaderV2.readBinaryGltf(bytes) : new RawGltfData(bytes, null);
    String version =
        String.valueOf(new JsonValue(bind(raw, Header.class).asset()).path("version").value());
    if (version.startsWith("1")) {
      return null;
    }
    if (!version.startsWith("2")) {
      throw new InvalidGltfException("asset.version is not 2.0");
    }
    return new GltfFile(path, bind(raw, GlTF.class), raw.getBinaryData());
  }

  private static <T> T bind(RawGltfData raw, Class<T> type) {
    JsonReader json =
        new JsonReader(
            new InputStreamReader(
                Buffers.createByteBufferInputStream(raw.getJsonData()), StandardCharsets.UTF_8));
    try {
      T value = JSON.getAdapter(type).read(json);
      if (value == null) {
        throw new InvalidGltfException("its JSON is not an object");
      }
      return value;
    } catch (JsonParseException | IllegalStateException e) {
      throw new InvalidGltfException(json.getPath().replace("$.", "") + " has the wrong type");
    } catch (IOException e) {
      throw new InvalidGltfException(
          "its JSON is broken in " + json.toString().replaceFirst("(?s).*?(line \\d+).*", "$1"));
    }
  }

  GlTF root() {
    return root;
  }

  static <T> List<T> list(@Nullable List<T> items) {
    return items == null ? List.of() : items;
  }

  /** The item that an index refers to. The kind names it if there is none. */
  static <T> T item(@Nullable List<T> items, @Nullable Integer index, String kind) {
    if (items == null
        || index == null
        || index < 0
        || index >= items.size()
        || items.get(index) == null) {
      throw new InvalidGltfException(
          index == null
              ? "the index of a required " + kind + " is missing"
              : "there is no " + kind + " " + index);
    }
    return items.get(index);
  }

  /** The numbers of a property, which must be as many as its default has. */
  static float[] numbers(float @Nullable [] written, float[] fallback, String property) {
    if (written != null && written.length < fallback.length) {
      throw new InvalidGltfException(property + " has fewer than " + fallback.length + " numbers");
    }
    return written == null ? fallback : written;
  }

  /** An object's data for an extension, which is absent if it has none. */
  static JsonValue extension(GlTFProperty holder, String name) {
    return new JsonValue(holder.getExtensions()).path(name);
  }

  /** The content of a data URI, or null for another kind of URI. */
  static byte @Nullable [] embedded(String uri) {
    if (!uri.regionMatches(true, 0, "data:", 0, 5)) {
      return null;
    }
    int comma = uri.indexOf(',');
    String data = uri.substring(comma + 1);
    byte[] bytes =
        (data.contains("%") ? SideFiles.unescaped(data, StandardCharsets.ISO_8859_1) : data)
            .getBytes(StandardCharsets.ISO_8859_1);
    return uri.startsWith(";base64", comma - 7) ? Base64.getMimeDecoder().decode(bytes) : bytes;
  }

  Accessor accessor(@Nullable Integer index) {
    Accessor accessor = item(root.getAccessors(), index, "accessor");
    if (accessor.getCount() == null
        || accessor.getCount() < 0
        || accessor.getComponentType() == null
        || accessor.getType() == null) {
      throw new InvalidGltfException("accessor " + index + " lacks a count or a type");
    }
    return accessor;
  }

  static int components(Accessor accessor) {
    return Accessors.getNumComponentsForAccessorType(accessor.getType());
  }

  /**
   * An accessor's components as floats, with normalised integers scaled. Callers share the array.
   */
  float[] floats(@Nullable Integer index) {
    Accessor accessor = accessor(index);
    return accessors.computeIfAbsent(
        Objects.requireNonNull(index),
        key -> {
          float[] values = new float[size(key)];
          float unit = unit(accessor);
          read(
              key,
              (at, value) ->
                  values[at] = unit == 1 ? (float) value : Math.max(-1, (float) value / unit));
          return values;
        });
  }

  /** The integer that stands for 1 in an accessor, which is 1 unless the accessor is normalised. */
  static int unit(Accessor accessor) {
    return !Boolean.TRUE.equals(accessor.isNormalized())
        ? 1
        : switch (accessor.getComponentType()) {
          case GltfConstants.GL_BYTE -> 127;
          case GltfConstants.GL_UNSIGNED_BYTE -> 255;
          case GltfConstants.GL_SHORT -> 32_767;
          case GltfConstants.GL_UNSIGNED_SHORT -> 65_535;
          default -> 1;
        };
  }

  int[] integers(int index) {
    int[] values = new int[size(index)];
    read(index, (at, value) -> values[at] = (int) value);
    return values;
  }

  byte[] bytes(int view) {
    ByteBuffer data = view(view);
    byte[] bytes = new byte[data.remaining()];
    data.get(bytes);
    return bytes;
  }

  private interface Sink {
    void put(int at, double value);
  }

  /** The number of an accessor's components, after a check that its buffer view holds them. */
  private int size(int index) {
    Accessor accessor = accessor(index);
    if (accessor.getBufferView() != null) {
      elements(
          index,
          accessor.getBufferView(),
          accessor.getByteOffset(),
          accessor.getCount(),
          elementBytes(accessor));
    }
    return Math.multiplyExact(accessor.getCount(), components(accessor));
  }

  /**
   * Reads the stored elements, and then the sparse ones. An element that is stored in neither way
   * is skipped.
   */
  private void read(int index, Sink sink) {
    Accessor accessor = accessor(index);
    if (accessor.getBufferView() != null) {
      Elements stored =
          elements(
              index,
              accessor.getBufferView(),
              accessor.getByteOffset(),
              accessor.getCount(),
              elementBytes(accessor));
      for (int i = 0; i < accessor.getCount(); i++) {
        stored.copy(accessor, i, i, sink);
      }
    }
    AccessorSparse sparse = accessor.getSparse();
    if (sparse == null) {
      return;
    }
    int type = sparse.getIndices().getComponentType();
    Elements places =
        elements(
            index,
            sparse.getIndices().getBufferView(),
            sparse.getIndices().getByteOffset(),
            sparse.getCount(),
            Accessors.getNumBytesForAccessorComponentType(type));
    Elements values =
        elements(
            index,
            sparse.getValues().getBufferView(),
            sparse.getValues().getByteOffset(),
            sparse.getCount(),
            elementBytes(accessor));
    for (int i = 0; i < sparse.getCount(); i++) {
      double place = places.component(type, i, 0);
      if (place < 0 || place >= accessor.getCount()) {
        throw new InvalidGltfException("accessor " + index + " has a sparse index past its end");
      }
      values.copy(accessor, i, (int) place, sink);
    }
  }

  private record Elements(ByteBuffer data, int offset, int stride) {
    double component(int type, int element, int component) {
      int at = offset + element * stride;
      return switch (type) {
        case GltfConstants.GL_BYTE -> data.get(at + component);
        case GltfConstants.GL_UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at + component));
        case GltfConstants.GL_SHORT -> data.getShort(at + 2 * component);
        case GltfConstants.GL_UNSIGNED_SHORT ->
            Short.toUnsignedInt(data.getShort(at + 2 * component));
        case GltfConstants.GL_FLOAT -> data.getFloat(at + 4 * component);
        default -> (double) Integer.toUnsignedLong(data.getInt(at + 4 * component));
      };
    }

    void copy(Accessor accessor, int from, int to, Sink sink) {
      int count = components(accessor);
      for (int i = 0; i < count; i++) {
        sink.put(to * count + i, component(accessor.getComponentType(), from, i));
      }
    }
  }

  private static int elementBytes(Accessor accessor) {
    return components(accessor)
        * Accessors.getNumBytesForAccessorComponentType(accessor.getComponentType());
  }

  private Elements elements(
      int accessor, int view, @Nullable Integer byteOffset, int count, int bytesEach) {
    ByteBuffer data = view(view);
    int offset = requireNonNullElse(byteOffset, 0);
    int stride =
        Math.max(bytesEach, requireNonNullElse(root.getBufferViews().get(view).getByteStride(), 0));
    if (offset < 0 || (count > 0 && offset + (count - 1L) * stride + bytesEach > data.limit())) {
      throw new InvalidGltfException(
          "accessor " + accessor + " runs past the end of its buffer view");
    }
    return new Elements(data, offset, stride);
  }

  private ByteBuffer view(int index) {
    BufferView view = item(root.getBufferViews(), index, "buffer view");
    Buffer buffer = item(root.getBuffers(), view.getBuffer(), "buffer");
    ByteBuffer data = buffers.computeIfAbsent(view.getBuffer(), key -> load(buffer));
    int offset = requireNonNullElse(view.getByteOffset(), 0);
    int length = requireNonNullElse(view.getByteLength(), -1);
    if (offset < 0 || length < 0 || (long) offset + length > data.limit()) {
      throw new InvalidGltfException("buffer view " + index + " runs past the end of its buffer");
    }
    return data.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  private ByteBuffer load(Buffer buffer) {
    String uri = buffer.getUri();
    if (uri == null) {
      return requireNonNullElse(binary, ByteBuffer.allocate(0));
    }
    byte[] content = embedded(uri);
    if (content != null) {
      return ByteBuffer.wrap(content);
    }
    Path file =
        SideFiles.buffer(path, uri).stream()
            .filter(AssetFiles::isFile)
            .findFirst()
            .orElseThrow(() -> new InvalidGltfException("its buffer " + uri + " is not beside it"));
    try {
      return ByteBuffer.wrap(AssetFiles.read(file));
    } catch (AssetException e) {
      throw new InvalidGltfException("its buffer " + uri + " fails: " + e.reason());
    }
  }
}
