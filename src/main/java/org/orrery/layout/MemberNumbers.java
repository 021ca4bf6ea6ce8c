package org.orrery.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Member;
import org.orrery.schema.Hint;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/** Reads the numbers of a member that is dragged, and words new ones within the member's limits. */
public final class MemberNumbers {
  private static final int MAX_DECIMALS = 9;

  private MemberNumbers() {}

  /**
   * The numbers of one of a member's values, or null if there is no such value or it is invalid.
   */
  public static double @Nullable [] at(Member member, int index) {
    if (index < 0
        || index >= member.values().size()
        || member.def().expected(member.values().get(index)) != null) {
      return null;
    }
    return VectorSyntax.values(member.values().get(index));
  }

  /**
   * The text for some numbers, rounded to about {@code precision} and kept within the limits.
   *
   * @param was the old numbers, if any. Those that have not changed are not rounded
   */
  public static String text(
      MemberDef def, double[] numbers, double @Nullable [] was, double precision) {
    boolean whole = def.type() == ValueType.INT;
    double min = whole ? Math.ceil(Math.max(Integer.MIN_VALUE, def.min())) : def.min();
    double max = whole ? Math.floor(Math.min(Integer.MAX_VALUE, def.max())) : def.max();
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < numbers.length; i++) {
      double number =
          was != null && Math.abs(was[i] - numbers[i]) < 1e-9
              ? was[i]
              : Double.parseDouble(
                  Numbers.format(numbers[i], whole ? 0 : Vectors.decimalsFor(precision)));
      parts.add(Numbers.format(Math.max(min, Math.min(max, number)), MAX_DECIMALS));
    }
    return String.join(" ", parts);
  }

  /** A value to add to a list. A path or a curve goes on by its last step, or by 1 along X. */
  public static String next(Member list) {
    int size = list.values().size();
    Hint hint = list.def().hint();
    double[] last = hint == Hint.PATH || hint == Hint.CURVE ? at(list, size - 1) : null;
    if (last == null) {
      return MemberEdits.newValue(list);
    }
    double[] before = at(list, size - 2);
    double[] next = new double[last.length];
    Arrays.setAll(next, i -> last[i] + (before != null ? last[i] - before[i] : i == 0 ? 1 : 0));
    return text(list.def(), next, last, 1e-6);
  }
}
