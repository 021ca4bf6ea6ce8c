package org.orrery.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The files that belong with an asset: the other faces of a sky, and what a mesh names inside
 * itself.
 */
public final class Companions {
  private static final Set<String> SIDE_FILES = Set.of("mtl", "bin");

  private Companions() {}

  /** Whether an image is a face of a set that is taken for a sky without being told so. */
  public static boolean isFaceOfSky(Path image) {
    return FaceSet.around(image).looksLikeSky();
  }

  /**
   * Where each face of a sky goes when one moves. It is empty if the image is not one of a set, and
   * null if the new name does not end like the old, which would break the set.
   */
  public static @Nullable Map<Path, Path> facesMoved(Path face, Path to) {
    FaceSet set = FaceSet.around(face);
    if (set.files().size() < FaceSet.ENOUGH) {
      return Map.of();
    }
    String suffix = AssetKind.stem(face).substring(set.prefixLength());
    String stem = AssetKind.stem(to);
    if (!stem.endsWith(suffix)) {
      return null;
    }
    String prefix = stem.substring(0, stem.length() - suffix.length());
    Map<Path, Path> moves = new TreeMap<>();
    set.files()
        .values()
        .forEach(
            file ->
                moves.put(
                    file,
                    to.resolveSibling(
                        prefix
                            + String.valueOf(file.getFileName()).substring(set.prefixLength()))));
    moves.put(face, to);
    return moves;
  }

  static boolean isSideFile(Path file) {
    return SIDE_FILES.contains(AssetKind.extension(file));
  }

  /** The material libraries and buffers beside a mesh that it names. */
  public static List<Path> sideFiles(Path mesh) {
    return namedIn(
        mesh,
        FileIndex.list(requireNonNull(mesh.getParent())).stream()
            .filter(Companions::isSideFile)
            .toList());
  }

  /** Those of some files whose names stand in another's bytes, in any letter case. */
  public static List<Path> namedIn(Path holder, Collection<Path> candidates) {
    if (candidates.isEmpty()) {
      return List.of();
    }
    try {
      String bytes =
          new String(AssetFiles.read(holder), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
      return candidates.stream()
          .filter(file -> !file.equals(holder) && holds(bytes, file))
          .toList();
    } catch (AssetException unreadable) {
      return List.of();
    }
  }

  private static boolean holds(String bytes, Path file) {
    String name =
        new String(String.valueOf(file.getFileName()).getBytes(UTF_8), StandardCharsets.ISO_8859_1)
            .toLowerCase(Locale.ROOT);
    for (int at = bytes.indexOf(name); at >= 0; at = bytes.indexOf(name, at + 1)) {
      char before = at == 0 ? ' ' : bytes.charAt(at - 1);
      if (before > 'z' || !(Character.isLetterOrDigit(before) || before == '_' || before == '-')) {
        return true;
      }
    }
    return false;
  }
}
