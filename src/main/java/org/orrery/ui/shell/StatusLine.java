package org.orrery.ui.shell;

import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.Words;

/** The line at the foot of the window: what was just done, the size of the file, and its state. */
final class StatusLine {
  private final Label message = Views.label("", "status-message");
  private final ProgressBar progress = new ProgressBar(0);
  private final Label loading = new Label("", progress);
  private int mostPending;
  private final Label size = Views.label("");
  private final Label saved = Views.label("");
  private final HBox view = new HBox(message, Views.spacer(), loading, size, saved);

  StatusLine() {
    view.getStyleClass().add("status");
    size.setMinWidth(Region.USE_PREF_SIZE);
    saved.setMinWidth(Region.USE_PREF_SIZE);
  }

  Region view() {
    return view;
  }

  /** Shows how far the assets that are being decoded have come, or nothing once none is. */
  void showLoading(int pending) {
    mostPending = pending == 0 ? 0 : Math.max(mostPending, pending);
    Views.show(loading, pending > 0);
    loading.setText(Words.of("shell.loading", Words.count("count.asset", pending)));
    progress.setProgress(pending == 0 ? 0 : 1 - (pending - 0.1) / mostPending);
  }

  void say(String text) {
    message.setText(text);
  }

  void show(Desk desk, boolean unsaved) {
    EntityFile file = desk.workspace().activeFile();
    int selected = desk.selection().entities().size();
    if (file == null || !file.hasOutline()) {
      size.setText(file == null ? "" : file.document().encoding().name());
    } else {
      Entity world = desk.preview().world();
      String count =
          world == null || world.file() != file
              ? Phrases.contents(file)
              : Words.of(
                  "shell.inAndGlobalPool",
                  Phrases.entities(file.sizeOf(null) + (long) file.sizeOf(world)),
                  world.quoted());
      size.setText(selected > 1 ? count + ", " + Words.count("count.selected", selected) : count);
    }
    saved.setText(unsaved ? Words.of("shell.unsavedChanges") : Words.of("shell.savedPlain"));
    Views.mark(saved, "unsaved", unsaved);
  }
}
