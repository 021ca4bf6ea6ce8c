package org.orrery.asset.transfer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.AssetSearch;
import org.orrery.asset.locate.FileIndex;
import org.orrery.asset.locate.SourceStamps;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.AssetReader;
import org.orrery.asset.store.Decoder;

/** The files that a mesh needs, and the paths at which a copy of the mesh will look for them. */
final class MeshDependencies implements Decoder.Companions {
  private static final ImageData PLACEHOLDER = new ImageData(1, 1, new int[] {-1});
  private static final Pattern ROOTED = Pattern.compile("/|.*:");

  /**
   * A texture path that climbs more folders than this is not reproduced. The copy finds such a
   * texture by the path's suffix.
   */
  private static final int MAX_PARENT_STEPS = 2;

  private final Path mesh;
  private final Path folder;
  private final List<AssetLocator> locators;
  private final Set<Path> sideFiles = new LinkedHashSet<>();
  private final Map<String, Path> textures = new LinkedHashMap<>();
  private final Set<String> missing = new LinkedHashSet<>();
  private boolean textured;

  private MeshDependencies(Path mesh, List<AssetLocator> locators) {
    this.mesh = mesh;
    this.folder = requireNonNull(mesh.getParent());
    this.locators = locators;
  }

  /** Reads the mesh, and looks its textures up in each locator in turn. */
  static MeshDependencies of(Path mesh, Decoder decoder, List<AssetLocator> locators)
      throws AssetException {
    AssetReader.checkReadable(mesh, AssetKind.MESH, new SourceStamps());
    MeshDependencies dependencies = new MeshDependencies(mesh, locators);
    MeshData data = decoder.mesh(mesh, dependencies);
    dependencies.textured =
        data.parts().stream().anyMatch(part -> part.material().texture() != null);
    dependencies.missing.addAll(data.missingTextures());
    for (String written : decoder.otherTextures(mesh)) {
      if (dependencies.texture(written) == null) {
        dependencies.missing.add(written);
      }
    }
    return dependencies;
  }

  @Override
  public @Nullable ImageData texture(String written) {
    for (AssetLocator locator : locators) {
      AssetLocation found = locator.locate(folder, written);
      if (found != null) {
        textures.put(written.strip().replace('\\', '/'), found.file());
        return PLACEHOLDER;
      }
    }
    return null;
  }

  @Override
  public void dependsOn(Path file) {
    if (AssetFiles.isFile(file)) {
      sideFiles.add(file.normalize());
    }
  }

  /** Whether the mesh holds a texture, or names one that was found. */
  boolean isTextured() {
    return textured;
  }

  /** Adds an image that the mesh does not name, to be copied beside it. */
  void addBeside(Path image) {
    textures.put(String.valueOf(image.getFileName()), image);
  }

  List<Path> companions() {
    return Stream.concat(sideFiles.stream(), textures.values().stream()).toList();
  }

  /**
   * The side files and textures, keyed by the path from the mesh's folder at which a game looks for
   * them. A texture with an absolute path is placed beside the mesh.
   */
  Map<Path, Path> byPathFromMesh() {
    Map<Path, Path> placed = new LinkedHashMap<>();
    sideFiles.forEach(file -> placed.put(folder.relativize(file), file));
    textures.forEach(
        (written, file) -> {
          Path place = relative(written);
          if (place == null
              && !ROOTED.matcher(written).lookingAt()
              && locators.get(0).leadsTo(folder, written, file)) {
            place = folder.relativize(file);
          }
          placed.putIfAbsent(requireNonNullElse(place, file.getFileName()), file);
        });
    return placed;
  }

  Set<String> missingTextures() {
    return missing;
  }

  /**
   * Copies the mesh and its files into their own folder under {@code art}, and returns the mesh's
   * copy. Each texture goes to the path that the mesh names, so that the game needs no tolerant
   * lookup. If a folder there already has one of the textures at that path, the mesh goes into that
   * folder and shares it.
   *
   * @param copied the textures that were copied since the project was scanned; this mesh's are
   *     added
   */
  Path copyUnder(Path art, AssetLocator project, Set<Path> copied) throws AssetException {
    Map<Path, Path> placed = new LinkedHashMap<>();
    sideFiles.forEach(file -> placed.put(folder.relativize(file), file));
    Map<String, Path> unplaced = new LinkedHashMap<>();
    textures.forEach(
        (written, file) -> {
          AssetLocation inProject = project.locate(art, written);
          if (inProject != null && inProject.file().equals(file) && project.holds(file)) {
            return;
          }
          Path place = relative(written);
          if (place == null) {
            unplaced.put(written, file);
          } else {
            placed.putIfAbsent(place, file);
          }
        });
    Path meshFolder =
        meshFolder(
            placed.keySet().stream().mapToInt(MeshDependencies::parentSteps).max().orElse(0));
    Path copy = meshFolder.resolve(mesh.getFileName());
    ArtBundle bundle = new ArtBundle();
    bundle.put(copy, mesh);
    placed.forEach((place, file) -> bundle.put(meshFolder.resolve(place), file));
    unplaced.forEach((written, file) -> putBySuffix(bundle, meshFolder, written, file, project));
    List<Path> images = bundle.placesOf(textures.values());
    Path into =
        bundle.folderSharing(
            art,
            images,
            place ->
                Stream.concat(
                    project.index().named(FileIndex.name(place)).stream(), copied.stream()));
    if (into == null) {
      into = bundle.copyUnder(art, AssetKind.stem(mesh));
    } else {
      bundle.copyInto(into);
    }
    images.stream().map(into::resolve).forEach(copied::add);
    return into.resolve(copy);
  }

  /** The mesh's innermost folders, as many as its texture paths climb out of. */
  private Path meshFolder(int parentSteps) {
    Path meshFolder = Path.of("");
    for (int i = folder.getNameCount() - parentSteps; i < folder.getNameCount(); i++) {
      String name = i < 0 ? "." : folder.getName(i).toString();
      meshFolder = meshFolder.resolve(name.startsWith(".") ? "mesh" : name);
    }
    return meshFolder;
  }

  /**
   * Places a texture under a suffix of its path, long enough that no file of the same name in the
   * project or the bundle matches the path better.
   */
  private static void putBySuffix(
      ArtBundle bundle, Path meshFolder, String written, Path file, AssetLocator project) {
    List<String> names = new ArrayList<>();
    for (String name : written.split("/", -1)) {
      if (name.equals("..") || name.matches(".*[:*?\"<>|\\p{Cntrl}].*")) {
        names.clear();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    if (names.isEmpty()) {
      names.add(String.valueOf(file.getFileName()));
    }
    List<String> lower = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    int keep = 2;
    for (Path sameName : project.index().named(names.get(names.size() - 1))) {
      keep = Math.max(keep, AssetSearch.commonSuffixLength(sameName, lower));
    }
    for (int start = Math.max(0, names.size() - keep); start >= 0; start--) {
      if (bundle.put(
          meshFolder.resolve(String.join("/", names.subList(start, names.size()))), file)) {
        return;
      }
    }
  }

  private static @Nullable Path relative(String written) {
    try {
      Path place = Path.of(written).normalize();
      return ROOTED.matcher(written).lookingAt() || parentSteps(place) > MAX_PARENT_STEPS
          ? null
          : place;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  static int parentSteps(Path place) {
    int count = 0;
    while (count < place.getNameCount() && place.getName(count).toString().equals("..")) {
      count++;
    }
    return count;
  }
}
