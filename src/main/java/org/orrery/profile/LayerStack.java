package org.orrery.profile;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;

/** The files that the game sees through some of its layers, after replacements and deletions. */
public final class LayerStack {
  private final GameData game;
  private final LayerRules rules;

  /** The paths in each layer. For the project they include its unsaved documents. */
  private final List<NavigableSet<String>> files = new ArrayList<>();

  private final List<SourceFile> sources = new ArrayList<>();
  private final Map<String, Boolean> folderHasFiles = new HashMap<>();
  private boolean projectHasMarkers;

  /** A stack of the lower layers up to one of them. With -1 it is empty. */
  public LayerStack(GameData game, int highest) {
    this.game = game;
    rules = game.profile().layers();
    game.layers().subList(0, highest + 1).forEach(layer -> files.add(layer.files()));
    game.lowerFiles().stream().filter(file -> file.layer() <= highest).forEach(sources::add);
  }

  /** A stack of all the layers, in which the project has these documents. */
  public LayerStack(GameData game, Collection<Document> project) {
    this(game, game.top() - 1);
    NavigableSet<String> own = new TreeSet<>(game.project().files());
    own.removeIf(
        path ->
            path.endsWith(".xml")
                || (!rules.deleted().isEmpty() && path.endsWith(rules.deleted())));
    own.addAll(game.links());
    game.lowerFiles().stream().filter(file -> file.layer() == game.top()).forEach(sources::add);
    for (Document document : project) {
      own.add(game.project().pathOf(document.path()));
      projectHasMarkers |= game.isDeletionMarker(document.path());
      Optional.ofNullable(game.sourceOf(document)).ifPresent(sources::add);
    }
    files.add(own);
  }

  public GameData game() {
    return game;
  }

  public List<Layer> layers() {
    return game.layers().subList(0, files.size());
  }

  /** The files of entities and patches in load order, including those that a higher layer hides. */
  public List<SourceFile> sources() {
    return Collections.unmodifiableList(sources);
  }

  public boolean isVisible(SourceFile file) {
    if (!rules.replacesFiles()) {
      return file.document().path().equals(fileIn(file.layer(), file.path()));
    }
    if (layerOf(file.path()) == file.layer()
        && IntStream.range(file.layer() + 1, files.size())
            .noneMatch(layer -> mayHaveForm(layer, file.path()))) {
      return true;
    }
    return formsOf(file.path()).mapToInt(this::layerOf).max().orElse(-1) == file.layer();
  }

  /** A quick test that spares most files the search for each converted copy. */
  private boolean mayHaveForm(int layer, String path) {
    for (String folder : game.contentFolders(layer)) {
      String next = files.get(layer).ceiling(folder + path);
      if (next != null && next.startsWith(folder + path)) {
        return true;
      }
    }
    return false;
  }

  /** A path, and the paths of its converted copies. */
  public Stream<String> formsOf(String path) {
    return Stream.concat(Stream.of(path), rules.stored().stream().map(path::concat));
  }

  /** The file that the game loads for a path, which may be a converted copy; or null. */
  public @Nullable Path find(String path) {
    String best = formsOf(path).max(Comparator.comparingInt(this::layerOf)).orElseThrow();
    int layer = layerOf(best);
    return layer < 0 ? null : fileIn(layer, best);
  }

  /**
   * The layer whose file of this exact path counts, or -1. A folder that is taken whole hides the
   * lower ones once it is on disk, as saving it copies the rest of its files.
   */
  public int layerOf(String path) {
    String whole = rules.wholeFolders().folderOf(path);
    for (int layer = files.size() - 1; layer >= 0; layer--) {
      if (actualPath(layer, path) != null) {
        return layer;
      }
      if (deletes(layer, path)
          || (whole != null && !listedUnder(game.layers().get(layer).files(), whole).isEmpty())) {
        break;
      }
    }
    return -1;
  }

  /** Whether a lower layer than the project has a file of this exact path. */
  public boolean isInLowerLayer(String path) {
    return IntStream.range(0, game.top()).anyMatch(layer -> actualPath(layer, path) != null);
  }

  private boolean hasMarkers(int layer) {
    return layer < game.top() ? game.hasMarkers(layer) : projectHasMarkers;
  }

  private boolean deletes(int layer, String path) {
    for (int end = path.length();
        end > 0 && hasMarkers(layer);
        end = path.lastIndexOf('/', end - 1)) {
      if (actualPath(layer, path.substring(0, end) + rules.deleted()) != null) {
        return true;
      }
    }
    return false;
  }

  private @Nullable String actualPath(int layer, String path) {
    for (String folder : game.contentFolders(layer)) {
      if (files.get(layer).contains(folder + path)) {
        return folder + path;
      }
    }
    return null;
  }

  private @Nullable Path fileIn(int layer, String path) {
    String actual = actualPath(layer, path);
    return actual == null ? null : game.layers().get(layer).root().resolve(actual);
  }

  private static Set<String> listedUnder(NavigableSet<String> paths, String start) {
    return paths.subSet(start, start + Character.MAX_VALUE);
  }

  /** The visible paths that start with some text. A path may come more than once. */
  public Stream<String> pathsFrom(String start) {
    return IntStream.range(0, files.size())
        .boxed()
        .flatMap(
            layer ->
                game.contentFolders(layer).stream()
                    .flatMap(
                        folder ->
                            listedUnder(files.get(layer), folder + start).stream()
                                .map(path -> path.substring(folder.length())))
                    .filter(path -> layerOf(path) == layer));
  }

  /** Whether any layer has a file under a folder. */
  public boolean hasFolder(String folder) {
    return folderHasFiles.computeIfAbsent(
        folder, absent -> pathsFrom(folder).findAny().isPresent());
  }

  /**
   * Reads the files of one layer that may name an entity but that Orrery does not edit, and passes
   * on each with its path on disk or in its archive. They are the profile's mentions, and the
   * project's files of entities and patches in folders that the game does not load with these
   * layers.
   */
  public void readMentions(int index, BiConsumer<Path, byte[]> reader) throws IOException {
    Layer layer = game.layers().get(index);
    Glob wanted = game.profile().mentions();
    List<String> paths =
        layer.files().stream()
            .filter(
                path ->
                    rules.replacesFiles()
                        ? wanted.matches(path) && layerOf(path) == index
                        : wanted.matches(path)
                            || wanted.matches(game.gamePath(index, path))
                            || (index == game.top() && game.isInUnloadedFolder(path)))
            .toList();
    layer.read(paths, (path, bytes) -> reader.accept(layer.root().resolve(path), bytes));
  }

  /**
   * An XML file that is not an entity's, such as a schema, from the highest layer that has it; or
   * null.
   */
  public @Nullable Document document(String path) {
    int layer = layerOf(path);
    return layer < 0
        ? null
        : game.layers().get(layer).document(requireNonNull(actualPath(layer, path)));
  }
}
