package org.orrery.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Repeated measurements of one thing, in milliseconds unless their name says otherwise. */
public final class Samples {
  /** Starts each line by which a measuring process reports a figure. */
  static final String MARK = "figure\t";

  private final List<Double> values = new ArrayList<>();

  public static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  /** The heap that is in use after a full collection. */
  static double heapMegabytes() {
    System.gc();
    // The current use would also count the buffers that threads have reserved since.
    return ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .mapToLong(pool -> pool.getCollectionUsage().getUsed())
            .sum()
        / 1e6;
  }

  public static void report(String name, double value) {
    System.out.println(MARK + name + "\t" + value);
  }

  public void add(double value) {
    values.add(value);
  }

  public <T> T time(Callable<T> work) throws Exception {
    long start = System.nanoTime();
    T result = work.call();
    add(millisSince(start));
    return result;
  }

  /** Discards the samples so far, which were warm-up runs. */
  public void clear() {
    values.clear();
  }

  double percentile(double share) {
    return values.stream().sorted().toList().get((int) Math.ceil(share * values.size()) - 1);
  }

  public double median() {
    return percentile(0.5);
  }
}
