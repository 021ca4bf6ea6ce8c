package org.orrery.table;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;

/** Finds the column that a heading in a CSV file means. */
final class Headings {
  private final boolean library;
  private final boolean foreign;
  private final Map<String, Column> exact = new HashMap<>();
  private final Map<String, Set<Column>> loose = new HashMap<>();

  /** A library also knows every member of the schema, which a new descriptor may need. */
  Headings(EntityTable table) {
    library = table.file().has(Format.Trait.DESCRIPTORS);
    foreign = table.file().isForeign();
    table.columns().forEach(this::add);
    if (library) {
      Schema schema = table.file().model().schema();
      schema.classes().values().forEach(each -> addMembers(table.known(), "", each));
      schema.components().values().forEach(each -> addMembers(table.known(), each.name(), each));
    } else if (foreign) {
      add(Column.ELEMENT_PATH);
      add(Column.FOREIGN_PARENT);
    } else {
      add(Column.PATH);
      exact.putIfAbsent("type", Column.DESCRIPTOR);
      loose.putIfAbsent("type", Set.of(Column.DESCRIPTOR));
    }
  }

  private void addMembers(Columns columns, String component, ClassDef owner) {
    for (MemberDef def : owner.members().values()) {
      add(columns.column(new MemberPath(component, def.name()), def.type()));
    }
  }

  private void add(Column column) {
    if (exact.putIfAbsent(column.title(), column) == null) {
      loose.computeIfAbsent(loosely(column.title()), title -> new HashSet<>()).add(column);
    }
  }

  private static String loosely(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[\\s\\h_\\-@\uFEFF]", "");
  }

  /** Case, blanks and underscores do not count, unless two columns differ only by them. */
  @Nullable Column find(String heading) {
    Column column = exact.get(CellInput.strip(heading));
    Set<Column> near = loose.getOrDefault(loosely(heading), Set.of());
    return column == null && near.size() == 1 ? near.iterator().next() : column;
  }

  /** How many columns a line names, or 0 if none of them says which entity a row is. */
  int score(List<String> cells) {
    Set<Column> found =
        cells.stream().flatMap(cell -> Stream.ofNullable(find(cell))).collect(Collectors.toSet());
    List<Column> keys =
        foreign
            ? List.of(Column.ELEMENT_PATH, Column.TITLE)
            : library ? List.of(Column.TYPE) : List.of(Column.ID, Column.PATH, Column.NAME);
    return Collections.disjoint(found, keys) ? 0 : found.size();
  }

  String missingKey() {
    if (foreign) {
      return "No line is a header with a '(path)' or '(name)' column, which says what a row is about. An export has both.";
    }
    return library
        ? "No line is a header with a 'type' column, which says what descriptor a row is. For new descriptors its cells may be empty."
        : "No line is a header with an 'id', 'path' or 'name' column, which says what entity a row is.";
  }
}
