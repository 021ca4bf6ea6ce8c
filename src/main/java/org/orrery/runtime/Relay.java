package org.orrery.runtime;

import org.jspecify.annotations.Nullable;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.expression.Scope;
import org.orrery.schema.ActionDef;
import org.orrery.schema.value.ActionSpec;

/** Sends an action when another comes and a condition holds. */
final class Relay extends Component {
  private static final String SENT = "sent";

  private @Nullable Expression condition;
  private boolean sent;

  @Override
  boolean needsUpdates() {
    return false;
  }

  @Override
  protected void load() {
    sent = savedAttribute(SENT).isPresent();
    descriptorChanged();
  }

  @Override
  protected void descriptorChanged() {
    condition = null;
    stopHearing();
    hear(ActionSpec.parse(values().text("when")).action(), this::relay);
  }

  private void relay(Action heard) {
    ActionSpec spec = ActionSpec.parse(values().text("send"));
    String to = values().text("to");
    GameEntity target =
        switch (to) {
          case "sender" -> heard.sender();
          case "target" -> values().entity("target").orElse(null);
          case "all" -> null;
          default -> entity();
        };
    boolean once = values().flag("once");
    if ((once && sent)
        || spec.action().isEmpty()
        || (target == null && !to.equals("all"))
        || !holds(heard)) {
      return;
    }
    if (once) {
      sent = true;
      saveAttribute(SENT, "true");
    }
    ActionDef def = game().descriptors().schema().actions().get(spec.action());
    // Without a value of its own, it passes on the one that it heard.
    Object payload =
        !spec.payload().isEmpty()
            ? spec.payload()
            : def != null && def.payload() != null ? heard.payload() : null;
    try {
      payload = def == null ? payload : ValueText.payload(def, payload, game());
    } catch (IllegalArgumentException wrong) {
      report(String.valueOf(wrong.getMessage()));
      return;
    }
    game().actions().send(spec.action(), payload, entity(), target);
  }

  private boolean holds(Action heard) {
    String text = values().text("if");
    try {
      if (!text.isBlank() && condition == null) {
        condition = Expression.parse(text);
      }
      if (condition == null) {
        return true;
      }
      Object result = condition.evaluate(new LiveScope(entity(), heard));
      if (result instanceof Boolean truth) {
        return truth;
      }
      if (result != null && !result.equals(Scope.PRESENT)) {
        report("Its condition gives " + Expression.text(result) + ", not true or false.");
      }
      return Scope.PRESENT.equals(result);
    } catch (ExpressionException mistake) {
      report(String.valueOf(mistake.getMessage()));
    } catch (NoClassDefFoundError absent) {
      report("A condition needs com.ezylang:EvalEx among the game's dependencies.");
    }
    return false;
  }

  private void report(String reason) {
    game().report("The " + className() + " of '" + entity() + "' sends nothing. " + reason);
  }
}
