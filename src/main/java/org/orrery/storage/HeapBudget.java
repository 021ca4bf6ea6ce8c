package org.orrery.storage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Estimates from a file's bytes, before parsing, whether the file fits in memory beside the
 * project's other files. Finding out by running out of memory costs the garbage collector many
 * seconds.
 */
final class HeapBudget {
  // Estimated heap bytes for each part of a file, summed over the store, the tree, the model and
  // the problems.
  private static final int PER_BYTE = 3;
  private static final int PER_START_TAG = 160;
  private static final int PER_END_TAG = 40;
  private static final int PER_ATTRIBUTE = 60;
  private static final int PER_ENTITY = 500;

  /**
   * The minimum cost of an entity. An entity without members has problems, which take memory too.
   */
  private static final int LEAST_PER_ENTITY = 1300;

  private static final int MOST_PER_BYTE = 190;
  private static final int SAMPLE = 4096;

  private final long capacity;
  private final Map<Path, Long> reserved = new HashMap<>();
  private long total;

  HeapBudget(long capacity) {
    this.capacity = capacity;
  }

  static HeapBudget ofThisHeap() {
    return new HeapBudget(Runtime.getRuntime().maxMemory() / 8 * 7);
  }

  /**
   * Reserves memory for a file in place of its previous reservation. Returns false if the file does
   * not fit.
   */
  boolean tryReserve(Path path, byte[] bytes) {
    long others = total - reserved.getOrDefault(path, 0L);
    long cost =
        bytes.length > 64 * SAMPLE && (long) MOST_PER_BYTE * bytes.length <= capacity - others
            ? sampledCost(bytes)
            : cost(bytes, capacity - others);
    if (others + cost > capacity) {
      return false;
    }
    reserved.put(path, cost);
    total = others + cost;
    return true;
  }

  /** Releases a file's reservation. */
  void release(Path path) {
    total -= reserved.getOrDefault(path, 0L);
    reserved.remove(path);
  }

  /**
   * Estimates the cost from samples, which is accurate enough for a file that fits even in the
   * worst case.
   */
  private static long sampledCost(byte[] bytes) {
    long cost = 0;
    for (int start = 0; start + SAMPLE <= bytes.length; start += 32 * SAMPLE) {
      cost += 32 * cost(Arrays.copyOfRange(bytes, start, start + SAMPLE), Long.MAX_VALUE);
    }
    return cost;
  }

  /**
   * Estimates the cost, and stops once it exceeds the limit. Zero bytes are skipped, so UTF-16 and
   * UTF-32 work too.
   */
  private static long cost(byte[] bytes, long limit) {
    long cost = (long) PER_BYTE * bytes.length;
    long least = 0;
    for (int at = 0; at < bytes.length && Math.max(cost, least) <= limit; at++) {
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
