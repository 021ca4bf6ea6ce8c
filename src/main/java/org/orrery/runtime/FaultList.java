package org.orrery.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What has gone wrong in a game, oldest first and each once. */
final class FaultList {
  private final List<String> inOrder = new ArrayList<>();
  private final Set<String> known = new HashSet<>();

  void add(String fault) {
    if (known.add(fault)) {
      inOrder.add(fault);
    }
  }

  List<String> view() {
    return Collections.unmodifiableList(inOrder);
  }

  /** An exception with the place it came from, to stand in a fault. */
  static String describe(RuntimeException failure) {
    StackTraceElement[] trace = failure.getStackTrace();
    return failure.toString().replaceFirst("\\.$", "")
        + (trace.length == 0 ? "" : ", at " + trace[0]);
  }
}
