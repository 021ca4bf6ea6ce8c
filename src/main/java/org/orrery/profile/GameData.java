package org.orrery.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;

/**
 * A project's game: its profile, its layers and the XML files of the lower layers. The last layer
 * is the project. Nothing here changes with an edit.
 */
public final class GameData {
  /** The value of {@code profile} in the settings that keeps a game's files plain XML. */
  public static final String NONE = "none";

  private final Profile profile;
  private final @Nullable GameSupport support;
  private final List<Layer> layers;
  private final List<List<String>> contentFolders;
  private final List<SourceFile> lowerFiles = new ArrayList<>();
  private final BitSet withMarkers = new BitSet();
  private final Set<String> links = new HashSet<>();
  private final Map<String, List<String>> searchCache = new HashMap<>();

  /**
   * @param opened the project's documents
   * @param faults receives a fault for each layer that cannot be read
   */
  GameData(
      Profile profile,
      List<Layer> layers,
      Collection<Document> opened,
      BiConsumer<Layer, IOException> faults) {
    this.profile = profile;
    this.layers = new ArrayList<>(layers);
    GameSupport code = profile.code().isEmpty() ? null : GameSupport.named(profile.code());
    support = code;
    contentFolders =
        layers.stream()
            .map(layer -> code == null ? List.of("") : code.contentFolders(layer, layers))
            .toList();
    for (int i = 0; i < layers.size() - 1; i++) {
      int index = i;
      Layer layer = layers.get(i);
      String marker = profile.layers().deleted();
      withMarkers.set(
          i, !marker.isEmpty() && layer.files().stream().anyMatch(path -> path.endsWith(marker)));
      List<String> wanted =
          layer.files().stream()
              .filter(path -> path.endsWith(".xml") && reads(index, path))
              .toList();
      Map<String, byte[]> contents = new LinkedHashMap<>();
      try {
        layer.read(wanted, contents::put);
      } catch (IOException failure) {
        faults.accept(layer, failure);
      }
      lowerFiles.addAll(
          List.copyOf(contents.entrySet()).parallelStream()
              .map(
                  file ->
                      new SourceFile(
                          index,
                          gamePath(index, file.getKey()),
                          Document.readOnly(layer.root().resolve(file.getKey()), file.getValue())))
              .toList());
    }
    readLinks(opened.stream().map(Document::path).collect(Collectors.toSet()));
  }

  /**
   * A project opens a file once, however many symbolic links lead to it. To a game each link is a
   * file of its own.
   */
  private void readLinks(Set<Path> opened) {
    for (String path : project().files()) {
      Path file = project().root().resolve(path);
      if (path.endsWith(".xml") && !opened.contains(file) && !targetOf(file).equals(file)) {
        links.add(path);
        Optional.ofNullable(reads(top(), path) ? project().document(path) : null)
            .ifPresent(
                document -> lowerFiles.add(new SourceFile(top(), gamePath(top(), path), document)));
      }
    }
  }

