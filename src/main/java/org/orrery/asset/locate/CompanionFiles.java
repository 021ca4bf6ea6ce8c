package org.orrery.asset.locate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;

/**
 * Finds the files that belong with an asset: the other faces of a sky, and the files that a mesh
 * refers to.
 */
public final class CompanionFiles {
  private static final Set<String> SIDE_FILES = Set.of("mtl", "bin");

  private static final int LONGEST_PATH = 260;
  private static final Pattern EXTENSION =
      Pattern.compile("\\.[A-Za-z][A-Za-z0-9]{2,3}(?![A-Za-z0-9])");
  private static final Pattern PATH_START = Pattern.compile("(?U)(?<![\\w./\\\\-])\\S");
  private static final Pattern JSON_ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  private CompanionFiles() {}

  /**
   * Whether an image belongs to a face set that is recognised as a sky without being declared as
   * one.
   */
  public static boolean isFaceOfSky(Path image) {
    return FaceSet.around(image).looksLikeSky();
  }

  /**
   * Maps each face of a sky to its new path when one face moves. Returns an empty map if the image
   * is not in a face set, and null if the new name lacks the face's suffix, which would break the
   * set.
   */
  public static @Nullable Map<Path, Path> facesMoved(Path face, Path to) {
    FaceSet set = FaceSet.around(face);
    if (set.files().size() < FaceSet.MIN_FACES) {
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

  public static boolean isSideFile(Path file) {
    return SIDE_FILES.contains(AssetKind.extension(file));
  }

  /** The material libraries and buffers that a mesh refers to and that are in the mesh's folder. */
  public static List<Path> sideFiles(Path mesh, AssetLocator locator) {
    return namedIn(mesh, locator).values().stream()
        .map(AssetLocation::file)
        .filter(file -> isSideFile(file) && Objects.equals(file.getParent(), mesh.getParent()))
        .distinct()
        .toList();
  }

  /**
   * The images and side files that a mesh or a material library refers to, keyed by the written
   * path. The bytes are searched for paths, so any format that stores paths as text works.
   */
  public static Map<String, AssetLocation> namedIn(Path holder, AssetLocator locator) {
    String bytes;
    try {
      bytes = new String(AssetFiles.read(holder), StandardCharsets.ISO_8859_1);
    } catch (AssetException unreadable) {
      return Map.of();
    }
    Map<String, AssetLocation> found = new TreeMap<>();
    for (Matcher end = EXTENSION.matcher(bytes); end.find(); ) {
      Path like = Path.of("file" + end.group());
      if (isSideFile(like) || AssetKind.IMAGE.matches(like)) {
        int start = end.start();
        while (start > 0
            && end.end() - start < LONGEST_PATH
            && bytes.charAt(start - 1) >= ' '
            && "\"<>".indexOf(bytes.charAt(start - 1)) < 0) {
          start--;
        }
        String text =
            new String(
                bytes.substring(start, end.end()).getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        findEnding(text, requireNonNull(holder.getParent()), locator, found);
      }
    }
    return found;
  }

  /**
   * Finds the path at the end of some text, as in {@code map_Kd -s 1 1 1 my hull.png}. Takes the
   * longest ending that resolves exactly, or else the longest that resolves at all.
   */
  private static void findEnding(
      String text, Path folder, AssetLocator locator, Map<String, AssetLocation> found) {
    Stream.of(text, unescaped(text))
        .distinct()
        .flatMap(
            each -> PATH_START.matcher(each).results().map(start -> each.substring(start.start())))
        .flatMap(
            path ->
                Stream.ofNullable(locator.locate(folder, path))
                    .map(location -> Map.entry(path, location)))
        .min(Comparator.comparing(each -> each.getValue().match()))
        .ifPresent(each -> found.put(each.getKey(), each.getValue()));
  }

  /** A path in glTF is a URI inside a JSON string, and in Collada a URI. */
  private static String unescaped(String text) {
    String uri =
        JSON_ESCAPE
            .matcher(text.replace("\\/", "/"))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(escape.group(1), 16))));
    try {
      return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return uri;
    }
  }
}
