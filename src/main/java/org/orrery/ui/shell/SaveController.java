package org.orrery.ui.shell;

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
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;

/** Saves the project from the window, and asks the questions that go with it. */
final class SaveController {
  private final EditorContext desk;

  private final RecoveryAndReloadController guarding;

  /** The side effects of the save under way, such as a split hard link. */
  private final List<String> warnings = new ArrayList<>();

  SaveController(EditorContext desk, RecoveryAndReloadController guarding) {
    this.guarding = guarding;
    this.desk = desk;
    desk.project().saver().onWarning(warnings::add);
  }

  boolean hasChanges() {
    return desk.typing().isPending() || hasUnsavedFiles();
  }

  private boolean hasUnsavedFiles() {
    return !desk.project().saver().unsaved().isEmpty()
        || !desk.project().saver().unsavedMoves().isEmpty();
  }

  /**
   * Saves every changed file, with what is being typed. Returns whether nothing is left unsaved.
   */
  boolean save() {
    List<String> refused = desk.typing().commit();
    desk.workspace().history().finishGesture();
    if (!guarding.followNow() || !mayTakeBack()) {
      return false;
    }
    List<Document> unsaved = desk.project().saver().unsaved();
    List<String> failures = desk.project().saver().saveAll(this::mayOverwrite);
    if (!failures.isEmpty() && hasUnsavedFiles()) {
      offerAlternatives(failures);
    } else if (!failures.isEmpty()) {
      // All was saved, but the original of a moved file had to stay.
      warnings.addAll(failures);
    } else if (!refused.isEmpty()) {
      desk.notices().warn(Messages.of("shell.savedButWithoutWhat", refused.get(0)));
    } else if (!unsaved.isEmpty()) {
      desk.notices()
          .inform(Messages.of("shell.saved", Phrases.some(unsaved, 3, Document::fileName)));
    }
    showWarnings();
    return failures.isEmpty() && refused.isEmpty();
  }

  /** A save is all or nothing, so saving only the files that can be saved is the user's choice. */
  private void offerAlternatives(List<String> failures) {
    List<Document> unsaved = desk.project().saver().unsaved();
    List<Document> blocked = desk.project().saver().blocked();
    List<Document> others = unsaved.stream().filter(each -> !blocked.contains(each)).toList();
    List<String> lines = new ArrayList<>(failures);
    List<String> verbs = new ArrayList<>(List.of(Messages.of("shell.saveAs")));
    lines.add(Messages.of("shell.yourEditsAreStillHere"));
    if (!blocked.isEmpty() && !others.isEmpty()) {
      lines.add(
          Messages.of("shell.othersWereNotSaved", Phrases.some(others, 3, Document::fileName)));
      verbs.add(Messages.of("shell.saveTheOthers"));
    }
    int choice = desk.dialogs().choose(Messages.of("shell.nothingWasSaved"), lines, verbs);
    if (choice == 0) {
      (blocked.isEmpty() ? unsaved : blocked).forEach(this::saveAs);
    } else if (choice == 1) {
      saveOnly(others);
    }
  }

  /** In a dialog, as the window may be about to close, and a notice would then go unseen. */
  private void showWarnings() {
    List<String> lines = List.copyOf(warnings);
    warnings.clear();
    if (!lines.isEmpty()) {
      desk.dialogs().tell(Messages.of("shell.aboutThisSave"), lines);
    }
  }

  /** Writes a copy of a document anywhere. The project goes on with the document's own file. */
  void saveAs(Document document) {
    EntityFile file = desk.model().file(document);
    while (file != null && !(document.content() instanceof Content.Unread)) {
      Path path =
          desk.dialogs()
              .chooseFileToSave(
                  Messages.of("shell.saveAsWith", document.fileName()),
                  desk.project().folder().getParent(),
                  document.fileName());
      if (path == null) {
        return;
      }
      try {
        if (desk.model().file(ProjectFolder.canonical(path)) != null) {
          throw new FileSystemException(
              path.toString(), null, Messages.of("shell.itIsOneOfTheFiles"));
        }
        OutputFile.of(path, file.format()).write(document.bytes(), warnings::add);
        desk.notices().inform(Messages.of("shell.wroteCopyOfTo", document.fileName(), path));
        showWarnings();
        return;
      } catch (IOException failure) {
        desk.dialogs()
            .tell(
                Messages.of("shell.chooseAnotherPlace"),
                List.of(Messages.of("shell.cannotBeWritten", path, FileFault.cause(failure))));
      }
    }
  }

  /** Saves all of some files or none, leaving the others' changes unsaved. */
  void saveOnly(List<Document> documents) {
    List<String> failures = desk.project().saver().save(documents, this::mayOverwrite);
    if (failures.isEmpty()) {
      String names = Phrases.some(documents, 3, each -> desk.model().relative(each.path()));
      desk.notices().inform(Messages.of("shell.wrote", names));
    } else {
      desk.dialogs().tell(Messages.of("shell.fileIsOnlyIn"), failures);
    }
    showWarnings();
  }

  /** Asks before a new file takes the place of one that is there, and refuses if it may not. */
  void confirmReplacing(Path path, FileActions files) {
    String shown = desk.model().relative(path);
    if (files.exists(path)
        && !desk.dialogs()
            .confirm(
                Messages.of("shell.replace", shown),
                List.of(Messages.of("shell.undoBringsItBack")),
                Messages.of("shell.replacePlain"))) {
      throw new Refusal(Messages.of("shell.alreadyExistsChooseAnother", shown));
    }
  }

  /** Undo passes a pull on its way to an earlier edit, and that is easily missed. */
  private boolean mayTakeBack() {
    List<Document> undone = desk.project().outside().undone();
    return undone.isEmpty()
        || desk.dialogs()
            .confirm(
                Messages.of("shell.takeBackWhatAnother"),
                List.of(
                    Messages.of(
                        "shell.youHaveUndoneChange", Phrases.some(undone, 3, Document::fileName)),
                    Messages.of("shell.versionOnDiskWill")),
                Messages.of("shell.saveAnyway"));
  }

  private boolean mayOverwrite(Document document) {
    return desk.dialogs()
        .confirm(
            Messages.of("shell.overwrite", document.fileName()),
            List.of(Messages.of("shell.somethingElseHasChanged")),
            Messages.of("shell.overwritePlain"));
  }

  /** Asks about unsaved changes, and returns whether the project may close. */
  boolean mayLeave() {
    List<String> lines = new ArrayList<>();
    desk.typing()
        .commit()
        .forEach(reason -> lines.add(Messages.of("shell.whatYouTypedLast", reason)));
    desk.workspace().history().finishGesture();
    desk.project()
        .saver()
        .unsaved()
        .forEach(document -> lines.add(desk.model().relative(document.path())));
    desk.project()
        .saver()
        .unsavedMoves()
        .forEach(
            (to, from) ->
                lines.add(
                    Messages.of(
                        "shell.movedTo", desk.model().relative(from), desk.model().relative(to))));
    if (lines.isEmpty()) {
      return true;
    }
    return switch (desk.dialogs().askToSave(lines)) {
      case SAVE -> save();
      case DISCARD -> true;
      case CANCEL -> false;
    };
  }
}
