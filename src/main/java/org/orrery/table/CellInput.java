package org.orrery.table;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.model.Member;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Syntax;
import org.orrery.table.spreadsheet.SheetLine;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** Turns text that was typed, pasted or imported into a cell's values. */
final class CellInput {

  private static final Set<String> YES = Set.of("true", "yes", "wahr", "vrai", "verdadero");
  private static final Set<String> NO = Set.of("false", "no", "falsch", "faux", "falso");

  private final SpreadsheetNumbers numberParser;
  private final ReferenceText references;

  CellInput(SpreadsheetNumbers numberParser, ReferenceText references) {
    this.references = references;
    this.numberParser = numberParser;
  }

  /**
   * Returns the values to write, an empty list to reset the cell, or null if the text equals the
   * cell's value.
   *
   * @throws Refusal if the cell cannot be edited, or the text is ambiguous
   */
  @Nullable List<String> read(Cell cell, String raw) {
    String present = cell.text();
    if (raw.equals(present)) {
      return null;
    }
    String text = SheetLine.strip(raw).replace("\r\n", "\n");
    String readOnlyReason = cell.readOnlyReason();
    // If a spreadsheet saved 1.234 as 1,234, the value is unchanged, although the comma could
    // also separate thousands.
    boolean resaved = cell.type() == ValueType.FLOAT && Numbers.fromTyped(text).equals(present);
    if (resaved || text.equals(SheetLine.strip(present))) {
      return null;
    }
    if (text.isEmpty()) {
      return cell.isWritten() && readOnlyReason == null ? List.of() : null;
    }
    Member member = cell.member();
    if (member == null) {
      throw new Refusal(requireNonNull(readOnlyReason));
    }
    if (cell.entity().isPrefab() && readOnlyReason == null && PrefabEdits.isOperation(text)) {
      return List.of(text);
    }
    List<String> values =
        (member.isList() ? ListText.split(text) : List.of(text))
            .stream().map(value -> convert(cell, member, value)).toList();
    if (holds(member, cell.type().syntax(), values)) {
      return null;
    }
    if (readOnlyReason != null) {
      throw new Refusal(readOnlyReason);
    }
    return values;
  }

  private String convert(Cell cell, Member member, String text) {
    if (ReferenceText.isReference(cell)) {
      return references.parse(cell, text, numberParser);
    }
    return member.def().isDeclared()
        ? value(cell.type(), member.def(), text)
        : inferred(cell.type(), member, text);
  }

  /**
   * Converts text for a member whose type is only inferred. Typed text is kept as it is, except
   * that booleans follow the file's spelling. Numbers from a spreadsheet are still normalized.
   */
  private String inferred(ValueType type, Member member, String text) {
    String value =
        numberParser == SpreadsheetNumbers.TYPED ? text : value(type, member.def(), text);
    return type == ValueType.BOOL && (value.equals("true") || value.equals("false"))
        ? type.syntax().inFormOf(member.value(), value)
        : value;
  }

  private static boolean holds(Member member, Syntax syntax, List<String> values) {
    return member.values().size() == values.size()
        && IntStream.range(0, values.size())
            .allMatch(
                i ->
                    values.get(i).equals(member.values().get(i))
                        || (syntax.expected(values.get(i)) == null
                            && syntax.same(member.values().get(i), values.get(i))));
  }

  private String value(ValueType type, MemberDef def, String text) {
    return switch (type) {
      case INT, DESCRIPTOR -> numberParser.number(text, def.isDeclared());
      case FLOAT -> numberParser.number(text, false);
      case VEC2, VEC3, COLOR -> vector(type, def, text);
      case BOOL -> bool(text);
      case ENUM ->
          def.choices().contains(text)
              ? text
              : def.choices().stream().filter(text::equalsIgnoreCase).findFirst().orElse(text);
      default -> type.syntax().fromTyped(text);
    };
  }

  /**
   * Normalizes a vector. A member whose type is only inferred accepts any text, so text that is not
   * a vector stays unchanged there.
   */
  private static String vector(ValueType type, MemberDef def, String text) {
    String spelled = SpreadsheetNumbers.vector(text);
    return def.isDeclared() || type.syntax().expected(spelled) == null ? spelled : text;
  }

  /** Turns a spreadsheet's word for true or false into that value. Other text is unchanged. */
  static String bool(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    return YES.contains(word) ? "true" : NO.contains(word) ? "false" : text;
  }
}
