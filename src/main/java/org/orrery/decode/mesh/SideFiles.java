package org.orrery.decode.mesh;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;

/** The files that an OBJ or glTF mesh names: material libraries, buffers and images. */
public final class SideFiles {
  private static final Pattern LIBRARY =
      Pattern.compile("(?m)^\\uFEFF?[ \\t]*mtllib[ \\t]+(.*\\S)");

  /** Matches a map statement: the keyword, any options with their values, and the file. */
  private static final Pattern MAP =
      Pattern.compile(
          "(?im)^[ \\t]*(?:map_\\w+|bump|disp|decal|norm|refl)[ \\t]+"
              + "(?:-(?:type|imfchan)[ \\t]+\\w+[ \\t]+|-[a-z]+[ \\t]+(?:(?:[-+.\\d]+|on|off)[ \\t]+){1,3})*+(.*\\S)");

  /** Libraries are named near the top of an OBJ file. */
  private static final int SEARCHED_BYTES = 1 << 20;

  private SideFiles() {}

  /** The paths that Assimp tries to read with the mesh, whether or not they exist. */
  public static List<Path> of(Path mesh) {
    Set<Path> files = new LinkedHashSet<>();
    switch (AssetKind.extension(mesh)) {
      case "obj" -> {
        matches(LIBRARY, mesh).forEach(name -> files.addAll(beside(mesh, name)));
        if (!files.stream().allMatch(AssetFiles::isFile)) {
          // Assimp falls back on the library that has the mesh's own name.
          files.addAll(
              beside(mesh, String.valueOf(mesh.getFileName()).replaceFirst("...$", "mtl")));
        }
      }
      case "gltf" -> files.addAll(buffers(mesh).values());
      default -> {}
    }
    return List.copyOf(files);
  }

  /** Every image file that the materials name, relative to the mesh's folder. */
  public static List<String> textures(Path mesh) {
    return switch (AssetKind.extension(mesh)) {
      case "obj" -> of(mesh).stream().flatMap(library -> maps(mesh, library)).toList();
      case "gltf" -> uris(mesh, "images").stream().map(SideFiles::unescaped).toList();
      default -> List.of();
    };
  }

  /**
   * A glTF file's buffers, keyed by the paths at which Assimp looks for them. Assimp does not
   * decode escapes such as %20.
   */
  public static Map<Path, Path> buffers(Path mesh) {
    Map<Path, Path> files = new LinkedHashMap<>();
    if (AssetKind.extension(mesh).equals("gltf")) {
      for (String uri : uris(mesh, "buffers")) {
        for (Path sought : beside(mesh, uri)) {
          files.put(
              sought,
              beside(mesh, unescaped(uri)).stream()
                  .findFirst()
                  .filter(file -> !AssetFiles.isFile(sought))
                  .orElse(sought));
        }
      }
    }
    return files;
  }

  /**
   * A library's texture paths are relative to the library's folder, which need not be the mesh's
   * folder.
   */
  private static Stream<String> maps(Path mesh, Path library) {
    Path folder =
        requireNonNull(mesh.toAbsolutePath().getParent())
            .relativize(library.toAbsolutePath())
            .getParent();
    return matches(MAP, library).stream()
        .map(
            name ->
                folder == null || name.matches("[/\\\\].*|.*:.*")
                    ? name
                    : folder.toString().replace('\\', '/') + "/" + name);
  }

  private static String unescaped(String uri) {
    String escaped = uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
    return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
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

  private static List<String> matches(Pattern pattern, Path file) {
    try {
      String text = new String(AssetFiles.head(file, SEARCHED_BYTES), StandardCharsets.UTF_8);
      return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    } catch (AssetException e) {
      return List.of();
    }
  }

  /** The URIs in one of a glTF file's arrays, without data URIs. */
  private static List<String> uris(Path gltf, String array) {
    List<String> found = new ArrayList<>();
    try (JsonReader json =
        new JsonReader(
            new InputStreamReader(
                new ByteArrayInputStream(AssetFiles.read(gltf)), StandardCharsets.UTF_8))) {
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
}
