package org.orrery.ui.window;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.controlsfx.control.StatusBar;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * The status bar: the last action, the loading of assets, the file's size and whether it is saved.
 */
final class StatusLine {
  private final StatusBar view = new StatusBar();
  private final Label loading = Views.label("");
  private final Label size = Views.label("");
  private final Label saved = Views.label("");
  private int maxPending;

  StatusLine() {
    view.setText("");
    view.setFocusTraversable(false);
    view.getRightItems().addAll(loading, size, saved);
    size.setMinWidth(Region.USE_PREF_SIZE);
    saved.setMinWidth(Region.USE_PREF_SIZE);
  }

  Region view() {
    return view;
  }

  /** Shows the progress of decoding assets. The bar hides itself when its progress is 0. */
  void showLoading(int pending) {
    maxPending = pending == 0 ? 0 : Math.max(maxPending, pending);
    Views.setShown(loading, pending > 0);
    loading.setText(Messages.of("window.loading", Messages.count("count.asset", pending)));
    view.setProgress(pending == 0 ? 0 : 1 - (pending - 0.1) / maxPending);
  }

  void setMessage(String text) {
    view.setText(text);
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
