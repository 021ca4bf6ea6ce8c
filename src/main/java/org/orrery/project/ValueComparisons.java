package org.orrery.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.format.Formats;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.GameData;
import org.orrery.profile.LayerStack;
import org.orrery.query.NamedValues;
import org.orrery.query.ValueChange;

/**
 * Compares an open project's effective values with those on disk, or with those of its lower layers
 * alone.
 */
public final class ValueComparisons {

  private final Project project;
  private @Nullable Prefabs lowerLayers;
  private @Nullable Prefabs saved;

  /** The game, the unsaved documents and the bytes on disk for which {@link #saved} was made. */
  private List<Object> savedFor = List.of();

  public ValueComparisons(Project project) {
    this.project = project;
  }

  /** What the project changes in the layers below it. */
  public List<ValueChange> ofWholeMod() {
    PrefabIndex index = project.model().prefabIndex();
    if (index == null) {
      return List.of();
    }
    GameData game = index.prefabs().game();
    if (lowerLayers == null || lowerLayers.game() != game) {
      lowerLayers = new Prefabs(new LayerStack(game, game.top() - 1));
    }
    return ValueChange.between(lowerLayers, index.prefabs());
  }

  /** What a save would change. Orrery's own files are read again for this, in the background. */
  public List<ValueChange> ofUnsavedEdits() {
    ProjectModel model = project.model();
    PrefabIndex index = model.prefabIndex();
    List<Document> unsaved = project.saver().unsaved();
    List<ValueChange> changes = new ArrayList<>();
    if (index != null && !unsaved.isEmpty()) {
      changes.addAll(
          ValueChange.between(asSaved(index.prefabs().game(), unsaved), index.prefabs()));
    }
    if (unsaved.stream().anyMatch(each -> isOwnFormat(each.path()))) {
      List<Path> paths =
          project.saver().onDisk().keySet().stream().filter(ValueComparisons::isOwnFormat).toList();
      changes.addAll(
          project
              .history()
              .runInBackground(
                  "Comparing values",
                  () ->
                      ValueChange.between(
                          NamedValues.inOwnFormats(
                              new ProjectModel(
                                  model.folder(),
                                  new Documents(
                                      paths.stream().map(project.saver()::asSaved).toList()),
                                  Formats::of)),
                          NamedValues.inOwnFormats(model))));
    }
    return changes;
  }

  private Prefabs asSaved(GameData game, List<Document> unsaved) {
    Saver saver = project.saver();
    List<Object> key =
        List.of(
            game,
            unsaved,
            Map.copyOf(saver.onDisk()),
            saver.onDisk().keySet().stream().map(saver::savedBytes).toList());
    if (saved == null || !key.equals(savedFor)) {
      savedFor = key;
      saved =
          new Prefabs(
              new LayerStack(
                  game,
                  saver.onDisk().entrySet().stream()
                      .map(
                          each ->
                              unsaved.contains(each.getValue())
                                      || project.model().file(each.getValue()) == null
                                  ? saver.asSaved(each.getKey())
                                  : each.getValue())
                      .toList()));
    }
    return saved;
  }

  private static boolean isOwnFormat(Path path) {
    Format format = Formats.named(path);
    return format != null && !format.has(Format.Trait.SCHEMALESS);
  }
}
