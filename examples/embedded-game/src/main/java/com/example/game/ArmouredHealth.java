package com.example.game;

import org.orrery.runtime.Action;
import org.orrery.runtime.Component;

/** Takes the place of the built-in Health, with armour that stops a part of every hit. */
final class ArmouredHealth extends Component {
  private static final double ARMOUR = 5;

  @Override
  protected void init() {
    hear("OnDamage", this::hit);
  }

  double left() {
    return values().number("health");
  }

  private void hit(Action action) {
    if (left() > 0 && action.number() > ARMOUR) {
      values().set("health", Math.max(0, left() - (action.number() - ARMOUR)));
      if (left() == 0) {
        send("OnDying", null);
      }
    }
  }
}
