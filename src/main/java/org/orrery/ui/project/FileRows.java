package org.orrery.ui.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.profile.EntityRule;
import org.orrery.profile.GameData;
import org.orrery.profile.Layer;
import org.orrery.profile.SourceFile;
import org.orrery.schema.Schema;
import org.orrery.ui.controls.Messages;

/**
 * The rows of the Project panel: a heading for each kind of file and each lower layer, with the
 * files below it. Many files are arranged in folders. A last heading has the project's whole
 * folder, with the files of every other kind too.
 */
final class FileRows {

  /** Up to this many files under a heading are listed without folders. */
  private static final int MAX_UNFOLDED = 12;

  /**
   * A heading, a folder or a file.
   *
   * @param key what a heading or a folder is remembered by when it is opened or closed
   * @param path the file or folder, or null for a heading and for a folder of a lower layer
   */
  record Row(
      String key,
      String title,
      String detail,
      int depth,
      boolean open,
      @Nullable Path path,
      @Nullable EntityFile file) {
    boolean isFile() {
      return key.isEmpty();
    }
  }

  private final ProjectModel model;
  private final Map<String, Boolean> openStates = new HashMap<>();
  private final Map<String, NavigableMap<String, Path>> lowerGroups = new LinkedHashMap<>();
  private @Nullable PrefabIndex lowerGroupsOf;
  private List<Path> onDisk = List.of();

  FileRows(ProjectModel model) {
    this.model = model;
  }

  /** Sets the files in the project's folder that are not documents. */
  void setOtherFiles(List<Path> files) {
    onDisk = files;
  }

  void toggle(Row row) {
    openStates.put(row.key(), !row.open());
  }

  /** Opens the heading and the folders above a file. */
  void reveal(EntityFile file) {
    groups()
        .forEach(
            (heading, files) ->
                files.forEach(
                    (path, each) -> {
                      if (each.equals(file.document().path())) {
                        String folder = EntityRule.above(path, 1);
                        for (; !folder.isEmpty(); folder = EntityRule.above(folder, 2)) {
                          openStates.put(heading + "/" + folder, true);
                        }
                        openStates.put(heading + "/", true);
                      }
                    }));
  }

  /** The files by path under each heading, in the order of the headings. */
  private Map<String, NavigableMap<String, Path>> groups() {
    Map<String, NavigableMap<String, Path>> groups = new LinkedHashMap<>();
    PrefabIndex index = model.prefabIndex();
    String game =
        index == null ? "" : Messages.of("project.gameFiles", index.prefabs().profile().title());
    groups.put(game, new TreeMap<>());
    Formats.all().forEach(format -> groups.put(format.heading(), new TreeMap<>()));
    for (EntityFile file : model.files()) {
      boolean ofGame =
          index != null
              && (file.has(Format.Trait.PREFABS)
                  || index.prefabs().game().isDeletionMarker(file.document().path()));
      requireNonNull(groups.get(ofGame ? game : file.format().heading()))
          .put(model.relative(file.document().path()), file.document().path());
    }
    if (index != null) {
      lowerGroups(index).forEach((heading, files) -> groups.put(heading, new TreeMap<>(files)));
    }
    groups.values().removeIf(Map::isEmpty);
    return groups;
  }

  /** The lower layers' many files are listed once, as they do not change. */
  private Map<String, NavigableMap<String, Path>> lowerGroups(PrefabIndex index) {
    if (index != lowerGroupsOf) {
      lowerGroupsOf = index;
      lowerGroups.clear();
      GameData game = index.prefabs().game();
      for (SourceFile lower : game.lowerFiles()) {
        Layer layer = game.layers().get(lower.layer());
        lowerGroups
            .computeIfAbsent(
                Messages.of("project.layer", lower.layer() + 1, layer.name()),
                absent -> new TreeMap<>())
            .put(layer.pathOf(lower.document().path()), lower.document().path());
      }
    }
    return lowerGroups;
  }

