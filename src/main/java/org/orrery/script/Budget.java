package org.orrery.script;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Limits how long one call of a script may run. It counts instructions, so that equal runs stop at
 * the same place, and reads the clock too, because one instruction can be slow. A call may start
 * others by sending actions. Their instructions are their own, but their time counts for it too.
 */
public final class Budget {
  private static final long MAX_INSTRUCTIONS = 50_000_000;
  private static final long MAX_NANOS = 1_500_000_000;

  private final Deque<Call> calls = new ArrayDeque<>();

  private static final class Call {
    long start = System.nanoTime();
    double instructions;
  }

  /** The number of calls in progress. */
  public int depth() {
    return calls.size();
  }

  /** Charges work to the call in progress, and returns whether that is now over its limit. */
  public boolean spend(double instructions) {
    Call call = calls.peek();
    if (call == null) {
      return false;
    }
    call.instructions += instructions;
    return call.instructions > MAX_INSTRUCTIONS || System.nanoTime() - call.start > MAX_NANOS;
  }

  void begin() {
    calls.push(new Call());
  }

  /** The time of a call that was stopped is not held against the calls that started it. */
  void end(boolean stopped) {
    Call ended = calls.pop();
    if (stopped) {
      long lost = System.nanoTime() - ended.start;
      calls.forEach(caller -> caller.start += lost);
    }
  }
}
