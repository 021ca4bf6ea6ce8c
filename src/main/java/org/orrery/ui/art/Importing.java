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
import org.orrery.ui.common.Words;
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
    List<Path> files = desk.dialogs().chooseFiles(Words.of("art.chooseMeshesSkiesAnd"));
    if (!files.isEmpty()) {
      start(files);
    }
  }

  public void start(List<Path> sources) {
    Project project = desk.project();
    askForLibrary(
        Words.of("art.artFromOutsideProject"),
        sources.size() == 1
            ? String.valueOf(sources.get(0).getFileName())
            : Words.count("count.file", sources.size()),
        library -> {
          desk.notices()
              .inform(Words.of("art.importing", Words.count("count.file", sources.size())));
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
        Words.of("art.itIsLabelled", Phrases.quote(item.label())),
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
            Words.of("art.createDescriptorsFrom", what),
            Words.of("art.chooseLibraryOrType", explanation),
            List.of(
                new Dialogs.Field(
                    Words.of("art.library"), model.relative(desk.art().usualLibrary()), libraries)),
            Words.of("art.create"),
            typed -> {
              Path library =
                  new FileActions(desk.workspace()).pathFor(typed.get(0), Formats.LIBRARY);
              EntityFile known = model.file(library);
              if (known != null && !known.holdsEntities()) {
                throw new Refusal(Words.of("art.doesNotParseMend", known.document().fileName()));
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
      String made = Words.count("count.descriptor", result.items().size());
      desk.dialogs()
          .tell(
              result.items().isEmpty()
                  ? Words.of("art.noDescriptorWasCreated")
                  : Words.of("art.createdButNotEverything", made),
              result.skipped().isEmpty()
                  ? List.of(Words.of("art.thereIsNoMesh"))
                  : result.skipped());
    }
  }
}
