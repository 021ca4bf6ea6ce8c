package org.orrery.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;
import org.orrery.runtime.Action;
import org.orrery.runtime.Game;
import org.orrery.schema.Schema;
import org.orrery.schema.value.Numbers;
import org.orrery.script.ScriptError;

/**
 * The latest actions of a game. An action that repeats on consecutive steps, as under a held key,
 * stays one entry.
 */
public final class ActionLog {
  private static final int MAX_ENTRIES = 5000;
  private static final int LOOK_BACK = 8;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private int revision;

  /**
   * An action, or a run of equal actions.
   *
   * @param time when the first action was sent
   * @param script the place in a script that the entry comes from, or null for an action
   */
  public record Entry(
      double time,
      String sender,
      String name,
      String target,
      String payload,
      int count,
      double last,
      @Nullable ScriptError script) {
    /** An entry for a script's fault, or for a line that it printed. */
    static Entry of(ScriptError line, double time) {
      String place = line.place();
      return new Entry(time, place, line.reason(), place, "", 1, time, line);
    }

    /** Creates an entry. A missing sender is shown as "game", and a missing target as "all". */
    public static Entry of(Action action) {
      Object payload = action.payload();
      String text =
          payload instanceof Double number
              ? Numbers.format(number, 6)
              : payload instanceof Vector3dc vector
                  ? DoubleStream.of(vector.x(), vector.y(), vector.z())
                      .mapToObj(axis -> Numbers.format(axis, 6))
                      .collect(Collectors.joining(" "))
                  : Objects.toString(payload, "");
      return new Entry(
          action.time(),
          Objects.toString(action.sender(), "game"),
          action.name(),
          Objects.toString(action.target(), "all"),
          text,
          1,
          action.time(),
          null);
    }

    private boolean continuesAs(Entry next) {
      return next.time - last < 1.5 * Game.STEP
          && next.time > last
          && name.equals(next.name)
          && sender.equals(next.sender)
          && target.equals(next.target)
          && payload.equals(next.payload);
    }

    /** Such as "1.500 OnDamage=50 from game to Guard", on one line. */
    public String line() {
      if (script != null) {
        return script.toString().replaceAll("\\p{Cntrl}", " ");
      }
      return String.format(
              Locale.ROOT,
              "%.3f %s%s from %s to %s",
              time,
              name,
              payload.isEmpty() ? "" : "=" + payload,
              sender,
              target)
          .replaceAll("\\p{Cntrl}", " ");
    }
  }

  void add(Entry next) {
    Deque<Entry> later = new ArrayDeque<>();
    while (!entries.isEmpty() && later.size() < LOOK_BACK && !entries.getLast().continuesAs(next)) {
      later.addFirst(entries.removeLast());
    }
    if (!entries.isEmpty() && entries.getLast().continuesAs(next)) {
      Entry run = entries.removeLast();
      later.addFirst(
          new Entry(
              run.time,
              run.sender,
              run.name,
              run.target,
              run.payload,
              run.count + 1,
              next.time,
              run.script));
    } else {
      later.addLast(next);
    }
    entries.addAll(later);
    if (entries.size() > MAX_ENTRIES) {
      entries.removeFirst();
    }
    revision++;
  }

  /** The entries whose line contains every word of the filter, oldest first. */
  public List<Entry> entries(String filter) {
    List<String> words = Schema.words(filter);
    return entries.stream()
        .filter(
            entry ->
                words.stream().allMatch(word -> Phrases.containsIgnoreCase(entry.line(), word)))
        .toList();
  }

  /** A number that changes whenever the entries do. */
  public int revision() {
    return revision;
  }

  public void clear() {
    entries.clear();
    revision++;
  }
}
