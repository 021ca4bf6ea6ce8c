package org.orrery.ui.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.format.ProjectFolder;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.project.OutputFile;
import org.orrery.session.FileActions;
import org.orrery.storage.FileFault;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

/** Saves the project from the window, and asks the questions that go with it. */
public final class SaveController {
  private final EditorContext context;

  private final RecoveryAndReloadController recovery;

  /** The side effects of the current save, such as a split hard link. */
  private final List<String> warnings = new ArrayList<>();

  public SaveController(EditorContext context, RecoveryAndReloadController recovery) {
    this.recovery = recovery;
    this.context = context;
    context.project().saver().onWarning(warnings::add);
  }

  public boolean hasChanges() {
    return context.pendingInput().isPending() || hasUnsavedFiles();
  }

  private boolean hasUnsavedFiles() {
    return !context.project().saver().unsaved().isEmpty()
        || !context.project().saver().unsavedMoves().isEmpty();
  }

  /**
   * Commits any typed text and saves every changed file. Returns true if nothing is left unsaved.
   */
  boolean save() {
    List<String> refused = context.pendingInput().commit();
    context.workspace().history().finishGesture();
    if (!recovery.mergeBeforeSave() || !confirmRevertingOutsideChange()) {
      return false;
    }
    List<Document> unsaved = context.project().saver().unsaved();
    List<String> failures = context.project().saver().saveAll(this::confirmOverwrite);
    if (!failures.isEmpty() && hasUnsavedFiles()) {
      offerAlternatives(failures);
    } else if (!failures.isEmpty()) {
      // Everything was saved, but the original of a moved file could not be deleted.
      warnings.addAll(failures);
    } else if (!refused.isEmpty()) {
      context.notices().warn(Messages.of("window.savedButWithoutWhat", refused.get(0)));
    } else if (!unsaved.isEmpty()) {
      context
          .notices()
          .inform(Messages.of("window.saved", Phrases.firstFew(unsaved, 3, Document::fileName)));
    }
    showWarnings();
    return failures.isEmpty() && refused.isEmpty();
  }

  /** A save is all or nothing, so saving only the files that can be saved is the user's choice. */
  private void offerAlternatives(List<String> failures) {
    List<Document> unsaved = context.project().saver().unsaved();
    List<Document> blocked = context.project().saver().blocked();
    List<Document> others = unsaved.stream().filter(each -> !blocked.contains(each)).toList();
    List<String> lines = new ArrayList<>(failures);
    List<String> verbs = new ArrayList<>(List.of(Messages.of("window.saveAs")));
    lines.add(Messages.of("window.yourEditsAreStillHere"));
    if (!blocked.isEmpty() && !others.isEmpty()) {
      lines.add(
          Messages.of(
              "window.othersWereNotSaved", Phrases.firstFew(others, 3, Document::fileName)));
      verbs.add(Messages.of("window.saveTheOthers"));
    }
    int choice = context.dialogs().choose(Messages.of("window.nothingWasSaved"), lines, verbs);
    if (choice == 0) {
      (blocked.isEmpty() ? unsaved : blocked).forEach(this::saveAs);
    } else if (choice == 1) {
      saveOnly(others);
    }
  }

  /** Uses a dialog, because the window may be about to close and a notice would then go unseen. */
  private void showWarnings() {
    List<String> lines = List.copyOf(warnings);
    warnings.clear();
    if (!lines.isEmpty()) {
      context.dialogs().showMessage(Messages.of("window.aboutThisSave"), lines);
    }
  }

  /** Writes a copy of a document to any path. The project keeps using the original file. */
  void saveAs(Document document) {
    EntityFile file = context.model().file(document);
    while (file != null && !(document.content() instanceof Content.Unread)) {
      Path path =
          context
              .dialogs()
              .chooseFileToSave(
                  Messages.of("window.saveAsWith", document.fileName()),
                  context.project().folder().getParent(),
                  document.fileName());
      if (path == null) {
        return;
      }
      try {
        if (context.model().file(ProjectFolder.canonical(path)) != null) {
          throw new FileSystemException(
              path.toString(), null, Messages.of("window.itIsOneOfTheFiles"));
        }
        OutputFile.of(path, file.format()).write(document.bytes(), warnings::add);
        context.notices().inform(Messages.of("window.wroteCopyOfTo", document.fileName(), path));
        showWarnings();
        return;
      } catch (IOException failure) {
        context
            .dialogs()
            .showMessage(
                Messages.of("window.chooseAnotherPlace"),
                List.of(Messages.of("window.cannotBeWritten", path, FileFault.cause(failure))));
      }
    }
  }

  /** Saves some documents, all or none, and leaves the changes to other documents unsaved. */
  public void saveOnly(List<Document> documents) {
    List<String> failures = context.project().saver().save(documents, this::confirmOverwrite);
    if (failures.isEmpty()) {
      String names = Phrases.firstFew(documents, 3, each -> context.model().relative(each.path()));
      context.notices().inform(Messages.of("window.wrote", names));
    } else {
      context.dialogs().showMessage(Messages.of("window.fileIsOnlyIn"), failures);
    }
    showWarnings();
  }

  /**
   * Asks before a new file replaces an existing file, and throws a refusal if the user declines.
   */
  public void confirmReplacing(Path path) {
    String shown = context.model().relative(path);
    if (new FileActions(context.workspace()).exists(path)
        && !context
            .dialogs()
            .confirm(
                Messages.of("window.replace", shown),
                List.of(Messages.of("window.undoBringsItBack")),
                Messages.of("window.replacePlain"))) {
      throw new Refusal(Messages.of("window.alreadyExistsChooseAnother", shown));
    }
  }

  /**
   * Asks before a save reverts a change made on disk. Undoing back to an earlier edit also undoes
   * any merge in between, which is easy to miss.
   */
  private boolean confirmRevertingOutsideChange() {
    List<Document> undone = context.project().externalChanges().undone();
    return undone.isEmpty()
        || context
            .dialogs()
            .confirm(
                Messages.of("window.takeBackWhatAnother"),
                List.of(
                    Messages.of(
                        "window.youHaveUndoneChange",
                        Phrases.firstFew(undone, 3, Document::fileName)),
                    Messages.of("window.versionOnDiskWill")),
                Messages.of("window.saveAnyway"));
  }

  private boolean confirmOverwrite(Document document) {
    return context
        .dialogs()
        .confirm(
            Messages.of("window.overwrite", document.fileName()),
            List.of(Messages.of("window.somethingElseHasChanged")),
            Messages.of("window.overwritePlain"));
  }

  /** Asks about unsaved changes, and returns whether the project may close. */
  public boolean confirmClose() {
    List<String> lines = new ArrayList<>();
    context
        .pendingInput()
        .commit()
        .forEach(reason -> lines.add(Messages.of("window.whatYouTypedLast", reason)));
    context.workspace().history().finishGesture();
    context
        .project()
        .saver()
        .unsaved()
        .forEach(document -> lines.add(context.model().relative(document.path())));
    context
        .project()
        .saver()
        .unsavedMoves()
        .forEach(
            (to, from) ->
                lines.add(
                    context.project().saver().describeMove(from, to, context.model()::relative)));
    if (lines.isEmpty()) {
      return true;
    }
    return switch (context.dialogs().askToSave(lines)) {
      case SAVE -> save();
      case DISCARD -> true;
      case CANCEL -> false;
    };
  }
}
