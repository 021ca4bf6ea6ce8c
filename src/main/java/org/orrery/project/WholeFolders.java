package org.orrery.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.History;
import org.orrery.model.EntityFile;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.profile.GameData;
import org.orrery.profile.Layer;
import org.orrery.storage.AtomicFolder;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;
import org.orrery.storage.RecoveryFolder;

/**
 * Some games take a whole folder from one layer. Before the first file of such a folder is saved,
 * the project gets a copy of the rest from the layer below.
 */
record WholeFolders(
    ProjectModel model,
    History history,
    DocumentStore store,
    RecoveryFolder recoveryFolder,
    Runnable onCopied) {

  /** Returns a line for each folder that could not be copied. */
  List<String> copyAround(List<Document> saved, Consumer<String> warn) {
    PrefabIndex index = model.prefabIndex();
    if (index == null) {
      return List.of();
    }
    GameData game = index.prefabs().game();
    Set<String> folders =
        saved.stream()
            .map(
                each ->
                    game.profile().layers().wholeFolders().folderOf(model.relative(each.path())))
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(TreeSet::new));
    for (String folder : folders) {
      Layer source =
          game.layers().stream()
              .filter(layer -> !filesIn(layer, folder).isEmpty())
              .reduce((lower, higher) -> higher)
              .orElse(game.project());
      if (source == game.project()) {
        continue;
      }
      String failure =
          history.runInBackgroundUncancellable(
              "Copying " + folder,
              () -> recoveryFolder.withExclusiveLock(() -> copy(source, folder)));
      if (!failure.isEmpty()) {
        return List.of(folder + " was not copied into the project: " + failure + ".");
      }
      for (EntityFile file : model.files()) {
        Document original = source.document(model.relative(file.document().path()));
        if (original != null && model.relative(file.document().path()).startsWith(folder)) {
          store.setKnownBytes(file.document().path(), original.bytes());
        }
      }
      // Undoing the creation of an override would now delete the only copy that the game reads.
      history.clear();
      onCopied.run();
      warn.accept(
          game.profile().title()
              + " reads "
              + folder
              + " from one place, so all of it was copied into the project. Earlier edits can no longer be undone.");
    }
    return List.of();
  }

  private static Set<String> filesIn(Layer layer, String folder) {
    return layer.files().subSet(folder, folder + Character.MAX_VALUE);
  }

  /**
   * What the highest lower layer has at a path of the project, which is what a copy puts there.
   * Null if none has the file.
   */
  byte @Nullable [] original(Path path) {
    PrefabIndex index = model.prefabIndex();
    if (index == null) {
      return null;
    }
    GameData game = index.prefabs().game();
    return game.layers().stream()
        .filter(layer -> layer != game.project())
        .map(layer -> layer.document(model.relative(path)))
        .filter(Objects::nonNull)
        .reduce((lower, higher) -> higher)
        .map(Document::bytes)
        .orElse(null);
  }

  /** Returns the cause of a failure, or an empty string. */
  private String copy(Layer source, String folder) {
    try {
      AtomicFolder.create(
          recoveryFolder,
          model.folder().resolve(folder),
          staging ->
              source.read(
                  filesIn(source, folder),
                  (path, bytes) -> {
                    Path file = staging.resolve(path.substring(folder.length()));
                    Files.createDirectories(file.getParent());
                    Files.write(file, bytes);
                  }));
      return "";
    } catch (IOException failure) {
      return FileFault.cause(failure);
    }
  }
}
