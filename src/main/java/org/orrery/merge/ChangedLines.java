package org.orrery.merge;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The lines of a text that another version changes, found with Myers's algorithm. */
final class ChangedLines {
  /** The algorithm's time grows with the square of this number of added and removed lines. */
  private static final int MOST_CHANGES = 2000;

  static final ChangedLines NONE = new ChangedLines(List.of());

  private final List<Change> changes;

  private ChangedLines(List<Change> changes) {
    this.changes = changes;
  }

  /** Returns null if the versions differ in too many lines. */
  static @Nullable ChangedLines between(ByteLines text, ByteLines other) {
    DiffAlgorithmListener limit =
        new DiffAlgorithmListener() {
          @Override
          public void diffStart() {}

          @Override
          public void diffStep(int count, int most) {
            if (count > MOST_CHANGES) {
              throw new CancellationException();
            }
          }

          @Override
          public void diffEnd() {}
        };
    try {
      List<Change> changes =
          new ArrayList<>(
              new MyersDiff<Integer>((left, right) -> text.isSame(left, other, right))
                  .computeDiff(text.indexes(), other.indexes(), limit));
      changes.sort(Comparator.comparingInt(change -> change.startOriginal));
      return new ChangedLines(changes);
    } catch (CancellationException tooMany) {
      return null;
    }
  }

  /** The runs of changed lines, from first to last. */
  List<Change> changes() {
    return changes;
  }

  /** Adds the indexes of the changed lines, and of the line on either side of each change. */
  void addTo(BitSet lines) {
    changes.forEach(
        change -> lines.set(Math.max(0, change.startOriginal - 1), change.endOriginal + 1));
  }

  /** The index that an unchanged line has in the other version. */
  int indexInOther(int line) {
    int shift = 0;
    for (int i = 0; i < changes.size() && changes.get(i).endOriginal <= line; i++) {
      shift = changes.get(i).endRevised - changes.get(i).endOriginal;
    }
    return line + shift;
  }
}
