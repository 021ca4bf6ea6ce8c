package org.orrery.asset.locate;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.CubeFace;

/**
 * Resolves asset paths to files, and tolerates wrong letter case and outdated folders. Thread-safe.
 */
public final class AssetLocator {
  private final Path projectRoot;
  private volatile AssetSearch search;

  /**
   * Relative asset folders are resolved against the project folder. An asset folder may be a zip or
   * pk3 archive.
   */
  public AssetLocator(Path projectRoot, List<Path> assetFolders) {
    this.projectRoot = projectRoot.toAbsolutePath().normalize();
    this.search = new AssetSearch(roots(this.projectRoot, assetFolders));
  }

  /**
   * Resolves any text as an asset path. The path is tried from the given folder, the project
   * folder, each asset folder, and each ancestor up to the git repository. Then the same is tried
   * ignoring case, then the path's longest unique suffix, and finally the {@link
   * FallbackAssetSearch}. The result is cached until {@link #rescan}.
   */
  public @Nullable AssetLocation locate(Path fromFolder, String written) {
    return search.locate(fromFolder, written);
  }

  /** Clears everything that is cached about the disk. */
  public synchronized void rescan() {
    search = new AssetSearch(search.roots());
  }

  public synchronized void setAssetFolders(List<Path> assetFolders) {
    search = new AssetSearch(roots(projectRoot, assetFolders));
  }

  /**
   * A clause that says why an asset folder or archive cannot be read, or null if it can be read.
   */
  public @Nullable String faultOf(Path assetFolder) {
    Path folder = projectRoot.resolve(assetFolder).normalize();
    Archive archive = Archive.at(folder);
    if (archive != null && (archive.fault() != null || archive.file().equals(folder))) {
      return archive.fault();
    }
    if (AssetFiles.isFolder(folder)) {
      return null;
    }
    return AssetFiles.isFile(folder)
        ? "it is neither a folder nor a .zip or .pk3 archive"
        : "it is not there";
  }

  /** The project folder followed by the asset folders. */
  public List<Path> roots() {
    return search.roots();
  }

  /** Whether the file is in the project or an asset folder. */
  public boolean holds(Path file) {
    return roots().stream().anyMatch(file::startsWith);
  }

  /** Whether a path names a file exactly, letter case included, from one folder. */
  public boolean leadsTo(Path base, String written, Path file) {
    return file.equals(search.resolveExactly(List.of(base), written));
  }

  List<Path> bases(Path fromFolder) {
    return search.bases(fromFolder);
  }

  public FileIndex index() {
    return search.index();
  }

  /** Every file in the project and asset folders, sorted. */
  public List<Path> files() {
    return search.index().files();
  }

  /** The files of a kind in the project and asset folders, sorted. */
  public List<Path> files(AssetKind kind) {
    return search.index().files(kind);
  }

  /** Every image that could be a sky. A set of faces is listed once, by its +Z face. */
  public List<Path> skies() {
    List<Path> images = files(AssetKind.IMAGE);
    Map<String, List<Path>> byStem = FaceSet.byStem(images);
    Set<Path> skies = new TreeSet<>();
    for (Path image : images) {
      FaceSet set = FaceSet.among(image, byStem);
      skies.add(set.files().size() >= FaceSet.MIN_FACES ? set.representative() : image);
    }
    return List.copyOf(skies);
  }

  /**
   * Whether six files, in the order of {@link CubeFace}, are exactly the face set that Irrlicht's
   * suffixes give for the first file.
   */
  public static boolean isIrrlichtSky(List<Path> faces) {
    FaceSet set = FaceSet.around(faces.get(0));
    return set.irrlicht() && List.copyOf(set.files().values()).equals(faces);
  }

  /** The shortest path, with forward slashes, that resolves exactly to the file from a folder. */
  public String pathFor(Path fromFolder, Path file) {
    Path target = file.toAbsolutePath().normalize();
    List<Path> bases = search.bases(fromFolder);
    List<String> texts =
        bases.stream()
            .filter(base -> Objects.equals(base.getRoot(), target.getRoot()))
            .filter(base -> target.startsWith(base) || Archive.at(base) == null)
            .map(base -> slashed(base.relativize(target)))
            .toList();
    return texts.stream()
        .filter(text -> target.equals(search.resolveExactly(bases, text)))
        .min(Comparator.comparingInt(String::length))
        .orElse(texts.isEmpty() ? slashed(target) : texts.get(0));
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private static List<Path> roots(Path projectRoot, List<Path> assetFolders) {
    return Stream.concat(
            Stream.of(projectRoot),
            assetFolders.stream().map(folder -> projectRoot.resolve(folder).normalize()))
        .toList();
  }
}
