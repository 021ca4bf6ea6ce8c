package org.orrery.decode.helper;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Ends the helper process when an import takes too much memory. Assimp allocates whatever a file's
 * header claims, outside the Java heap and its limit.
 */
final class MemoryWatch {
  /** The helper's exit status when it exceeds the memory limit. */
  static final int EXCEEDED = 77;

  private static final long PERIOD_MILLIS = 20;

  private final OperatingSystemMXBean system =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final long allowance;

  MemoryWatch(long allowance) {
    this.allowance = allowance;
  }

  /** Watches memory until the returned future is cancelled. */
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
