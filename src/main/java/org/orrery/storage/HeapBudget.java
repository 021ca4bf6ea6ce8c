package org.orrery.storage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells from a file's bytes, before any is parsed, whether it fits in memory beside the project's
 * other files. Finding that out by running out takes the collector many seconds.
 */
final class HeapBudget {
  // What the store, the tree, the model and the problems keep, in bytes.
  private static final int PER_BYTE = 3;
  private static final int PER_START_TAG = 160;
  private static final int PER_END_TAG = 40;
  private static final int PER_ATTRIBUTE = 60;
  private static final int PER_ENTITY = 500;

  /** A bare entity is no cheaper than this, as it has problems in place of members. */
  private static final int LEAST_PER_ENTITY = 1300;

  private static final int MOST_PER_BYTE = 190;
  private static final int SAMPLE = 4096;

  private final long capacity;
  private final Map<Path, Long> taken = new HashMap<>();
  private long total;

  HeapBudget(long capacity) {
    this.capacity = capacity;
  }

  static HeapBudget ofThisHeap() {
    return new HeapBudget(Runtime.getRuntime().maxMemory() / 8 * 7);
  }

  /** Counts the file in, in place of what it took before, unless it does not fit. */
  boolean admits(Path path, byte[] bytes) {
    long others = total - taken.getOrDefault(path, 0L);
    long cost =
        bytes.length > 64 * SAMPLE && (long) MOST_PER_BYTE * bytes.length <= capacity - others
            ? sampledCost(bytes)
            : cost(bytes, capacity - others);
    if (others + cost > capacity) {
      return false;
    }
    taken.put(path, cost);
    total = others + cost;
    return true;
  }

  /** Gives back what a file took. */
  void release(Path path) {
    total -= taken.getOrDefault(path, 0L);
    taken.remove(path);
  }

  /**
   * For a file that fits whatever it holds, a part of it tells well enough what it leaves to
   * others.
   */
  private static long sampledCost(byte[] bytes) {
    long cost = 0;
    for (int start = 0; start + SAMPLE <= bytes.length; start += 32 * SAMPLE) {
      cost += 32 * cost(Arrays.copyOfRange(bytes, start, start + SAMPLE), Long.MAX_VALUE);
    }
    return cost;
  }

  /** Stops counting past the most. Skipping zeros makes it serve the wide encodings too. */
  private static long cost(byte[] bytes, long most) {
    long cost = (long) PER_BYTE * bytes.length;
    long least = 0;
    for (int at = 0; at < bytes.length && Math.max(cost, least) <= most; at++) {
      if (bytes[at] == '=') {
        cost += PER_ATTRIBUTE;
      } else if (bytes[at] == '<') {
        cost += follows(bytes, at, "/") ? PER_END_TAG : PER_START_TAG;
        if (follows(bytes, at, "entity")) {
          cost += PER_ENTITY;
          least += LEAST_PER_ENTITY;
        }
      }
    }
    return Math.max(cost, least);
  }

  private static boolean follows(byte[] bytes, int start, String word) {
    int matched = 0;
    for (int at = start + 1; at < bytes.length && matched < word.length(); at++) {
      if (bytes[at] != 0 && bytes[at] != word.charAt(matched++)) {
        return false;
      }
    }
    return matched == word.length();
  }
}
