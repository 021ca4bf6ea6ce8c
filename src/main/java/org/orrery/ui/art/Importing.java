package org.orrery.ui.art;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.asset.ArtImport;
import org.orrery.asset.Use;
import org.orrery.document.Refusal;
import org.orrery.edit.Phrases;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.runtime.preview.AssetScene;
import org.orrery.ui.common.Background;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Dialogs;
import org.orrery.workspace.FileActions;
import org.orrery.workspace.Project;

/**
 * Create descriptors from files: asks for a library, copies the art in, and adds the descriptors.
 */
public final class Importing {
  private final Desk desk;

  public Importing(Desk desk) {
    this.desk = desk;
  }

  public void chooseFiles() {
    List<Path> files = desk.dialogs().chooseFiles("Choose meshes, skies and images");
    if (!files.isEmpty()) {
      start(files);
    }
  }

  public void start(List<Path> sources) {
    Project project = desk.project();
    askForLibrary(
        "Art from outside the project is copied into its art folder, with its textures. Six faces make one sky.",
        sources.size() == 1
            ? String.valueOf(sources.get(0).getFileName())
            : Phrases.count(sources.size(), "file", "files"),
        library -> {
          desk.notices()
              .inform("Importing " + Phrases.count(sources.size(), "file", "files") + "…");
          Background.run(
              "orrery-import",
              () -> ArtImport.copy(sources, project.folder(), project.assets(), project.locator()),
              result -> finish(result, library));
        });
  }

  /** Makes a descriptor for the asset on show, keeping a layout that was chosen for it. */
  void describe(AssetScene asset) {
    ArtImport.Item item =
        new ArtImport.Item(
            asset.isSky() ? Use.SKY : Use.MESH, asset.file(), ArtImport.labelOf(asset.file()));
    askForLibrary(
        "It is labelled " + Phrases.quote(item.label()) + ".",
        asset.title(),
        library -> desk.art().createDescriptors(List.of(item), library, asset.layout()));
  }

  private void askForLibrary(String explanation, String what, Consumer<Path> then) {
    ProjectModel model = desk.model();
    List<String> libraries =
        model.files(Format.Trait.DESCRIPTORS).stream()
            .map(file -> model.relative(file.document().path()))
            .toList();
    desk.dialogs()
        .form(
            "Create descriptors from " + what,
            explanation + " Choose a library, or type a name for a new one.",
            List.of(
                new Dialogs.Field("Library", model.relative(desk.art().usualLibrary()), libraries)),
            "Create",
            typed -> {
              Path library =
                  new FileActions(desk.workspace()).pathFor(typed.get(0), Formats.LIBRARY);
              EntityFile known = model.file(library);
              if (known != null && !known.holdsEntities()) {
                throw new Refusal(
                    known.document().fileName() + " does not parse. Mend it, or choose another.");
              }
              then.accept(library);
            });
  }

  private void finish(ArtImport.Result result, Path library) {
    desk.notices().inform("");
    desk.project().rescanAssets();
    if (!result.items().isEmpty()) {
      desk.attempt(() -> desk.art().createDescriptors(result.items(), library, null));
    }
    if (!result.skipped().isEmpty() || result.items().isEmpty()) {
      String made = Phrases.count(result.items().size(), "descriptor", "descriptors");
      desk.dialogs()
          .tell(
              result.items().isEmpty()
                  ? "No descriptor was created"
                  : "Created " + made + ", but not everything came along",
              result.skipped().isEmpty()
                  ? List.of("There is no mesh or image among the files.")
                  : result.skipped());
    }
  }
}
