package org.orrery.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A script's timers, by the name of the function that each calls. They count whole steps. */
final class Timers {
  private static final Pattern SAVED = Pattern.compile("(\\w+)=(\\d{1,15})(?:/(\\d{1,15}))?");

  private final Map<String, Timer> byFunction = new TreeMap<>();
  private boolean used;

  /** The steps until the call, and those between calls or 0 if there is only one. */
  private static final class Timer {
    long left;
    final long period;

    Timer(long left, long period) {
      this.left = left;
      this.period = period;
    }
  }

  void start(String function, double seconds, boolean repeats) {
    long steps = (long) Math.max(1, Math.min(1e14, Math.ceil(seconds / Game.STEP - 1e-6)));
    byFunction.put(function, new Timer(steps, repeats ? steps : 0));
    used = true;
  }

  void cancel(String function) {
    byFunction.remove(function);
  }

  /** Counts one step, and calls the functions that are due, in the order of their names. */
  void step(Consumer<String> call) {
    if (byFunction.isEmpty()) {
      return;
    }
    byFunction.values().forEach(timer -> timer.left--);
    for (String function : List.copyOf(byFunction.keySet())) {
      Timer timer = byFunction.get(function);
      if (timer != null && timer.left <= 0) {
        timer.left = timer.period;
        if (timer.period == 0) {
          cancel(function);
        }
        call.accept(function);
      }
    }
  }

  boolean wereUsed() {
    return used;
  }

  /** Such as "blink=12/30 explode=90". */
  String text() {
    return byFunction.entrySet().stream()
        .map(
            each ->
                each.getKey()
                    + "="
                    + each.getValue().left
                    + (each.getValue().period > 0 ? "/" + each.getValue().period : ""))
        .collect(Collectors.joining(" "));
  }

  /** Replaces the timers with those of a {@link #text}. */
  void read(String text) {
    byFunction.clear();
    used = true;
    SAVED
        .matcher(text)
        .results()
        .forEach(
            found ->
                byFunction.put(
                    found.group(1),
                    new Timer(
                        Long.parseLong(found.group(2)),
                        Long.parseLong(requireNonNullElse(found.group(3), "0")))));
  }
}
