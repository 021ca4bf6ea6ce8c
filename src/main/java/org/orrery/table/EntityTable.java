package org.orrery.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ModelChange;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Role;
import org.orrery.table.stats.Series;
import org.orrery.table.stats.TableNumbers;

/**
 * One file's entities as rows and columns. Cells are read when they are asked for. An edited row
 * keeps its place until the rows are filtered or sorted again.
 */
public final class EntityTable {
  /** With more new rows than this, rebuilding the list is faster than inserting each row. */
  private static final int MAX_INSERTED_ROWS = 64;

  private final EntityFile file;
  private final ShownColumns shown;
  private final RowGroups groups = new RowGroups();
  private final TableNumbers numbers = new TableNumbers();
  private final FormulaColumns formulas;
  private Columns known;
  private TableQuery query;
  private int filteredOut;
  private Set<List<String>> keys;

  /** The rows that match the query, in sort order, including those of collapsed groups. */
  private List<Entity> rows = new ArrayList<>();

  public EntityTable(EntityFile file, TableQuery query) {
    this.file = file;
    this.query = query;
    formulas = new FormulaColumns(file);
    keys = keysOf(file);
    known = scan(file);
    shown = new ShownColumns(file, known);
    run(false);
  }

  private EntityTable(EntityTable source) {
    file = source.file;
    keys = source.keys;
    formulas = source.formulas;
    known = source.known;
    query = TableQuery.ALL.withClass(source.className()).withLayout(source.shown.forExport());
    rows =
        new ArrayList<>(
            source.groups.all().isEmpty()
                ? source.rows
                : source.groups.all().stream().flatMap(group -> group.rows().stream()).toList());
    shown = new ShownColumns(file, known);
    shown.survey(known, query, List.of(), false);
    arrange();
    groups.setRows(rows);
  }

  /**
   * A snapshot of this table for an export. It adds the rows of collapsed groups, the columns that
   * identify a row, and the columns that are hidden only because they do not differ. It has no
   * formula columns.
   */
  public EntityTable forExport() {
    return new EntityTable(this);
  }

  private static Columns scan(EntityFile file) {
    Columns columns = new Columns(file);
    entitiesOf(file).forEach(columns::add);
    return columns;
  }

  static List<Entity> entitiesOf(EntityFile file) {
    Stream<Entity> rows = file.entities().stream().filter(EntityTable::isRow);
    return (file.has(Format.Trait.INDEX)
            ? rows.sorted(Comparator.comparing(Entity::title, String.CASE_INSENSITIVE_ORDER))
            : rows)
        .toList();
  }

  private static boolean isRow(Entity entity) {
    return entity.isDescriptor()
        || entity.isPrefab()
        || entity.isPlaced()
        || (entity.role() == Role.ELEMENT && !entity.isValue());
  }

  public EntityFile file() {
    return file;
  }

  public TableQuery query() {
    return query;
  }

  /** The class that is shown, or null for all. It is null too if the query's class is gone. */
  public @Nullable String className() {
    String wanted = query.className();
    return wanted != null && known.classes().contains(wanted) ? wanted : null;
  }

  /** The rows on show, from the top. The rows of collapsed groups are not among them. */
  public List<Entity> rows() {
    return Collections.unmodifiableList(groups.rows());
  }

  /** The number of rows that match the query, including those of collapsed groups. */
  public int matching() {
    return rows.size();
  }

  public RowGroups groups() {
    return groups;
  }

  /** The columns on show, from the left. */
  public List<Column> columns() {
    return shown.shown();
  }

  /** The columns on show, then the hidden ones. */
  public List<Column> allColumns() {
    return shown.all();
  }

  public int hiddenColumnCount() {
    return shown.hiddenCount();
  }

  /** The number of columns at the left that do not scroll. It is at least one. */
  public int pinnedColumnCount() {
    return shown.pinned();
  }

  /** The shown or hidden column with a heading, or null. */
  public @Nullable Column columnNamed(String heading) {
    return shown.named(heading);
  }

  /** The index of a member's column, or -1 if it is not on show. */
  public int columnOf(@Nullable MemberPath path) {
    return shown.indexOf(path);
  }

  /** The changes to this table's query that depend on its columns, and the query's faults. */
  public QueryEdits queryEdits() {
    return new QueryEdits(this, shown, formulas);
  }

  /** The names of the classes in the file, sorted. */
  public List<String> classes() {
    return List.copyOf(known.classes());
  }

  public Cell cell(Entity row, Column column) {
    // An edit of a lower layer's definition gives it an override, which is the row from then on.
    Entity current = file.has(Format.Trait.INDEX) ? PrefabIndex.of(row).winner(row) : row;
    return column.isFormula() ? formulas.cell(current, column) : Cell.read(current, column, known);
  }

  Columns known() {
    return known;
  }

  public TableNumbers numbers() {
    return numbers;
  }

  /**
   * A column's values in all matching rows. They are read as {@link TableNumbers#advance} is
   * called.
   */
  public Series series(Column column) {
    return numbers.series(
        column,
        column.isNumeric(),
        row -> {
          Cell cell = cell(row, column);
          String hint = column.isNumeric() ? "" : cell.hint();
          return hint.isEmpty() ? cell.text() : hint;
        });
  }