  /** With a filter, the files whose paths contain every word are listed without folders. */
  List<Row> rows(String filter) {
    List<String> words = Schema.words(filter.replace('\\', '/'));
    List<Row> rows = new ArrayList<>();
    PrefabIndex index = model.prefabIndex();
    if (index != null && words.isEmpty()) {
      rows.add(new Row("", index.file().document().fileName(), "", 0, false, null, index.file()));
    }
    groups()
        .forEach(
            (heading, files) -> {
              boolean own =
                  files.firstEntry().getValue().equals(model.folder().resolve(files.firstKey()));
              addGroup(heading, files, words, own, files.size() <= MAX_UNFOLDED, rows);
            });
    String all = Messages.of("project.allFiles");
    NavigableMap<String, Path> files = new TreeMap<>();
    onDisk.forEach(path -> files.put(model.relative(path), path));
    if (words.isEmpty()) {
      model
          .files()
          .forEach(
              file -> files.put(model.relative(file.document().path()), file.document().path()));
    }
    // A folder without documents shows a hint in place of the list.
    if (!rows.isEmpty() || !words.isEmpty()) {
      addGroup(all, files, words, false, false, rows);
    }
    return rows;
  }

  private void addGroup(
      String heading,
      NavigableMap<String, Path> files,
      List<String> words,
      boolean openAtFirst,
      boolean flat,
      List<Row> rows) {
    files
        .keySet()
        .removeIf(path -> !words.stream().allMatch(word -> Phrases.containsIgnoreCase(path, word)));
    if (files.isEmpty()) {
      return;
    }
    boolean open = !words.isEmpty() || openStates.getOrDefault(heading + "/", openAtFirst);
    rows.add(
        new Row(
            heading + "/", heading, open ? "" : Phrases.number(files.size()), 0, open, null, null));
    if (open && (flat || !words.isEmpty())) {
      files.forEach(
          (path, file) ->
              rows.add(fileRow(file, EntityRule.above(path, 1).replaceFirst("/$", ""), 0)));
    } else if (open) {
      addFolder(heading, "", files, 0, rows);
    }
  }

  private Row fileRow(Path file, String detail, int depth) {
    return new Row(
        "", String.valueOf(file.getFileName()), detail, depth, false, file, model.file(file));
  }

  /**
   * Lists a folder's folders, then its files. Folders that hold only one folder share a row with
   * it.
   */
  private void addFolder(
      String heading, String folder, NavigableMap<String, Path> files, int depth, List<Row> rows) {
    List<Row> own = new ArrayList<>();
    for (String path = files.firstKey(); path != null; ) {
      int slash = path.indexOf('/', folder.length());
      if (slash < 0) {
        own.add(fileRow(requireNonNull(files.get(path)), "", depth));
        path = files.higherKey(path);
        continue;
      }
      NavigableMap<String, Path> inside =
          files.subMap(path, true, path.substring(0, slash + 1) + Character.MAX_VALUE, true);
      // Under the last heading every folder has a row, so that each can be moved.
      String shared =
          heading.equals(Messages.of("project.allFiles"))
              ? path.substring(0, slash + 1)
              : EntityRule.above(path, 1);
      while (!inside.lastKey().startsWith(shared)) {
        shared = EntityRule.above(shared, 2);
      }
      boolean open = openStates.getOrDefault(heading + "/" + shared, inside.size() == files.size());
      rows.add(
          new Row(
              heading + "/" + shared,
              shared.substring(folder.length(), shared.length() - 1),
              open ? "" : Phrases.number(inside.size()),
              depth,
              open,
              model.folder().resolve(path).equals(files.get(path))
                  ? model.folder().resolve(shared)
                  : null,
              null));
      if (open) {
        addFolder(heading, shared, new TreeMap<>(inside), depth + 1, rows);
      }
      path = files.higherKey(inside.lastKey());
    }
    rows.addAll(own);
  }
}
