package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.edit.Phrases;
import org.orrery.ui.common.Desk;
import org.orrery.workspace.FileActions;

/** Saves the project from the window, and asks the questions that go with it. */
final class Saving {
  private final Desk desk;

  Saving(Desk desk) {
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
    List<Document> unsaved = desk.project().saver().unsaved();
    List<String> failures = desk.project().saver().saveAll(this::mayOverwrite);
    if (!failures.isEmpty()) {
      List<String> lines = new ArrayList<>(failures);
      lines.add("Your edits are still here.");
      desk.dialogs().tell("Not everything was saved", lines);
    } else if (!refused.isEmpty()) {
      desk.notices().warn("Saved, but without what you typed. " + refused.get(0));
    } else if (!unsaved.isEmpty()) {
      desk.notices().inform("Saved " + Phrases.some(unsaved, 3, Document::fileName));
    }
    return failures.isEmpty() && refused.isEmpty();
  }

  /** Saves one file, leaving the others' changes unsaved. */
  void saveOnly(Document document) {
    List<String> failures = desk.project().saver().save(List.of(document), this::mayOverwrite);
    if (failures.isEmpty()) {
      desk.notices().inform("Wrote " + desk.model().relative(document.path()));
    } else {
      desk.dialogs().tell("The file is only in the editor so far", failures);
    }
  }

  /** Asks before a new file takes the place of one that is there, and refuses if it may not. */
  void confirmReplacing(Path path, FileActions files) {
    String shown = desk.model().relative(path);
    if (files.exists(path)
        && !desk.dialogs()
            .confirm("Replace " + shown + "?", List.of("Undo brings it back."), "Replace")) {
      throw new Refusal(shown + " already exists. Choose another name.");
    }
  }

  private boolean mayOverwrite(Document document) {
    return desk.dialogs()
        .confirm(
            "Overwrite " + document.fileName() + "?",
            List.of(
                "Something else has changed it since Orrery read it. Saving loses that change."),
            "Overwrite");
  }

  /** Asks about unsaved changes, and returns whether the project may close. */
  boolean mayLeave() {
    List<String> lines = new ArrayList<>();
    desk.typing()
        .commit()
        .forEach(reason -> lines.add("What you typed last was refused. " + reason));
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
                lines.add(desk.model().relative(from) + ", moved to " + desk.model().relative(to)));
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