  /**
   * Shows another query. A change of only the columns, the grouping or the display leaves the rows
   * as they are. Showing the same query again filters and sorts them again.
   */
  public void show(TableQuery wanted) {
    TableQuery old = query;
    query = wanted;
    if (!wanted.groupBy().equals(old.groupBy())) {
      groups.collapseOnly(List.of());
    }
    if (wanted.equals(old) || !wanted.hasSameRows(old)) {
      run(wanted.hasSameFilter(old) && wanted.layout().others() == old.layout().others());
      return;
    }
    Column sorted = columnNamed(wanted.sortBy());
    Column grouped = columnNamed(old.groupBy());
    if (wanted.layout().others() != old.layout().others()) {
      shown.survey(known, shownQuery(), rows, false);
    }
    arrange();
    boolean resorted = !Objects.equals(sorted, columnNamed(wanted.sortBy()));
    if (resorted) {
      sort();
    }
    if (resorted || !Objects.equals(grouped, columnNamed(wanted.groupBy()))) {
      group();
    }
  }

  private TableQuery shownQuery() {
    return query.withClass(className());
  }

  private void run(boolean keepColumns) {
    TableQuery effective = shownQuery();
    rows = new ArrayList<>(entitiesOf(file));
    rows.removeIf(RowFilter.of(effective.withFilter(""), known).negate());
    filteredOut = rows.size();
    rows.removeIf(RowFilter.of(effective, known).negate());
    filteredOut -= rows.size();
    if (numbers.setRows(rows) || !keepColumns) {
      shown.survey(known, effective, rows, keepColumns);
    }
    arrange();
    sort();
    group();
  }

  private void arrange() {
    shown.arrange(query.layout(), formulas.of(query.layout(), rows));
  }

  private void sort() {
    Column column = columnNamed(query.sortBy());
    if (column != null) {
      Map<String, SortKey> sortKeys = new HashMap<>();
      rows =
          rows.stream()
              .map(
                  row ->
                      Map.entry(
                          row, sortKeys.computeIfAbsent(cell(row, column).text(), SortKey::new)))
              .sorted(Map.Entry.comparingByValue(SortKey.order(query.descending())))
              .map(Map.Entry::getKey)
              .collect(Collectors.toCollection(ArrayList::new));
    }
  }

  private void group() {
    Column column = columnNamed(query.groupBy());
    groups.group(
        rows,
        column == null ? null : row -> cell(row, column),
        query.descending() && query.sortBy().equals(query.groupBy()));
  }

  /**
   * The number of rows without the text filter. In plain XML only the chosen class counts, as of
   * the last query.
   */
  public int total() {
    return !file.has(Format.Trait.ELEMENTS) ? file.size() : rows.size() + filteredOut;
  }

  /** Updates the rows, the columns and their numbers after a model change. */
  public void follow(ModelChange change) {
    if (change.definitionsChanged()) {
      known = scan(file);
      formulas.clear();
    }
    List<Entity> edited =
        Stream.concat(change.altered().stream(), change.restyled()).filter(this::holds).toList();
    edited.forEach(known::add);
    if (!file.has(Format.Trait.INDEX)) {
      followPlacing(change);
    } else if (change.prefabsRelinked()) {
      followRelinking();
    }
    if (change.definitionsChanged()) {
      numbers.clear();
      shown.survey(known, shownQuery(), rows, true);
      arrange();
      group();
      return;
    }
    List<Entity> changed =
        Stream.concat(edited.stream(), change.related().stream()).filter(numbers::hasRow).toList();
    shown.follow(changed);
    numbers.reread(changed);
    groups.follow(changed);
  }

  private void followPlacing(ModelChange change) {
    if (change.placed().stream().noneMatch(entity -> entity.file() == file)) {
      return;
    }
    List<Entity> placed = change.placed().stream().filter(this::holds).toList();
    if (placed.size() > MAX_INSERTED_ROWS) {
      run(true);
      return;
    }
    rows.removeIf(change.placed()::contains);
    change.placed().forEach(numbers::remove);
    Comparator<Entity> order = order();
    for (Entity row : placed.stream().filter(RowFilter.of(shownQuery(), known)).toList()) {
      int found = Collections.binarySearch(rows, row, order);
      rows.add(found < 0 ? -found - 1 : found, row);
      numbers.add(row);
    }
    groups.follow(placed);
    groups.setRows(rows);
  }

  /** An override keeps its row's place. If definitions came or went, the query runs again. */
  private void followRelinking() {
    Set<List<String>> before = keys;
    keys = keysOf(file);
    if (keys.equals(before)) {
      rows.replaceAll(row -> PrefabIndex.of(row).winner(row));
      numbers.setRows(rows);
      group();
    } else {
      run(true);
    }
  }

  private static Set<List<String>> keysOf(EntityFile file) {
    return file.has(Format.Trait.INDEX)
        ? file.root().children().stream()
            .map(each -> each.prefab().key())
            .collect(Collectors.toSet())
        : Set.of();
  }

  private boolean holds(Entity entity) {
    return file.lists(entity) && entity.isLive() && isRow(entity);
  }

  private Comparator<Entity> order() {
    Column column = columnNamed(query.sortBy());
    if (column == null) {
      return Entity.DOCUMENT_ORDER;
    }
    Function<Entity, SortKey> key = row -> new SortKey(cell(row, column).text());
    return Comparator.comparing(key, SortKey.order(query.descending()))
        .thenComparing(Entity.DOCUMENT_ORDER);
  }

  /** The problems of a cell. A row's problems that belong to no column go to its first cell. */
  public List<Problem> problemsAt(Cell cell, Problems problems) {
    boolean first = cell.column().equals(columns().get(0));
    return problems.of(cell.entity()).stream()
        .filter(
            problem ->
                cell.column().path().equals(problem.member())
                    || (first && columnOf(problem.member()) < 0))
        .sorted(Comparator.comparing(Problem::severity))
        .toList();
  }
}
