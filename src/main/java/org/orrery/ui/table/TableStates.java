package org.orrery.ui.table;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.model.TableView;
import org.orrery.table.views.TableState;

/**
 * What each open tab remembers of its table, including the tabs whose table has not been shown yet.
 */
public final class TableStates {
  private final Map<Document, TableState> states = new HashMap<>();
  private final Map<Document, ColumnWidths> widths = new HashMap<>();
  private final Map<Document, String> stored = new HashMap<>();

  /** Takes a tab's state from the preferences. It is read when the table is first shown. */
  public void restore(Document document, String text) {
    stored.put(document, text);
  }

  /** A tab's state as text for the preferences. */
  public String text(Document document) {
    TableState state = states.get(document);
    return state == null ? stored.getOrDefault(document, "") : state.text();
  }

  /** Forgets the tabs that were closed. A tab whose file has moved keeps its state. */
  public void retain(Collection<Document> open) {
    for (Document gone :
        Stream.concat(states.keySet().stream(), stored.keySet().stream())
            .filter(each -> !open.contains(each))
            .toList()) {
      open.stream().filter(gone::isSameFileAs).forEach(moved -> stored.put(moved, text(gone)));
    }
    Stream.of(states, widths, stored).forEach(each -> each.keySet().retainAll(open));
  }

  /** The tabs' filters and columns, for a rename to follow. */
  public List<TableView> views(ProjectModel model) {
    return Stream.concat(states.keySet().stream(), stored.keySet().stream())
        .distinct()
        .toList()
        .stream()
        .flatMap(document -> Stream.ofNullable(model.file(document)))
        .filter(EntityFile::holdsData)
        .flatMap(file -> Stream.ofNullable(of(file).asView(file)))
        .toList();
  }

  TableState of(EntityFile file) {
    return states.computeIfAbsent(
        file.document(), document -> TableState.parse(file, stored.getOrDefault(document, "")));
  }

  ColumnWidths widthsOf(EntityFile file) {
    return widths.computeIfAbsent(file.document(), absent -> new ColumnWidths());
  }

  void follow(ProjectModel model) {
    states.values().forEach(state -> state.follow(model));
  }
}
