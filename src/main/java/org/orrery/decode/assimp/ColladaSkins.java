package org.orrery.decode.assimp;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Rewrites, in memory, the valid Collada skins that Assimp misreads. */
final class ColladaSkins {
  /**
   * Assimp reads leading whitespace here as a 0, which gives each vertex the weights of another
   * vertex.
   */
  private static final Pattern PADDED = Pattern.compile("(<v>|<vcount>)\\s+");

  /** Assimp reads a missing bind shape as zeros, which shrinks the mesh to a point. */
  private static final Pattern NO_BIND_SHAPE =
      Pattern.compile("<skin\\s[^<>]*>(?!\\s*<bind_shape)");

  private static final String IDENTITY =
      "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>";

  private ColladaSkins() {}

  /**
   * Imports the corrected file. Returns null if the file needs no correction, or still cannot be
   * read.
   */
  static @Nullable AIScene importCorrected(Path file, int steps, AIPropertyStore settings)
      throws IOException {
    String text = Files.readString(file, StandardCharsets.ISO_8859_1);
    String corrected =
        NO_BIND_SHAPE
            .matcher(PADDED.matcher(ColladaNodes.withIds(text)).replaceAll("$1"))
            .replaceAll("$0" + IDENTITY);
    if (corrected.equals(text)) {
      return null;
    }
    ByteBuffer content = MemoryUtil.memAlloc(corrected.length());
    try {
      content.put(corrected.getBytes(StandardCharsets.ISO_8859_1)).flip();
      return Assimp.aiImportFileFromMemoryWithProperties(content, steps, "dae", settings);
    } finally {
      MemoryUtil.memFree(content);
    }
  }
}
