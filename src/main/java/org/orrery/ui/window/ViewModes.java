package org.orrery.ui.window;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.table.RepeatedSiblings;
import org.orrery.ui.command.ViewMode;

/** How each open file is shown: in the viewport, as a table or as text. */
final class ViewModes {
  private final Set<Document> known = new HashSet<>();
  private final Set<Document> asText = new HashSet<>();
  private final Set<Document> asTable = new HashSet<>();

  /**
   * A file's mode. Plain XML has no scene, so it starts as a table if it has repeated elements, and
   * otherwise as text. A file that did not parse stays as text once it does, so that typing goes
   * on.
   */
  ViewMode of(EntityFile file) {
    Document document = file.document();
    if (known.add(document)) {
      if (file.has(Format.Trait.ELEMENTS)) {
        (RepeatedSiblings.initialTag(file) != null ? asTable : asText).add(document);
      } else if (file.has(Format.Trait.PREFABS)
          && !file.root().hasChildren()
          && !file.has(Format.Trait.INDEX)) {
        asText.add(document);
      }
    }
    if (!file.holdsData()) {
      asText.add(document);
    }
    return asText.contains(document) ? ViewMode.TEXT : apartFromText(document);
  }

  /** The mode that a file had before it was shown as text. */
  ViewMode apartFromText(Document document) {
    return asTable.contains(document) ? ViewMode.TABLE : ViewMode.VIEWPORT;
  }

  void set(Document document, ViewMode mode) {
    known.add(document);
    if (mode == ViewMode.TEXT) {
      asText.add(document);
    } else {
      asText.remove(document);
      asTable.remove(document);
    }
    if (mode == ViewMode.TABLE) {
      asTable.add(document);
    }
  }

  /** Sets a mode from its stored name. */
  void restore(Document document, String name) {
    set(
        document,
        Stream.of(ViewMode.values())
            .filter(mode -> mode.name().equals(name))
            .findFirst()
            .orElse(ViewMode.VIEWPORT));
  }

  /** Forgets the files that have closed. A file that was moved keeps its mode. */
  void retain(Collection<Document> open) {
    for (Set<Document> documents : List.of(known, asText, asTable)) {
      List<Document> kept =
          open.stream().filter(each -> documents.stream().anyMatch(each::isSameFileAs)).toList();
      documents.clear();
      documents.addAll(kept);
    }
  }
}
