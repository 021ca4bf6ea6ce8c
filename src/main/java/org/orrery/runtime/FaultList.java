package org.orrery.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The distinct faults of a game, oldest first. */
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

  /** Describes an exception and where it was thrown, for a fault's message. */
  static String describe(RuntimeException failure) {
    StackTraceElement[] trace = failure.getStackTrace();
    return failure.toString().replaceFirst("\\.$", "")
        + (trace.length == 0 ? "" : ", at " + trace[0]);
  }
}
