package org.orrery.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.orrery.document.Refusal;
import org.orrery.expression.ExpressionException;
import org.orrery.model.Condition;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Vocabulary;

/**
 * Works out a table's next query from its present one and its columns, and finds what is wrong with
 * it.
 */
public final class QueryEdits {
  private final EntityTable table;
  private final TableQuery query;
  private final ShownColumns shown;
  private final FormulaColumns formulas;

  QueryEdits(EntityTable table, ShownColumns shown, FormulaColumns formulas) {
    this.table = table;
    this.shown = shown;
    this.formulas = formulas;
    query = table.query();
  }

  /** The class and columns that the query names, and that the file no longer has. */
  public List<String> missingNames() {
    List<String> names = new ArrayList<>(query.columnNames());
    names.removeIf(name -> table.columnNamed(name) != null || table.known().hasHeading(name));
    if (query.className() != null && table.className() == null) {
      names.add(0, query.className());
    }
    return names;
  }

  /** The query without the names that are missing. */
  public TableQuery withoutMissingNames() {
    TableQuery next = query.withClass(table.className());
    for (String name : missingNames()) {
      next = next.renaming(name, "");
    }
    return next;
  }

  /** The query that also shows a member's column, if the table has one for it. */
  public TableQuery showing(MemberPath path) {
    return table.columnOf(path) >= 0
        ? query
        : table.allColumns().stream()
            .filter(column -> column.path().equals(path))
            .findFirst()
            .map(column -> query.withLayout(shown.showing(column)))
            .orElse(query);
  }

  /** The query that moves a column to an index. Among the pinned columns, it becomes pinned. */
  public TableQuery moving(int from, int to) {
    if (from == to || Math.min(from, to) < 1 || Math.max(from, to) >= table.columns().size()) {
      return query;
    }
    List<String> names =
        table.columns().subList(1, Math.max(from, to) + 1).stream()
            .map(Column::title)
            .collect(Collectors.toCollection(ArrayList::new));
    String moved = names.remove(from - 1);
    names.add(to - 1, moved);
    return query.withLayout(
        query.layout().startingWith(names).pinning(moved, to < table.pinnedColumnCount()));
  }

  /** A sentence for each formula column that has a mistake or an unknown name. */
  public List<String> formulaMistakes() {
    return query.layout().entries().stream()
        .filter(
            entry -> !entry.formula().isEmpty() && !formulas.mistakeIn(entry.formula()).isEmpty())
        .map(
            entry ->
                "The column "
                    + Phrases.quote(entry.name())
                    + " has a mistake. "
                    + formulas.mistakeIn(entry.formula()))
        .toList();
  }

  /**
   * Why a filter that is meant as a condition was searched for as plain words, or an empty string.
   */
  public String filterMistake() {
    String condition = Condition.in(query.filter());
    return condition == null ? "" : formulas.mistakeIn(condition);
  }

  /**
   * The query that adds a formula column or changes one. A mistake or a heading that is taken is
   * refused.
   *
   * @param old the heading of the column to change, or an empty string to add one
   * @param heading the new heading. Without one, the formula is the heading
   */
  public TableQuery withFormula(String old, String heading, String formula) {
    String text = formula.strip();
    String name = heading.isBlank() ? text : heading.strip();
    if (text.isEmpty()) {
      throw new Refusal("Type a formula, such as damage / reload.");
    }
    try {
      Vocabulary.of(table.file()).parse(text);
    } catch (ExpressionException mistake) {
      throw new Refusal(mistake.withPlace());
    }
    if (!name.equals(old) && (table.columnNamed(name) != null || table.known().hasHeading(name))) {
      throw new Refusal(
          "There is already a column called "
              + Phrases.quote(name)
              + ". Give this one another heading.");
    }
    formulas.clear();
    TableQuery next =
        old.isEmpty() || old.equals(name) ? query : query.renaming(name, "").renaming(old, name);
    return next.withLayout(next.layout().withFormula(name, text));
  }
}
