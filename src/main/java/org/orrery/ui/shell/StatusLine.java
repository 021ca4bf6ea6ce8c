package org.orrery.ui.shell;

import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;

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
    loading.setText(Messages.of("shell.loading", Messages.count("count.asset", pending)));
    progress.setProgress(pending == 0 ? 0 : 1 - (pending - 0.1) / mostPending);
  }

  void say(String text) {
    message.setText(text);
  }

  void show(EditorContext desk, boolean unsaved) {
    EntityFile file = desk.workspace().activeFile();
    int selected = desk.selection().entities().size();
    if (file == null || !file.hasOutline()) {
      size.setText(file == null ? "" : file.document().encoding().name());
    } else {
      Entity world = desk.preview().world();
      String count =
          world == null || world.file() != file
              ? Phrases.contents(file)
              : Messages.of(
                  "shell.inAndGlobalPool",
                  Phrases.entities(file.sizeOf(null) + (long) file.sizeOf(world)),
                  world.quoted());
      size.setText(
          selected > 1 ? count + ", " + Messages.count("count.selected", selected) : count);
    }
    saved.setText(unsaved ? Messages.of("shell.unsavedChanges") : Messages.of("shell.savedPlain"));
    Views.mark(saved, "unsaved", unsaved);
  }
}
