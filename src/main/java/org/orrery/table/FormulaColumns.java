package org.orrery.table;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Vocabulary;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * The columns of one table that formulas compute. The model records what each evaluation reads, so
 * a row counts as changed when an entity that its formula refers to does.
 */
final class FormulaColumns {
  /** How many rows are tried for a result that tells a column's type. */
  private static final int MAX_TRIED = 2000;

  private final EntityFile file;
  private final Map<String, Parsed> parsed = new HashMap<>();
  private final Map<String, ValueType> types = new HashMap<>();

  /** A formula's expression, or else its mistake. */
  private record Parsed(@Nullable Expression expression, String mistake) {}

  FormulaColumns(EntityFile file) {
    this.file = file;
  }

  /** Forgets what is known of the formulas, whose names may now mean something else. */
  void clear() {
    parsed.clear();
    types.clear();
  }

  List<Column> of(ColumnLayout layout, List<Entity> rows) {
    return layout.entries().stream()
        .filter(entry -> !entry.formula().isEmpty())
        .map(
            entry ->
                new Column(
                    MemberPath.of("(=" + entry.name() + ")"),
                    entry.name(),
                    typeOf(entry.formula(), rows),
                    entry.formula()))
        .toList();
  }

  private Parsed parse(String formula) {
    return parsed.computeIfAbsent(
        formula,
        absent -> {
          try {
            return new Parsed(Vocabulary.of(file).parse(formula), "");
          } catch (ExpressionException mistake) {
            return new Parsed(null, mistake.reason());
          }
        });
  }

  /** What is wrong with a formula for every row, or an empty string. */
  String mistakeIn(String formula) {
    return parse(formula).mistake;
  }

  private ValueType typeOf(String formula, List<Entity> rows) {
    for (int at = 0;
        at < rows.size() && !types.containsKey(formula);
        at += 1 + rows.size() / MAX_TRIED) {
      Object value = resultOrNull(rows.get(at), formula);
      if (value != null) {
        types.put(
            formula,
            value instanceof BigDecimal
                ? ValueType.FLOAT
                : value instanceof Boolean ? ValueType.BOOL : ValueType.STRING);
      }
    }
    return types.getOrDefault(formula, ValueType.FLOAT);
  }

  private @Nullable Object resultOrNull(Entity row, String formula) {
    try {
      return result(row, formula);
    } catch (ExpressionException noResult) {
      return null;
    }
  }

  private @Nullable Object result(Entity row, String formula) {
    Expression expression = parse(formula).expression;
    if (expression == null) {
      throw new ExpressionException(mistakeIn(formula), 0, formula.length());
    }
    return file.model().formulas().evaluate(row, expression);
  }

  /**
   * A row's result. If the formula fails, the member has no value, and its description is the
   * reason.
   */
  Cell cell(Entity row, Column column) {
    try {
      Object value = result(row, column.formula());
      return value == null
          ? new Cell(row, column, null)
          : cell(row, column, List.of(Expression.text(value)), "");
    } catch (ExpressionException fault) {
      return cell(row, column, List.of(), fault.reason());
    }
  }

  private static Cell cell(Entity row, Column column, List<String> values, String fault) {
    MemberDef def = MemberDef.plain(column.title(), column.type(), fault, Set.of());
    return new Cell(row, column, new Member(column.path(), def, values, null, List.of()));
  }

  /** Says that a cell is computed, and why it has no result if it has none. */
  static String describe(Cell cell) {
    Member member = cell.member();
    String outcome =
        member == null
            ? cell.entity().quoted() + " lacks a value that it reads."
            : member.def().doc();
    Column column = cell.column();
    return ((column.title().equals(column.formula()) ? "This" : column.title())
            + " is the result of "
            + column.formula()
            + ", so it cannot be edited. "
            + outcome)
        .strip();
  }
}
