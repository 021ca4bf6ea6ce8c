package org.orrery.decode.helper;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Ends the helper process when an import takes too much memory. Assimp allocates whatever a header
 * claims, outside the heap and its limit.
 */
final class MemoryWatch {
  /** The helper's exit status when it ends so. */
  static final int EXCEEDED = 77;

  private static final long PERIOD_MILLIS = 20;

  private final OperatingSystemMXBean system =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final long allowance;

  MemoryWatch(long allowance) {
    this.allowance = allowance;
  }

  /** Watches from now until the result is cancelled. */
  Future<?> start() {
    long most = system.getCommittedVirtualMemorySize() + allowance;
    return timer.scheduleWithFixedDelay(
        () -> {
          if (system.getCommittedVirtualMemorySize() > most) {
            Runtime.getRuntime().halt(EXCEEDED);
          }
        },
        PERIOD_MILLIS,
        PERIOD_MILLIS,
        TimeUnit.MILLISECONDS);
  }
}
