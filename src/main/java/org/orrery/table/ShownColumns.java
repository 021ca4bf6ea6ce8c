package org.orrery.table;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.PrefabMembers;

/**
 * Decides which of a file's columns a table shows, and in what order. The automatic choice is made
 * when the filter changes. After that, edits only add to it.
 */
final class ShownColumns {
  private final EntityFile file;
  private Columns known;
  private @Nullable String className;
  private ColumnLayout layout = ColumnLayout.ALL;
  private @Nullable ColumnSurvey survey;
  private int knownSize;

  /** The columns of the query's class, in the file's order. */
  private List<Column> ofClass = List.of();

  /** The columns that the filter leaves out, or that none of its rows has. */
  private Set<Column> unused = Set.of();

  /** Whether the filter names the columns to show. */
  private boolean named;

  private final Set<Column> differing = new LinkedHashSet<>();
  private final Map<String, Column> byName = new LinkedHashMap<>();
  private final Map<MemberPath, Integer> indexes = new HashMap<>();
  private List<Column> formulas = List.of();
  private List<Column> shown = List.of();
  private int pinned;

  ShownColumns(EntityFile file, Columns known) {
    this.file = file;
    this.known = known;
  }

  /**
   * Looks at the rows that a query let through.
   *
   * @param keep whether the columns that were chosen before must stay, in their order
   */
  void survey(Columns columns, TableQuery query, List<Entity> rows, boolean keep) {
    boolean rescanned = known != columns;
    List<MemberPath> before = keep ? differing.stream().map(Column::path).toList() : List.of();
    Set<Column> wasUnused = unused;
    known = columns;
    knownSize = known.size();
    className = query.className();
    ofClass = known.of(className);
    unused = unusedBy(query, rows);
    if (keep) {
      unused.retainAll(wasUnused);
    }
    List<Column> used = ofClass.stream().filter(column -> !unused.contains(column)).toList();
    differing.clear();
    survey = null;
    if (query.layout().others() != ColumnLayout.Others.DIFFERING) {
      return;
    }
    ColumnSurvey found = new ColumnSurvey(file, known, rows, used);
    Map<MemberPath, Integer> places = new HashMap<>();
    before.forEach(path -> places.put(path, places.size()));
    // After a change of the schema, a renamed column returns to its rank rather than to the end.
    Comparator<Column> kept =
        Comparator.comparing(
            column -> rescanned ? 0 : places.getOrDefault(column.path(), places.size()));
    used.stream()
        .filter(
            column ->
                named
                    || rows.isEmpty()
                    || found.differs(column)
                    || places.containsKey(column.path()))
        .sorted(kept.thenComparing(found.ranking()))
        .forEach(differing::add);
    survey = found;
  }

  private Set<Column> unusedBy(TableQuery query, List<Entity> rows) {
    Predicate<Column> isUsed = column -> true;
    named = false;
    if (file.has(Format.Trait.PREFABS)) {
      Predicate<Column> asked = RowFilter.columnsOf(query);
      named = !ofClass.stream().allMatch(asked);
      // A survey finds the empty columns itself, and faster.
      boolean surveyed = !named && query.layout().others() == ColumnLayout.Others.DIFFERING;
      isUsed =
          asked.and(
              column -> surveyed || known.isDerived(column) || hasAnyValue(column, query, rows));
    } else if (file.has(Format.Trait.ELEMENT_TREE)
        && !query.filter().isBlank()
        && !rows.isEmpty()) {
      Set<MemberPath> used =
          rows.stream().flatMap(row -> Fields.paths(row).stream()).collect(Collectors.toSet());
      isUsed = column -> used.contains(column.path());
    }
    Set<Column> left =
        ofClass.stream()
            .filter(isUsed.or(known.identity()::contains).negate())
            .collect(Collectors.toCollection(HashSet::new));
    if (file.has(Format.Trait.ELEMENT_TREE)
        && rows.stream().map(Entity::parent).distinct().limit(2).count() < 2) {
      left.add(Column.ELEMENT_PARENT);
    }
    return left;
  }

  /**
   * With no filter, a component's member is taken to have a value somewhere, as looking for one is
   * slow.
   */
  private static boolean hasAnyValue(Column column, TableQuery query, List<Entity> rows) {
    return (query.filter().isBlank() && !column.path().component().isEmpty())
        || rows.stream()
            .map(row -> PrefabMembers.node(row, column.path()))
            .anyMatch(node -> node != null && !node.text().isEmpty());
  }

