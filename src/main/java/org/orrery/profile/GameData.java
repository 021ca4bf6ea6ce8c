package org.orrery.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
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
  private final Map<String, List<String>> searchCache = new HashMap<>();

  /**
   * @param faults receives a fault for each layer that cannot be read
   */
  GameData(Profile profile, List<Layer> layers, BiConsumer<Layer, IOException> faults) {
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
      try {
        layer.read(
            wanted,
            (path, bytes) ->
                lowerFiles.add(
                    new SourceFile(
                        index,
                        gamePath(index, path),
                        Document.readOnly(layer.root().resolve(path), bytes))));
      } catch (IOException failure) {
        faults.accept(layer, failure);
      }
    }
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

  /** Where a new file of the project goes, given the path by which the game is to know it. */
  public Path fileFor(String gamePath) {
    List<String> folders = contentFolders.get(top());
    return project()
        .root()
        .resolve((folders.isEmpty() || folders.contains("") ? "" : folders.get(0)) + gamePath);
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