  /** The file that a path leads to through any symbolic links. */
  public static Path targetOf(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException absent) {
      return file;
    }
  }

  /** The project's XML files that are only symbolic links to others of its files. */
  Set<String> links() {
    return Collections.unmodifiableSet(links);
  }

  public Profile profile() {
    return profile;
  }

  public @Nullable GameSupport support() {
    return support;
  }

  /** The layers from the lowest up to the project. */
  public List<Layer> layers() {
    return Collections.unmodifiableList(layers);
  }

  /** The index of the project's layer. */
  public int top() {
    return layers.size() - 1;
  }

  public Layer project() {
    return layers.get(top());
  }

  /** Lists the project's files again, after art or other files changed on disk. */
  public void rescanProject() throws IOException {
    layers.set(top(), new Layer(project().name(), project().root()));
  }

  /**
   * The read-only files of entities and patches: the lower layers', and then the project's links.
   */
  public List<SourceFile> lowerFiles() {
    return Collections.unmodifiableList(lowerFiles);
  }

  /**
   * The results of searching the lower layers' files, by the name searched for. A rename is run
   * several times, and a game's maps take seconds to read.
   */
  public Map<String, List<String>> searchCache() {
    return searchCache;
  }

  /** Whether a lower layer has any file that deletes another. */
  boolean hasMarkers(int layer) {
    return withMarkers.get(layer);
  }

  List<String> contentFolders(int layer) {
    return contentFolders.get(layer);
  }

  /**
   * The path by which the game knows a layer's file, or an empty string if it does not read that
   * folder.
   */
  public String gamePath(int layer, String path) {
    return contentFolders.get(layer).stream()
        .filter(path::startsWith)
        .max(Comparator.comparingInt(String::length))
        .map(folder -> path.substring(folder.length()))
        .orElse("");
  }

  private boolean reads(int layer, String path) {
    return profile.reads(gamePath(layer, path), layers.get(layer).root().resolve(path));
  }

  /**
   * Whether a file of the project would hold entities or patches, if the game loaded the folder
   * above those.
   */
  boolean isInUnloadedFolder(String path) {
    return path.endsWith(".xml")
        && !reads(top(), path)
        && tails(path).anyMatch(tail -> profile.reads(tail, project().root().resolve(path)));
  }

  /** What follows each slash of a path. */
  static Stream<String> tails(String path) {
    return IntStream.range(0, path.length())
        .filter(i -> path.charAt(i) == '/')
        .mapToObj(i -> path.substring(i + 1));
  }

  /**
   * The order in which the game loads files: by layer, then the winning folder first, then by path.
   */
  public Comparator<SourceFile> loadOrder() {
    return Comparator.comparingInt(SourceFile::layer)
        .thenComparingInt(file -> folderIndex(file.layer(), file.document().path(), file.path()))
        .thenComparing(SourceFile::path, String.CASE_INSENSITIVE_ORDER);
  }

  /** Whether a file of the project loads after another, which need not exist yet. */
  public boolean loadsAfter(SourceFile file, String gamePath) {
    int order =
        folderIndex(top(), file.document().path(), file.path())
            - folderIndex(top(), fileFor(gamePath), gamePath);
    return (order == 0 ? file.path().compareToIgnoreCase(gamePath) : order) > 0;
  }

  private int folderIndex(int layer, Path file, String gamePath) {
    String path = layers.get(layer).pathOf(file);
    return contentFolders.get(layer).indexOf(path.substring(0, path.length() - gamePath.length()));
  }

  /**
   * The project's file that the game knows by some path. A new one goes at the top if the game
   * reads that, and otherwise in the folder that loads last.
   */
  public Path fileFor(String gamePath) {
    List<String> folders = contentFolders.get(top());
    String forNew =
        folders.isEmpty() || folders.contains("") ? "" : folders.get(folders.size() - 1);
    return project()
        .root()
        .resolve(
            folders.stream()
                    .filter(folder -> project().files().contains(folder + gamePath))
                    .findFirst()
                    .orElse(forNew)
                + gamePath);
  }

  /** Whether a file of the project deletes a lower layer's file. */
  public boolean isDeletionMarker(Path file) {
    return !profile.layers().deleted().isEmpty()
        && file.toString().endsWith(profile.layers().deleted());
  }

  /**
   * A document of the project as the game reads it, or null if it holds neither entities nor
   * patches.
   */
  public @Nullable SourceFile sourceOf(Document document) {
    String path =
        document.path().startsWith(project().root()) ? project().pathOf(document.path()) : "";
    return path.endsWith(".xml") && reads(top(), path)
        ? new SourceFile(top(), gamePath(top(), path), document)
        : null;
  }

  /**
   * A file's path for a message: from the project's folder, or after the name of its lower layer.
   */
  public String describe(Path file) {
    return layers.stream()
        .filter(layer -> file.startsWith(layer.root()))
        .findFirst()
        .map(layer -> (layer == project() ? "" : layer.name() + "/") + layer.pathOf(file))
        .orElse(file.toString());
  }
}
