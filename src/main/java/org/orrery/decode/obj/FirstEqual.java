package org.orrery.decode.obj;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Groups equal items by their indices, without an object for each, as a mesh may have millions. */
final class FirstEqual {
  /** Compares two items. */
  interface Equality {
    boolean test(int a, int b);
  }

  private FirstEqual() {}

  /** For each item, the index of the first item that equals it. */
  static int[] of(int count, IntUnaryOperator hash, Equality equal) {
    int bits = 33 - Integer.numberOfLeadingZeros(count);
    int[] table = new int[1 << bits];
    Arrays.fill(table, -1);
    int[] first = new int[count];
    for (int item = 0; item < count; item++) {
      int slot = (hash.applyAsInt(item) * 0x9e3779b1) >>> (32 - bits);
      while (table[slot] >= 0 && !equal.test(table[slot], item)) {
        slot = (slot + 1) & (table.length - 1);
      }
      if (table[slot] < 0) {
        table[slot] = item;
      }
      first[item] = table[slot];
    }
    return first;
  }
}
