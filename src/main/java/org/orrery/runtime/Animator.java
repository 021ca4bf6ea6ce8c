package org.orrery.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;

/**
 * Plays a component's sequences. Its {@code animation} and {@code time} members hold the current
 * state.
 */
final class Animator {
  private static final String ANIMATION = "animation";
  private static final String TIME = "time";

  private final Component owner;
  private final boolean cells;
  private final Map<String, Sequence> sequences = new LinkedHashMap<>();
  private double fromFrame;
  private double fading;

  /** Plays a sprite's cells if {@code cells} is true, and otherwise a mesh's frames. */
  Animator(Component owner, boolean cells) {
    this.owner = owner;
    this.cells = cells;
    Sequence.parseValid(owner.values().texts("sequence"))
        .forEach(each -> sequences.putIfAbsent(each.name(), each));
  }

  boolean has(String name) {
    return sequences.containsKey(name);
  }

  private Optional<Sequence> playing() {
    return Optional.ofNullable(sequences.get(owner.values().text(ANIMATION)))
        .or(() -> sequences.values().stream().findFirst());
  }

  /** Switches to a sequence. A looping sequence that is already playing is not restarted. */
  void change(String name) {
    Sequence next = sequences.get(name);
    if (next == null) {
      owner.game().report("'" + owner.entity() + "' has no sequence '" + name + "' to play.");
    } else if (!next.loops() || !next.equals(playing().orElse(null))) {
      start(name);
    }
  }

  void start(String name) {
    fromFrame = pose(false).map(GameEntity.Pose::frame).orElse(0.0);
    fading = cells ? 0 : owner.values().number("blend");
    owner.values().set(ANIMATION, name);
    owner.values().set(TIME, 0.0);
  }

  /**
   * Advances the time, and returns whether the sequence has ended. A looping sequence ends only if
   * {@code once} is true.
   */
  boolean advance(double seconds, boolean once) {
    Sequence sequence = playing().orElse(null);
    if (sequence == null) {
      return true;
    }
    double length = Math.max(0, cells ? sequence.cellSeconds() : sequence.seconds());
    double time = owner.values().number(TIME) + seconds;
    boolean over = (once || !sequence.loops()) && time > length - 1e-9;
    fading = over && once ? 0 : Math.max(0, fading - seconds);
    owner.values().set(TIME, over || length == 0 ? length : time % length);
    return over;
  }

  Optional<GameEntity.Pose> pose() {
    return pose(
        owner.values().isOfType("state", ValueType.ENUM)
            && owner.values().text("state").equals("dead"));
  }

  private Optional<GameEntity.Pose> pose(boolean atEnd) {
    double time = owner.values().number(TIME);
    return playing()
        .map(
            sequence -> {
              double frame =
                  cells
                      ? sequence.cellAt(time)
                      : atEnd && time > sequence.seconds() - 1e-9
                          ? Numbers.parse(sequence.end(), 0)
                          : sequence.frameAt(time);
              return new GameEntity.Pose(
                  frame, fromFrame, fading > 0 ? fading / owner.values().number("blend") : 0);
            });
  }
}
