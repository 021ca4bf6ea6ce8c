package org.orrery.document;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Compares two orders of the same items. */
public final class Ordering {
  private Ordering() {}

  /** The fewest items that must have moved: those outside a longest subsequence of rising ranks. */
  public static <T> Set<T> outOfOrder(List<T> items, ToIntFunction<T> rank) {
    int[] ranks = items.stream().mapToInt(rank).toArray();
    int[] ends = new int[ranks.length];
    int[] endRanks = new int[ranks.length];
    int[] before = new int[ranks.length];
    int longest = 0;
    for (int i = 0; i < ranks.length; i++) {
      int at = -Arrays.binarySearch(endRanks, 0, longest, ranks[i]) - 1;
      before[i] = at == 0 ? -1 : ends[at - 1];
      ends[at] = i;
      endRanks[at] = ranks[i];
      longest = Math.max(longest, at + 1);
    }
    if (longest == ranks.length) {
      return Set.of();
    }
    Set<T> moved = new HashSet<>(items);
    for (int i = ends[longest - 1]; i >= 0; i = before[i]) {
      moved.remove(items.get(i));
    }
    return moved;
  }
}
