package org.orrery.asset.transfer;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.FaceSet;
import org.orrery.asset.locate.PathMatch;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.store.AssetStore;
import org.orrery.asset.store.Decoder;

/**
 * Assigns each asset of a build a unique destination: a relative path with forward slashes. No two
 * destinations differ only in letter case. This class reads meshes, so it must not run on the
 * JavaFX thread.
 */
public final class AssetPack {
  /** The folder for files that cannot keep their own path. */
  private static final String EXTERNAL_FOLDER = "external";

  private static final Pattern UNPORTABLE = Pattern.compile("[\\p{Cntrl}<>:\"|?*\\\\]");

  /**
   * A file that the project's data refers to.
   *
   * @param use the declared role, or null for any file
   * @param written the path as written, which becomes the destination if it resolves exactly
   */
  public record Request(
      Path file, @Nullable AssetRole use, @Nullable SkyLayout layout, String written) {}

  private record Key(Path file, @Nullable AssetRole use, @Nullable SkyLayout layout) {}

  private final AssetLocator locator;
  private final Decoder decoder;
  private final Map<Key, String> placed = new HashMap<>();
  private final Map<String, Path> files = new TreeMap<>();
  private final Map<String, Path> owners = new HashMap<>();
  private final Set<String> folders = new HashSet<>();
  private final Set<String> notes = new TreeSet<>();

  public AssetPack(AssetLocator locator, AssetStore store) {
    this.locator = locator;
    decoder = store.decoder();
  }

  /** Reserves a destination for a file that the build generates instead of copying. */
  public void reserve(String destination) {
    claim(destination, Path.of(""));
  }

  /** Maps each destination to its source file, in order of destination. */
  public Map<String, Path> files() {
    return Collections.unmodifiableMap(files);
  }

  /** A sentence for each texture that a mesh refers to and that was not found. */
  public Set<String> notes() {
    return Collections.unmodifiableSet(notes);
  }

  /** Adds a file with its faces, side files and textures, and returns its destination. */
  public String add(Request request) throws AssetException {
    Key key = new Key(request.file(), request.use(), request.layout());
    String destination = placed.get(key);
    if (destination == null) {
      destination = assignDestination(request, companions(request));
      placed.put(key, destination);
    }
    return destination;
  }

  private String assignDestination(Request request, Map<Path, Path> companions) {
    Path file = request.file();
    Path project = locator.roots().get(0);
    String written = request.written().replace('\\', '/');
    boolean exact =
        new AssetLocation(file, PathMatch.EXACT).equals(locator.locate(project, written));
    for (String own : List.of(exact ? written : "", locator.pathFor(project, file))) {
      if (isPortable(own) && put(own, file, companions)) {
        return own;
      }
    }
    int parentSteps =
        companions.keySet().stream().mapToInt(MeshDependencies::parentSteps).max().orElse(0);
    String tail = tail(file, Math.max(1, parentSteps));
    for (int number = 1; ; number++) {
      String destination = EXTERNAL_FOLDER + (number == 1 ? "" : "-" + number) + "/" + tail;
      if (put(destination, file, companions)) {
        return destination;
      }
    }
  }

  /** The files that belong with the requested file, keyed by their paths relative to its folder. */
  private Map<Path, Path> companions(Request request) throws AssetException {
    Path file = request.file();
    Map<Path, Path> companions = new TreeMap<>();
    if (request.use() == AssetRole.SKY) {
      Collection<Path> faces = FaceSet.around(file).files().values();
      if (request.layout() == null
          ? faces.size() >= FaceSet.MIN_FACES
          : request.layout() == SkyLayout.FACES) {
        faces.forEach(face -> companions.put(face.getFileName(), face));
      }
    } else if (AssetKind.MESH.matches(file)) {
      try {
        MeshDependencies dependencies = MeshDependencies.of(file, decoder, List.of(locator));
        companions.putAll(dependencies.byPathFromMesh());
        dependencies
            .missingTextures()
            .forEach(
                name ->
                    notes.add(
                        file.getFileName()
                            + " lacks its "
                            + AssetKind.ofPart(name)
                            + " "
                            + name
                            + "."));
      } catch (AssetException failure) {
        if (request.use() == AssetRole.MESH && failure.kind() != FailureKind.UNSUPPORTED) {
          throw failure;
        }
        notes.add(
            file.getFileName() + " was copied without any textures: " + failure.reason() + ".");
      }
    }
    return companions;
  }

  /** Claims the destinations of a file and its companions if all of them are free. */
  private boolean put(String destination, Path file, Map<Path, Path> companions) {
    Map<String, Path> wanted = new LinkedHashMap<>(Map.of(destination, file));
    companions.forEach(
        (path, source) ->
            wanted.putIfAbsent(
                Path.of(destination)
                    .resolveSibling(path)
                    .normalize()
                    .toString()
                    .replace(File.separatorChar, '/'),
                source));
    if (!wanted.entrySet().stream().allMatch(each -> isFree(each.getKey(), each.getValue()))) {
      return false;
    }
    wanted.forEach(this::claim);
    files.putAll(wanted);
    return true;
  }

  private boolean isFree(String destination, Path source) {
    String key = destination.toLowerCase(Locale.ROOT);
    return !destination.startsWith("../")
        && !folders.contains(key)
        && source.equals(owners.getOrDefault(key, source))
        && above(key).noneMatch(owners::containsKey);
  }

  private void claim(String destination, Path source) {
    String key = destination.toLowerCase(Locale.ROOT);
    owners.put(key, source);
    above(key).forEach(folders::add);
  }

  private static Stream<String> above(String destination) {
    return IntStream.range(0, destination.length())
        .filter(at -> destination.charAt(at) == '/')
        .mapToObj(at -> destination.substring(0, at));
  }

  private static boolean isPortable(String destination) {
    return !UNPORTABLE.matcher(destination).find()
        && Stream.of(destination.split("/", -1))
            .noneMatch(name -> name.isEmpty() || name.startsWith("."));
  }

  /** The file's name, preceded by the names of its nearest {@code depth} folders. */
  private static String tail(Path file, int depth) {
    return IntStream.range(file.getNameCount() - 1 - depth, file.getNameCount())
        .mapToObj(at -> at < 0 ? "_" : file.getName(at).toString())
        .map(name -> UNPORTABLE.matcher(name).replaceAll("_").replaceFirst("^\\.", "_"))
        .collect(Collectors.joining("/"));
  }
}