  /** Adds, at the end, the columns that edits of some rows created or made differ. */
  void follow(List<Entity> edited) {
    boolean changed = knownSize != known.size();
    if (changed) {
      knownSize = known.size();
      Set<Column> before = new HashSet<>(ofClass);
      ofClass = known.of(className);
      ofClass.stream().filter(column -> !before.contains(column)).forEach(differing::add);
    }
    if (survey != null && !edited.isEmpty()) {
      changed |=
          differing.addAll(
              survey.recheck(
                  edited,
                  ofClass.stream()
                      .filter(column -> !differing.contains(column) && !unused.contains(column))
                      .toList()));
    }
    if (changed) {
      arrange(layout, formulas);
    }
  }

  void arrange(ColumnLayout wanted, List<Column> computed) {
    layout = wanted;
    formulas = computed;
    byName.clear();
    ofClass.forEach(column -> byName.putIfAbsent(column.title(), column));
    formulas.forEach(column -> byName.put(column.title(), column));
    Set<Column> all = new LinkedHashSet<>(List.of(ofClass.get(0)));
    placed(ColumnLayout.Entry::pinned).forEach(all::add);
    pinned = all.size();
    placed(entry -> true).forEach(all::add);
    Set<String> hidden = hiddenNames();
    ofLayout().filter(column -> !hidden.contains(column.title())).forEach(all::add);
    shown = List.copyOf(all);
    indexes.clear();
    for (int i = shown.size() - 1; i >= 0; i--) {
      indexes.put(shown.get(i).path(), i);
    }
  }

  private Stream<Column> placed(Predicate<ColumnLayout.Entry> test) {
    return layout.entries().stream()
        .filter(entry -> !entry.hidden() && test.test(entry))
        .flatMap(entry -> Stream.ofNullable(byName.get(entry.name())));
  }

  private Set<String> hiddenNames() {
    return layout.entries().stream()
        .filter(ColumnLayout.Entry::hidden)
        .map(ColumnLayout.Entry::name)
        .collect(Collectors.toSet());
  }

  /** The columns that are shown if they have no entry in the layout. */
  private Stream<Column> ofLayout() {
    return switch (layout.others()) {
      case ALL -> ofClass.stream().filter(column -> !unused.contains(column));
      case DIFFERING -> differing.stream();
      case NONE -> Stream.empty();
    };
  }

  /**
   * The layout that shows a hidden column: in its old place if the user hid it, and else in front.
   */
  ColumnLayout showing(Column column) {
    boolean returns =
        layout.entry(column.title()).formula().isEmpty() && ofLayout().anyMatch(column::equals);
    return returns ? layout.renaming(column.title(), "") : layout.showing(column.title());
  }

  List<Column> shown() {
    return shown;
  }

  /** The shown columns, then the hidden ones. */
  List<Column> all() {
    return Stream.of(shown, formulas, ofClass).flatMap(List::stream).distinct().toList();
  }

  int hiddenCount() {
    return ofClass.size() + formulas.size() - shown.size();
  }

  int pinned() {
    return pinned;
  }

  int indexOf(@Nullable MemberPath path) {
    return indexes.getOrDefault(path, -1);
  }

  @Nullable Column named(String heading) {
    return byName.get(heading);
  }

  /**
   * The layout of an export: the columns that identify a row, the user's own order, and then all
   * that the user did not hide. Formulas are left out, because they cannot be imported.
   */
  ColumnLayout forExport() {
    Set<String> hidden = hiddenNames();
    boolean sparse = file.has(Format.Trait.PREFABS) && survey != null;
    Stream<Column> keys =
        ofClass.stream()
            .filter(column -> known.identity().contains(column) && !unused.contains(column));
    Stream<Column> rest =
        layout.others() == ColumnLayout.Others.NONE
            ? Stream.empty()
            : ofClass.stream()
                .filter(
                    column ->
                        !unused.contains(column)
                            && !hidden.contains(column.title())
                            && (!sparse || requireNonNull(survey).hasValue(column)));
    return new ColumnLayout(
        Stream.of(keys, placed(entry -> entry.formula().isEmpty()), rest)
            .flatMap(each -> each)
            .map(Column::title)
            .distinct()
            .map(name -> new ColumnLayout.Entry(name, "", false, false))
            .toList(),
        ColumnLayout.Others.NONE);
  }
}
