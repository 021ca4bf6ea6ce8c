package org.orrery.ui.art;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.transfer.ArtImport;
import org.orrery.document.Refusal;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.preview.AssetScene;
import org.orrery.project.Project;
import org.orrery.session.FileActions;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.BackgroundTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/**
 * Creates descriptors from art files: asks for a library, copies the files in, and adds the
 * descriptors.
 */
public final class ImportArtDialog {
  private final EditorContext context;

  public ImportArtDialog(EditorContext context) {
    this.context = context;
  }

  public void chooseFiles() {
    List<Path> files = context.dialogs().chooseFiles(Messages.of("art.chooseMeshesSkiesAnd"));
    if (!files.isEmpty()) {
      start(files);
    }
  }

  public void start(List<Path> sources) {
    Project project = context.project();
    askForLibrary(
        Messages.of("art.artFromOutsideProject"),
        sources.size() == 1
            ? String.valueOf(sources.get(0).getFileName())
            : Messages.count("count.file", sources.size()),
        library -> {
          context
              .notices()
              .inform(Messages.of("art.importing", Messages.count("count.file", sources.size())));
          BackgroundTask.run(
              "orrery-import",
              () -> ArtImport.copy(sources, project.folder(), project.assets(), project.locator()),
              result -> finish(result, library));
        });
  }

  /** Creates a descriptor for the open asset, keeping any sky layout that the user chose. */
  void describe(AssetScene asset) {
    ArtImport.Item item =
        ArtImport.Item.of(asset.isSky() ? AssetRole.SKY : AssetRole.MESH, asset.file());
    askForLibrary(
        Messages.of("art.itIsLabelled", Phrases.quote(item.label())),
        asset.title(),
        library -> context.art().createDescriptors(List.of(item), library, asset.layout()));
  }

  private void askForLibrary(String explanation, String what, Consumer<Path> then) {
    ProjectModel model = context.model();
    List<String> libraries =
        model.files(Format.Trait.DESCRIPTORS).stream()
            .map(file -> model.relative(file.document().path()))
            .toList();
    context
        .dialogs()
        .showForm(
            Messages.of("art.createDescriptorsFrom", what),
            Messages.of("art.chooseLibraryOrType", explanation),
            List.of(
                new Dialogs.Field(
                    Messages.of("art.library"),
                    model.relative(context.art().defaultLibrary()),
                    libraries)),
            Messages.of("art.create"),
            typed -> {
              Path library =
                  new FileActions(context.workspace()).pathFor(typed.get(0), Formats.LIBRARY);
              EntityFile known = model.file(library);
              if (known != null && !known.holdsEntities()) {
                throw new Refusal(Messages.of("art.doesNotParseMend", known.document().fileName()));
              }
              then.accept(library);
            });
  }

  private void finish(ArtImport.Result result, Path library) {
    context.notices().inform("");
    context.project().rescanAssets();
    if (!result.items().isEmpty()) {
      context.attempt(() -> context.art().createDescriptors(result.items(), library, null));
    }
    if (!result.skipped().isEmpty() || result.items().isEmpty()) {
      String made = Messages.count("count.descriptor", result.items().size());
      context
          .dialogs()
          .showMessage(
              result.items().isEmpty()
                  ? Messages.of("art.noDescriptorWasCreated")
                  : Messages.of("art.createdButNotEverything", made),
              result.skipped().isEmpty()
                  ? List.of(Messages.of("art.thereIsNoMesh"))
                  : result.skipped());
    }
  }
}
