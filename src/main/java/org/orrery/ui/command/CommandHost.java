package org.orrery.ui.command;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.layout.Region;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.ui.context.EditorContext;

/** The services of the window that commands in any package may use. */
public interface CommandHost {
  EditorContext context();

  /** The middle of the window, which holds the viewport, the table or the text. */
  Region center();

  /** Whether a view of the active file is in sight. */
  boolean shows(ViewMode mode);

  /** Brings a view of the active file into sight. */
  void setViewMode(ViewMode mode);

  /** Shows the hierarchy if it is hidden, and starts renaming an entity there. */
  void startRenaming(Entity entity);

  /** Saves some documents, and leaves the changes to all others unsaved. */
  void saveOnly(List<Document> documents);

  /** Asks before a new file replaces an existing one, and throws a refusal if the user declines. */
  void confirmReplacing(Path path);
}
