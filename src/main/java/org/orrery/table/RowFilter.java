package org.orrery.table;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.orrery.model.Blueprint;
import org.orrery.model.Condition;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Records;
import org.orrery.model.Role;
import org.orrery.model.Vocabulary;
import org.orrery.prefab.ValueNode;

/**
 * Tests a row against the table's filter, which is a condition or some words. An instance of this
 * class tests whether any cell contains one word, ignoring case. It caches results, so use it for
 * only one pass over the rows.
 */
final class RowFilter implements Predicate<Entity> {
  /** Starts a word that keeps the definitions which inherit from the one that it names. */
  private static final String EXTENDS = "extends:";

  /**
   * Starts a word that keeps the columns whose headings contain any of its parts, which commas
   * separate.
   */
  private static final String COLUMNS = "columns:";

  private final String word;
  private final Columns columns;

  /** Instances share a blueprint, so its values are searched once. */
  private final Map<Blueprint, List<MemberPath>> inherited = new HashMap<>();

  private RowFilter(String word, Columns columns) {
    this.word = word;
    this.columns = columns;
  }

  static Predicate<Entity> of(TableQuery query, Columns columns) {
    String className = query.className();
    Predicate<Entity> all = row -> className == null || row.classDef().name().equals(className);
    Condition condition = Condition.ofFilter(query.filter(), Vocabulary.of(columns.file()));
    for (String word : query.filter().toLowerCase(Locale.ROOT).split("\\s+", -1)) {
      if (word.startsWith(EXTENDS)) {
        all = all.and(row -> PrefabIndex.inherits(row, word.substring(EXTENDS.length())));
      } else if (condition == null && !word.isEmpty() && !word.startsWith(COLUMNS)) {
        all = all.and(new RowFilter(word, columns));
      }
    }
    return condition == null ? all : all.and(condition);
  }

  @Override
  public boolean test(Entity row) {
    for (Column column : columns.identity()) {
      Cell cell = Cell.read(row, column, columns);
      if (has(cell.text()) || has(cell.hint())) {
        return true;
      }
    }
    Map<MemberPath, List<Field>> own = row.isDescriptor() ? Map.of() : Fields.byPath(row);
    return inherited.computeIfAbsent(row.blueprint(), this::matches).stream()
            .anyMatch(path -> !own.containsKey(path))
        || own.entrySet().stream()
            .filter(member -> !row.blueprint().records().contains(member.getKey()))
            .flatMap(member -> member.getValue().stream())
            .anyMatch(
                field ->
                    has(
                        row.role() == Role.ELEMENT
                            ? field.value()
                            : field.value(Members.def(row, field.path()))))
        || Records.allInside(row).stream().anyMatch(this::matches);
  }

  private boolean matches(Member member) {
    return !member.def().isRecord() && member.values().stream().anyMatch(this::has);
  }

  private List<MemberPath> matches(Blueprint blueprint) {
    return blueprint.members().stream().filter(this::matches).map(Member::path).toList();
  }

  private boolean has(String text) {
    return text.toLowerCase(Locale.ROOT).contains(word);
  }

  /** The columns that a query asks for, which are all unless it names some. */
  static Predicate<Column> columnsOf(TableQuery query) {
    List<String> parts =
        ValueNode.words(query.filter()).stream()
            .filter(word -> word.startsWith(COLUMNS))
            .flatMap(word -> Stream.of(word.substring(COLUMNS.length()).split(",", -1)))
            .filter(part -> !part.isEmpty())
            .toList();
    return column ->
        parts.isEmpty()
            || parts.stream().anyMatch(part -> Phrases.containsIgnoreCase(column.title(), part));
  }
}
