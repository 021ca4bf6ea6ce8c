package org.orrery.ui.sheet.editors;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.orrery.document.Refusal;
import org.orrery.model.Member;
import org.orrery.model.Phrases;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Syntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;

/** A draggable number field for each axis. A whole vector may be typed or pasted into any field. */
final class VectorEditor extends ValueEditor {

  private final List<DraftField> fields = new ArrayList<>();

  VectorEditor(Slot slot, int size) {
    super(slot);
    for (int i = 0; i < size; i++) {
      int axis = i;
      DraftField field = slot.numberField(typed -> store(axis, typed.strip()));
      field.getStyleClass().add("axis-" + Member.AXES.get(axis));
      field.setAccessibleText(field.getAccessibleText() + " " + Member.AXES.get(axis));
      NumberScrubber.attach(field, slot, (value, change) -> with(value, axis, change));
      fields.add(field);
    }
    line.getChildren().addAll(fields);
  }

  private void store(int axis, String typed) {
    String number = Numbers.fromTyped(typed);
    Syntax syntax = slot.def().type().syntax();
    if (Numbers.isFloat(number)) {
      slot.edit(slot.changing(value -> with(value, axis, old -> number)));
    } else if (syntax.expected(syntax.fromTyped(VectorSyntax.unbracketed(typed))) == null) {
      slot.set(typed);
    } else if (!slot.calculate(typed, axis)) {
      if (slot.def().isDeclared()) {
        throw new Refusal(
            Messages.of(
                "sheet.ofMustBeNumber",
                Member.AXES.get(axis),
                slot.member().path(),
                Phrases.quote(typed)));
      }
      slot.set(typed);
    }
  }

  /** The vector with one axis replaced. An axis that is missing or is not a number becomes 0. */
  private String with(String value, int axis, UnaryOperator<String> change) {
    List<String> parts = VectorSyntax.split(VectorSyntax.unbracketed(value));
    return IntStream.range(0, fields.size())
        .mapToObj(
            i -> {
              String part = i < parts.size() && Numbers.isFloat(parts.get(i)) ? parts.get(i) : "0";
              return i == axis ? change.apply(part) : part;
            })
        .collect(Collectors.joining(" "));
  }

  @Override
  public void show(String value) {
    List<String> parts = VectorSyntax.split(VectorSyntax.unbracketed(value));
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).show(i < parts.size() && !slot.isMixed(i) ? shortened(parts.get(i)) : "");
    }
  }

  /** Drops trailing zeros. Some editors write six decimals, which do not fit in the field. */
  private static String shortened(String number) {
    return number.matches("-?\\d+\\.\\d{4,}") ? number.replaceFirst("\\.?0*$", "") : number;
  }
}
