package org.orrery.decode.mesh;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;

/** The files that a glTF mesh names, and the paths that any mesh means by a name. */
public final class SideFiles {
  private static final int GLB_JSON_LENGTH = 12;
  private static final int GLB_JSON = 20;

  private SideFiles() {}

  /** The paths at which a mesh's buffers may be. */
  public static List<Path> buffers(Path mesh) {
    return uris(mesh, "buffers").stream()
        .flatMap(uri -> buffer(mesh, uri).stream())
        .distinct()
        .toList();
  }

  /** Every image file that a mesh names, relative to its folder. */
  public static List<String> images(Path mesh) {
    return uris(mesh, "images").stream()
        .map(uri -> unescaped(uri, StandardCharsets.UTF_8))
        .toList();
  }

  /**
   * Where a glTF file's buffer may be. Some exporters do not escape names, so the URI as written
   * comes first.
   */
  public static List<Path> buffer(Path mesh, String uri) {
    return Stream.of(uri, unescaped(uri, StandardCharsets.UTF_8))
        .flatMap(name -> beside(mesh, name).stream())
        .distinct()
        .toList();
  }

  /** Decodes escapes such as %20. */
  public static String unescaped(String uri, Charset charset) {
    String escaped = uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
    return URLDecoder.decode(escaped, charset);
  }

  /** The path that a mesh means by a relative name, or none if the name is not valid. */
  public static List<Path> beside(Path mesh, String written) {
    String name = written.replace('\\', '/');
    try {
      return name.startsWith("/") || name.contains(":")
          ? List.of()
          : List.of(mesh.resolveSibling(name).normalize());
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  /** The URIs in one of a glTF file's arrays, without data URIs. */
  private static List<String> uris(Path gltf, String array) {
    List<String> found = new ArrayList<>();
    try (JsonReader json = new JsonReader(new StringReader(json(gltf)))) {
      json.beginObject();
      while (!json.nextName().equals(array)) {
        json.skipValue();
      }
      for (JsonElement item : JsonParser.parseReader(json).getAsJsonArray()) {
        JsonElement uri = item.getAsJsonObject().get("uri");
        if (uri != null && !uri.getAsString().startsWith("data:")) {
          found.add(uri.getAsString());
        }
      }
      return found;
    } catch (AssetException | IOException | RuntimeException e) {
      // The array is absent, or the file is damaged, which the import will report.
      return found;
    }
  }

  /**
   * A glTF file's JSON, which is the first chunk of a binary file. It is empty for any other kind
   * of file.
   */
  private static String json(Path gltf) throws AssetException {
    String format = AssetKind.extension(gltf);
    if (!format.equals("glb")) {
      return format.equals("gltf") ? new String(AssetFiles.read(gltf), StandardCharsets.UTF_8) : "";
    }
    int length =
        ByteBuffer.wrap(AssetFiles.head(gltf, GLB_JSON))
            .order(ByteOrder.LITTLE_ENDIAN)
            .getInt(GLB_JSON_LENGTH);
    return new String(
        AssetFiles.head(gltf, GLB_JSON + Math.min(length, AssetFiles.MAX_BYTES)),
        GLB_JSON,
        length,
        StandardCharsets.UTF_8);
  }
}
