package org.orrery.decode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.orrery.asset.AssetKind;

/** The material libraries and buffers that Assimp reads beside a mesh. */
final class SideFiles {
  private static final Pattern LIBRARY = Pattern.compile("(?m)^mtllib[ \\t]+(.*\\S)");
  private static final Pattern BUFFER = Pattern.compile("\"uri\"\\s*:\\s*\"([^\":]+\\.bin)\"");

  /** Such files are named near the top of the mesh, or else the mesh is a small one. */
  private static final int SEARCHED_BYTES = 1 << 20;

  private SideFiles() {}

  static List<Path> of(Path mesh) {
    String format = AssetKind.extension(mesh);
    if (!format.equals("obj") && !format.equals("gltf")) {
      return List.of();
    }
    try (InputStream in = Files.newInputStream(mesh)) {
      String text = new String(in.readNBytes(SEARCHED_BYTES), StandardCharsets.UTF_8);
      return (format.equals("obj") ? LIBRARY : BUFFER)
          .matcher(text)
          .results()
          .map(match -> match.group(1).replace('\\', '/').replace("%20", " "))
          .filter(name -> !name.startsWith("/"))
          .map(mesh::resolveSibling)
          .toList();
    } catch (IOException | InvalidPathException e) {
      return List.of();
    }
  }
}
