package org.orrery.table;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.table.spreadsheet.SheetLine;

/** Finds the column that a heading in an imported file or a paste means. */
final class Headings {
  private static final Pattern INDEX = Pattern.compile("\\[([1-9]\\d{0,5})\\]");

  private final Schema schema;
  private final boolean library;
  private final boolean elements;
  private final Map<String, Column> exact = new HashMap<>();
  private final Map<String, Set<Column>> loose = new HashMap<>();

  /**
   * Collects a table's headings. For a library it adds every member of the schema, which a new
   * descriptor may need.
   */
  Headings(EntityTable table) {
    library = table.file().has(Format.Trait.DESCRIPTORS);
    elements = Columns.hasTitleColumn(table.file());
    schema = table.file().model().schema();
    table.known().of(null).forEach(this::add);
    if (library) {

      schema.classes().values().forEach(each -> addMembers(table.known(), "", each));
      schema.components().values().forEach(each -> addMembers(table.known(), each.name(), each));
    } else if (elements) {
      add(Column.ELEMENT_PATH);
      add(Column.ELEMENT_PARENT);
    } else {
      add(Column.PATH);
      exact.putIfAbsent("type", Column.DESCRIPTOR);
      loose.putIfAbsent("type", Set.of(Column.DESCRIPTOR));
    }
  }

  private void addMembers(Columns columns, String component, ClassDef owner) {
    for (MemberDef def : owner.members().values()) {
      addMember(columns, new MemberPath(component, def.name()), def, Set.of());
    }
  }

  /**
   * Adds the columns of a member. A list of records gets columns for its first item only, and a
   * recursive record is not expanded inside itself.
   */
  private void addMember(Columns columns, MemberPath path, MemberDef def, Set<String> around) {
    if (!def.isRecord()) {
      add(columns.column(path, def.type()));
    } else if (!around.contains(def.targetClass())) {
      Set<String> deeper = new HashSet<>(around);
      deeper.add(def.targetClass());
      for (MemberDef inner : schema.recordNamed(def.targetClass()).members().values()) {
        addMember(columns, path.child(def.isList() ? 1 : 0, inner.name()), inner, deeper);
      }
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

  /**
   * Finds a heading's column, or null. Case, spaces and underscores are ignored, unless two columns
   * differ only in those.
   */
  @Nullable Column find(String heading) {
    Column column = exact.get(SheetLine.strip(heading));
    Set<Column> near = loose.getOrDefault(loosely(heading), Set.of());
    return column != null ? column : near.size() == 1 ? near.iterator().next() : laterItem(heading);
  }

  /** The column of an item that no entity has yet, such as {@code drops[9].weight}. */
  private @Nullable Column laterItem(String heading) {
    Column first = exact.get(INDEX.matcher(SheetLine.strip(heading)).replaceAll("[1]"));
    if (first == null) {
      return null;
    }
    Iterator<MatchResult> indexes = INDEX.matcher(heading).results().iterator();
    List<MemberPath.Step> steps =
        first.path().within().stream()
            .map(
                step ->
                    step.index() == 0
                        ? step
                        : new MemberPath.Step(
                            step.name(), Integer.parseInt(indexes.next().group(1))))
            .toList();
    MemberPath path = new MemberPath(first.path().component(), steps, first.path().name());
    return new Column(path, path.toString(), first.type());
  }

  /** The number of columns that a line names, or 0 if none of them identifies a row's entity. */
  int score(List<String> cells) {
    Set<Column> found =
        cells.stream().flatMap(cell -> Stream.ofNullable(find(cell))).collect(Collectors.toSet());
    List<Column> keys =
        elements
            ? List.of(Column.ELEMENT_PATH, Column.TITLE)
            : library
                ? List.of(Column.TYPE)
                : List.of(Column.ID, Column.PATH, Column.NAME, Column.PART_NAME);
    return Collections.disjoint(found, keys) ? 0 : found.size();
  }

  String missingKey() {
    if (elements) {
      return "No line is a header with a '(path)' or '(name)' column, which says what a row is about. An export has both.";
    }
    return library
        ? "No line is a header with a 'type' column, which says what descriptor a row is. For new descriptors its cells may be empty."
        : "No line is a header with an 'id', 'path' or 'name' column, which says what entity a row is.";
  }
}
