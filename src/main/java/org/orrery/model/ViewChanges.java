package org.orrery.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Change;
import org.orrery.schema.Settings;
import org.orrery.xml.Element;

/**
 * Recognises an edit of only the table's views, after which no entity need be read or checked
 * again.
 */
final class ViewChanges {
  private ViewChanges() {}

  /** The new settings if a batch changed nothing but their views, and otherwise null. */
  static @Nullable Settings settingsAfter(List<Change> batch, ProjectModel model) {
    Element top = model.settingsTop().orElse(null);
    if (top == null
        || batch.stream()
            .anyMatch(
                change -> change.document().top() != top || change instanceof Change.Reparsed)) {
      return null;
    }
    Settings now = Settings.read(top);
    boolean hasViews = !now.views().isEmpty() || !model.settings().views().isEmpty();
    return hasViews && !now.differsApartFromViews(model.settings()) ? now : null;
  }
}
