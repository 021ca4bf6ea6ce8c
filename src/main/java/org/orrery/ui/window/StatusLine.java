package org.orrery.ui.window;

import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The line at the foot of the window: what was just done, the size of the file, and its state. */
final class StatusLine {
  private final Label message = Views.label("", "status-message");
  private final ProgressBar progress = new ProgressBar(0);
  private final Label loading = new Label("", progress);
  private int maxPending;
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
    maxPending = pending == 0 ? 0 : Math.max(maxPending, pending);
    Views.setShown(loading, pending > 0);
    loading.setText(Messages.of("window.loading", Messages.count("count.asset", pending)));
    progress.setProgress(pending == 0 ? 0 : 1 - (pending - 0.1) / maxPending);
  }

  void setMessage(String text) {
    message.setText(text);
  }

  void show(EditorContext context, boolean unsaved) {
    EntityFile file = context.workspace().activeFile();
    int selected = context.selection().entities().size();
    if (file == null || !file.hasOutline()) {
      size.setText(file == null ? "" : file.document().encoding().name());
    } else {
      Entity world = context.preview().world();
      String count =
          world == null || world.file() != file
              ? Phrases.contents(file)
              : Messages.of(
                  "window.inAndGlobalPool",
                  Phrases.entities(file.sizeOf(null) + (long) file.sizeOf(world)),
                  world.quoted());
      size.setText(
          selected > 1 ? count + ", " + Messages.count("count.selected", selected) : count);
    }
    saved.setText(
        unsaved ? Messages.of("window.unsavedChanges") : Messages.of("window.savedPlain"));
    Views.setPseudoClass(saved, "unsaved", unsaved);
  }
}
