package org.orrery.asset.locate;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.CubeFace;

/**
 * The files of a sky that has one image for each face.
 *
 * @param irrlicht whether the files have Irrlicht's suffixes, which determine the rotation of the
 *     top and bottom
 * @param prefixLength the length of each file's name before its face suffix
 */
public record FaceSet(Map<CubeFace, Path> files, boolean irrlicht, int prefixLength) {
  /** The fewest files that count as a set: the file itself and two siblings. */
  public static final int MIN_FACES = 3;

  /**
   * What stands before the extension in the name of a converted copy, such as {@code
   * front.png.cached.dds}.
   */
  private static final Pattern CONVERTED = Pattern.compile("\\.(png|dds|tga|jpg|bmp)\\.[a-z]+");

  private static final Map<String, CubeFace> IRRLICHT =
      suffixes("lf", "rt", "up", "dn", "bk", "ft");
  private static final Map<String, CubeFace> NUMBERED = suffixes("1", "3", "4", "5", "0", "2");

  /**
   * These suffixes form a single scheme, because art packs mix them: north, east and top, for
   * example.
   */
  private static final Map<String, CubeFace> NAMED =
      suffixes(
          "px posx right east r e",
          "nx negx left west l w",
          "py posy top up u",
          "ny negy bottom down d",
          "pz posz front north f n",
          "nz negz back south b s");

  /**
   * The largest set that the file belongs to by its name. The set is empty if the name has no face
   * suffix.
   */
  public static FaceSet around(Path file) {
    Path folder = file.getParent();
    List<Path> siblings = folder == null ? List.of() : FileIndex.list(folder);
    return among(file, byStem(siblings.stream().filter(AssetKind.IMAGE::matches).toList()));
  }

  /** Groups images by their path in lower case and without its extension. */
  static Map<String, List<Path>> byStem(List<Path> images) {
    return images.stream().collect(Collectors.groupingBy(FaceSet::stem));
  }

  static FaceSet among(Path file, Map<String, List<Path>> images) {
    String stem = stem(file);
    FaceSet best = new FaceSet(Map.of(), false, 0);
    for (Map<String, CubeFace> scheme : List.of(NAMED, IRRLICHT, NUMBERED)) {
      for (Map.Entry<String, CubeFace> suffix : scheme.entrySet()) {
        if (stem.endsWith(suffix.getKey())) {
          String prefix = stem.substring(0, stem.length() - suffix.getKey().length());
          Map<CubeFace, Path> files = new EnumMap<>(CubeFace.class);
          files.put(suffix.getValue(), file);
          scheme.forEach(
              (ending, face) ->
                  closest(file, images.getOrDefault(prefix + ending, List.of()))
                      .ifPresent(sibling -> files.putIfAbsent(face, sibling)));
          if (files.size() > best.files.size()) {
            best =
                new FaceSet(
                    files,
                    scheme.equals(IRRLICHT),
                    Math.max(
                        0,
                        stem(requireNonNull(file.getFileName())).length()
                            - suffix.getKey().length()));
          }
        }
      }
    }
    return best;
  }

  /**
   * Whether these files are probably a sky. Ordinary textures are often numbered, so numbered files
   * count only if nearly all of 0 to 5 exist and 6 does not.
   */
  public boolean looksLikeSky() {
    if (files.size() < MIN_FACES) {
      return false;
    }
    Path representative = representative();
    String name = AssetKind.stem(representative);
    if (!NUMBERED.containsKey(name.substring(Math.min(prefixLength, name.length())))) {
      return true;
    }
    String seventh = name.substring(0, prefixLength) + "6." + AssetKind.extension(representative);
    return files.size() >= 5
        && files.containsKey(CubeFace.POSITIVE_Z)
        && !AssetFiles.isFile(representative.resolveSibling(seventh));
  }

  /** The file that represents the set: the +Z face, or else the first face. */
  public Path representative() {
    return files.getOrDefault(CubeFace.POSITIVE_Z, files.values().iterator().next());
  }

  private static Optional<Path> closest(Path file, List<Path> candidates) {
    String extension = AssetKind.extension(file);
    return candidates.stream()
        .min(Comparator.comparing(other -> !AssetKind.extension(other).equals(extension)));
  }

  private static String stem(Path file) {
    String path = file.toString();
    int extension = AssetKind.extension(file).length();
    String stem =
        path.substring(0, path.length() - (extension == 0 ? 0 : extension + 1))
            .toLowerCase(Locale.ROOT);
    int dot = stem.lastIndexOf('.', stem.lastIndexOf('.') - 1);
    return dot > 0 && CONVERTED.matcher(stem).region(dot, stem.length()).matches()
        ? stem.substring(0, dot)
        : stem;
  }

  private static Map<String, CubeFace> suffixes(String... wordsByFace) {
    Map<String, CubeFace> faces = new LinkedHashMap<>();
    int next = 0;
    for (CubeFace face : CubeFace.values()) {
      for (String word : wordsByFace[next++].split(" ", -1)) {
        faces.put(word, face);
      }
    }
    return faces;
  }
}
