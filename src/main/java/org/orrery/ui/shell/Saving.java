package org.orrery.ui.shell;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.edit.Phrases;
import org.orrery.format.ProjectFolder;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.FileFault;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Words;
import org.orrery.workspace.FileActions;

/** Saves the project from the window, and asks the questions that go with it. */
final class Saving {
  private final Desk desk;

  private final Guarding guarding;

  Saving(Desk desk, Guarding guarding) {
    this.guarding = guarding;
    this.desk = desk;
  }

  boolean hasChanges() {
    return desk.typing().isPending()
        || !desk.project().saver().unsaved().isEmpty()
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
    if (!failures.isEmpty()) {
      List<String> lines = new ArrayList<>(failures);
      lines.add(Words.of("shell.yourEditsAreStillHere"));
      if (desk.dialogs()
          .confirm(Words.of("shell.notEverythingWasSaved"), lines, Words.of("shell.saveAs"))) {
        desk.project().saver().unsaved().stream()
            .filter(each -> desk.model().file(each) != null)
            .forEach(this::saveAs);
      }
    } else if (!refused.isEmpty()) {
      desk.notices().warn(Words.of("shell.savedButWithoutWhat", refused.get(0)));
    } else if (!unsaved.isEmpty()) {
      desk.notices().inform(Words.of("shell.saved", Phrases.some(unsaved, 3, Document::fileName)));
    }
    return failures.isEmpty() && refused.isEmpty();
  }

  /** Writes a copy of a document anywhere. The project goes on with the document's own file. */
  void saveAs(Document document) {
    while (!(document.content() instanceof Content.Unread)) {
      Path path =
          desk.dialogs()
              .chooseFileToSave(
                  Words.of("shell.saveAsWith", document.fileName()),
                  desk.project().folder().getParent(),
                  document.fileName());
      if (path == null) {
        return;
      }
      try {
        if (desk.model().file(ProjectFolder.canonical(path)) != null) {
          throw new FileSystemException(path.toString(), null, Words.of("shell.itIsOneOfTheFiles"));
        }
        AtomicFile.write(path, document.bytes());
        desk.notices().inform(Words.of("shell.wroteCopyOfTo", document.fileName(), path));
        return;
      } catch (IOException failure) {
        desk.dialogs()
            .tell(
                Words.of("shell.chooseAnotherPlace"),
                List.of(Words.of("shell.cannotBeWritten", path, FileFault.cause(failure))));
      }
    }
  }

  /** Saves one file, leaving the others' changes unsaved. */
  void saveOnly(Document document) {
    List<String> failures = desk.project().saver().save(List.of(document), this::mayOverwrite);
    if (failures.isEmpty()) {
      desk.notices().inform(Words.of("shell.wrote", desk.model().relative(document.path())));
    } else {
      desk.dialogs().tell(Words.of("shell.fileIsOnlyIn"), failures);
    }
  }

  /** Asks before a new file takes the place of one that is there, and refuses if it may not. */
  void confirmReplacing(Path path, FileActions files) {
    String shown = desk.model().relative(path);
    if (files.exists(path)
        && !desk.dialogs()
            .confirm(
                Words.of("shell.replace", shown),
                List.of(Words.of("shell.undoBringsItBack")),
                Words.of("shell.replacePlain"))) {
      throw new Refusal(Words.of("shell.alreadyExistsChooseAnother", shown));
    }
  }

  /** Undo passes a pull on its way to an earlier edit, and that is easily missed. */
  private boolean mayTakeBack() {
    List<Document> undone = desk.project().outside().undone();
    return undone.isEmpty()
        || desk.dialogs()
            .confirm(
                Words.of("shell.takeBackWhatAnother"),
                List.of(
                    Words.of(
                        "shell.youHaveUndoneChange", Phrases.some(undone, 3, Document::fileName)),
                    Words.of("shell.versionOnDiskWill")),
                Words.of("shell.saveAnyway"));
  }

  private boolean mayOverwrite(Document document) {
    return desk.dialogs()
        .confirm(
            Words.of("shell.overwrite", document.fileName()),
            List.of(Words.of("shell.somethingElseHasChanged")),
            Words.of("shell.overwritePlain"));
  }

  /** Asks about unsaved changes, and returns whether the project may close. */
  boolean mayLeave() {
    List<String> lines = new ArrayList<>();
    desk.typing().commit().forEach(reason -> lines.add(Words.of("shell.whatYouTypedLast", reason)));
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
                    Words.of(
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
