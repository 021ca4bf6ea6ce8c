package org.orrery.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ModelChange;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.model.Role;

/**
 * One file's entities as rows and columns. It holds no values: cells are read when they are asked
 * for. An edited row keeps its place until the next query.
 */
public final class EntityTable {
  /** With more new rows than this, rebuilding the list is faster than inserting each row. */
  private static final int MAX_INSERTED_ROWS = 64;

  private final EntityFile file;
  private Columns known;
  private TableQuery query = TableQuery.ALL;
  private int filteredOut;
  private Set<List<String>> keys;
  private List<Entity> rows = new ArrayList<>();
  private List<Column> columns = List.of();

  /**
   * In an element tree, the columns that are hidden because they are irrelevant to the rows of the
   * last query.
   */
  private Set<Column> unused = Set.of();

  public EntityTable(EntityFile file, TableQuery query) {
    this.file = file;
    keys = keysOf(file);
    known = scan(file);
    show(query);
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

  public List<Entity> rows() {
    return Collections.unmodifiableList(rows);
  }

  public List<Column> columns() {
    return columns;
  }

  /** The names of the classes in the file, sorted. */
  public List<String> classes() {
    return List.copyOf(known.classes());
  }

  public Cell cell(Entity row, Column column) {
    // An edit of a lower layer's definition gives it an override, which is the row from then on.
    return Cell.read(
        file.has(Format.Trait.INDEX) ? PrefabIndex.of(row).winner(row) : row, column, known);
  }

  Columns known() {
    return known;
  }

  /** The index of a member's column, or -1. */
  public int columnOf(@Nullable MemberPath path) {
    return IntStream.range(0, columns.size())
        .filter(index -> columns.get(index).path().equals(path))
        .findFirst()
        .orElse(-1);
  }

  /**
   * Filters and sorts the rows again. If the file no longer has the query's class, all classes are
   * shown.
   */
  public void show(TableQuery wanted) {
    String className = wanted.className();
    query = className == null || classes().contains(className) ? wanted : wanted.withClass(null);
    rows = new ArrayList<>(entitiesOf(file));

    rows.removeIf(RowFilter.of(query.withFilter(""), known).negate());
    filteredOut = rows.size();
    rows.removeIf(RowFilter.of(query, known).negate());
    filteredOut -= rows.size();
    columns = known.of(query.className());
    unused = new HashSet<>();
    if (file.has(Format.Trait.ELEMENT_TREE) && !query.filter().isBlank() && !rows.isEmpty()) {
      Set<MemberPath> used =
          rows.stream().flatMap(row -> Fields.paths(row).stream()).collect(Collectors.toSet());
      columns.stream()
          .filter(column -> !known.identity().contains(column) && !used.contains(column.path()))
          .forEach(unused::add);
    }
    if (file.has(Format.Trait.PREFABS)) {
      Predicate<Column> asked = RowFilter.columnsOf(query);
      columns.stream()
          .filter(
              column ->
                  !known.identity().contains(column)
                      && !(asked.test(column) && hasAnyValue(column)))
          .forEach(unused::add);
    }
    if (file.has(Format.Trait.ELEMENT_TREE)
        && rows.stream().map(Entity::parent).distinct().limit(2).count() < 2) {
      unused.add(Column.ELEMENT_PARENT);
    }
    chooseColumns();
    int sorted = columnOf(query.sortBy());
    if (sorted >= 0) {
      Map<String, SortKey> sortKeys = new HashMap<>();
      Column column = columns.get(sorted);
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

  /**
   * With no filter, a component's member is taken to have a value somewhere, as looking for one is
   * slow.
   */
  private boolean hasAnyValue(Column column) {
    return (query.filter().isBlank() && !column.path().component().isEmpty())
        || rows.stream()
            .map(row -> PrefabMembers.node(row, column.path()))
            .anyMatch(node -> node != null && !node.text().isEmpty());
  }

  private void chooseColumns() {
    columns =
        known.of(query.className()).stream().filter(column -> !unused.contains(column)).toList();
  }

  /**
   * The number of rows without the text filter. In plain XML only the chosen class counts, as of
   * the last query.
   */
  public int total() {
    return !file.has(Format.Trait.ELEMENTS) ? file.size() : rows.size() + filteredOut;
  }

  /** Updates the rows and columns after a model change. */
  public void follow(ModelChange change) {
    if (change.definitionsChanged()) {
      known = scan(file);
    }
    Stream.concat(change.altered().stream(), change.restyled())
        .filter(this::holds)
        .forEach(known::add);
    chooseColumns();
    if (file.has(Format.Trait.INDEX)) {
      if (change.prefabsRelinked()) {
        followRelinking();
      }
      return;
    }
    if (change.placed().stream().noneMatch(entity -> entity.file() == file)) {
      return;
    }
    List<Entity> placed = change.placed().stream().filter(this::holds).toList();
    if (placed.size() > MAX_INSERTED_ROWS) {
      show(query);
      return;
    }
    rows.removeIf(change.placed()::contains);
    Comparator<Entity> order = order();
    for (Entity row : placed.stream().filter(RowFilter.of(query, known)).toList()) {
      int found = Collections.binarySearch(rows, row, order);
      rows.add(found < 0 ? -found - 1 : found, row);
    }
  }

  /** An override keeps its row's place. If definitions came or went, the query runs again. */
  private void followRelinking() {
    Set<List<String>> before = keys;
    keys = keysOf(file);
    if (keys.equals(before)) {
      rows.replaceAll(row -> PrefabIndex.of(row).winner(row));
    } else {
      show(query);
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
    int sorted = columnOf(query.sortBy());
    if (sorted < 0) {
      return Entity.DOCUMENT_ORDER;
    }
    Function<Entity, SortKey> key = row -> new SortKey(cell(row, columns.get(sorted)).text());
    return Comparator.comparing(key, SortKey.order(query.descending()))
        .thenComparing(Entity.DOCUMENT_ORDER);
  }

  /** The problems of a cell. A row's problems that belong to no column go to its first cell. */
  public List<Problem> problemsAt(Cell cell, Problems problems) {
    boolean first = cell.column().equals(columns.get(0));
    return problems.of(cell.entity()).stream()
        .filter(
            problem ->
                cell.column().path().equals(problem.member())
                    || (first && columnOf(problem.member()) < 0))
        .sorted(Comparator.comparing(Problem::severity))
        .toList();
  }
}
