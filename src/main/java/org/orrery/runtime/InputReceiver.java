package org.orrery.runtime;

import java.util.List;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ActionSpec;

/** Turns keys into actions for its entity. */
final class InputReceiver extends Component {
  private List<ActionSpec> presses = List.of();
  private List<ActionSpec> holds = List.of();

  @Override
  protected void load() {
    presses = values().texts("press").stream().map(ActionSpec::parse).toList();
    holds = values().texts("hold").stream().map(ActionSpec::parse).toList();
  }

  @Override
  protected void update(double seconds) {
    presses.stream().filter(cue -> game().keys.wasPressed(cue.key())).forEach(cue -> send(cue, 1));
    holds.stream().filter(cue -> game().keys.isHeld(cue.key())).forEach(cue -> send(cue, seconds));
  }

  private void send(ActionSpec cue, double share) {
    ActionDef def = game().descriptors().schema().actions().get(cue.action());
    ValueType type = def == null ? null : def.payload();
    String expected = def == null ? null : def.expected(cue.payload());
    if (expected != null) {
      game()
          .report(
              "The key "
                  + cue.key()
                  + " of '"
                  + entity()
                  + "' does nothing, as "
                  + cue.action()
                  + " takes "
                  + expected
                  + ".");
    } else if (type == ValueType.FLOAT) {
      send(cue.action(), Double.parseDouble(cue.payload()) * share);
    } else if (type == ValueType.VEC3) {
      send(cue.action(), ValueText.vector(cue.payload()).mul(share));
    } else {
      send(cue.action(), cue.payload().isEmpty() ? null : cue.payload());
    }
  }
}
