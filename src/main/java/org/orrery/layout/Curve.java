package org.orrery.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.orrery.model.Member;
import org.orrery.schema.MemberDef;
import org.orrery.schema.value.VectorSyntax;

/**
 * A list of {@code vec2} as a graph: its valid points, the ranges of its axes, and where a point
 * may go.
 */
public final class Curve {
  private final Member member;
  private final List<Point> points = new ArrayList<>();

  /** A point, with its index in the list. */
  public record Point(int index, double x, double y) {}

  /** The range of an axis, and the distance between its grid lines. */
  public record Range(double min, double max, double step) {
    /** The member's limits if it has both, and otherwise round numbers around 0 and the values. */
    private static Range of(MemberDef def, DoubleSummaryStatistics values) {
      boolean limited = Double.isFinite(def.max() - def.min()) && def.max() > def.min();
      double low = Math.min(values.getMin(), limited ? def.min() : Math.max(0, def.min()));
      double high = Math.max(values.getMax(), limited ? def.max() : low);
      high = high > low ? high : low + 1;
      double power = Math.pow(10, Math.floor(Math.log10((high - low) / 5)));
      double share = (high - low) / 5 / power;
      double step = power * (share < 1.001 ? 1 : share < 2.001 ? 2 : share < 5.001 ? 5 : 10);
      // An axis without a limit gets room for one more point.
      return limited
          ? new Range(low, high, step)
          : new Range(
              Math.floor(low / step) * step, (Math.floor(high / step + 1e-9) + 1) * step, step);
    }

    /** Where a value lies, from 0 at the minimum to 1 at the maximum. */
    public double shareOf(double value) {
      return (value - min) / (max - min);
    }

    /** The value at a share of the range, which may be snapped to half a step. */
    public double valueAt(double share, boolean snaps) {
      double value = min + share * (max - min);
      return snaps ? Math.rint(2 * value / step) * step / 2 : value;
    }

    public double[] gridLines() {
      double first = Math.ceil(min / step - 1e-9);
      return IntStream.range(0, 12)
          .mapToDouble(i -> (first + i) * step)
          .filter(value -> value <= max + step * 1e-9)
          .toArray();
    }
  }

  public Curve(Member member) {
    this.member = member;
    for (int i = 0; i < member.values().size(); i++) {
      double[] numbers = MemberNumbers.at(member, i);
      if (numbers != null) {
        points.add(new Point(i, numbers[0], numbers[1]));
      }
    }
  }

  public List<Point> points() {
    return Collections.unmodifiableList(points);
  }

  public Range across() {
    return Range.of(member.def(), points.stream().mapToDouble(Point::x).summaryStatistics());
  }

  public Range up() {
    return Range.of(member.def(), points.stream().mapToDouble(Point::y).summaryStatistics());
  }

  /** The index at which a new point keeps the list in order of X. */
  public int indexFor(double x) {
    return points.stream()
        .filter(point -> point.x() > x)
        .mapToInt(Point::index)
        .findFirst()
        .orElse(member.values().size());
  }

  /**
   * The text of a point that is moved as near to a place as its neighbours and the limits allow.
   *
   * @param isNew whether the point is inserted at the index, and does not replace the one there
   */
  public String textAt(int index, boolean isNew, double x, double y) {
    double[] before = MemberNumbers.at(member, index - 1);
    double[] after = MemberNumbers.at(member, isNew ? index : index + 1);
    double[] rounded =
        VectorSyntax.values(
            MemberNumbers.text(member.def(), new double[] {x}, null, across().step() / 20)
                + " "
                + MemberNumbers.text(member.def(), new double[] {y}, null, up().step() / 20));
    rounded[0] = before == null ? rounded[0] : Math.max(rounded[0], before[0]);
    rounded[0] = after == null ? rounded[0] : Math.min(rounded[0], after[0]);
    return MemberNumbers.text(member.def(), rounded, rounded, 1);
  }
}
