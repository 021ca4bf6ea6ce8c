package org.orrery.decode.assimp;

import java.util.regex.Pattern;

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

  static String corrected(String text) {
    return NO_BIND_SHAPE
        .matcher(PADDED.matcher(ColladaNodes.withIds(text)).replaceAll("$1"))
        .replaceAll("$0" + IDENTITY);
  }
}
