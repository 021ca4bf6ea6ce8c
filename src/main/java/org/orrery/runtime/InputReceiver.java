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
  protected void descriptorChanged() {
    load();
  }

  @Override
  protected void update(double seconds) {
    presses.stream()
        .filter(spec -> game().keys.wasPressed(spec.key()))
        .forEach(spec -> send(spec, 1));
    holds.stream()
        .filter(spec -> game().keys.isHeld(spec.key()))
        .forEach(spec -> send(spec, seconds));
  }

  private void send(ActionSpec spec, double share) {
    ActionDef def = game().descriptors().schema().actions().get(spec.action());
    ValueType type = def == null ? null : def.payload();
    String expected = def == null ? null : def.expected(spec.payload());
    if (expected != null) {
      game()
          .report(
              "The key "
                  + spec.key()
                  + " of '"
                  + entity()
                  + "' does nothing, as "
                  + spec.action()
                  + " takes "
                  + expected
                  + ".");
    } else if (type == ValueType.FLOAT) {
      send(spec.action(), Double.parseDouble(spec.payload()) * share);
    } else if (type == ValueType.VEC3) {
      send(spec.action(), ValueText.vector(spec.payload()).mul(share));
    } else {
      send(spec.action(), spec.payload().isEmpty() ? null : spec.payload());
    }
  }
}
