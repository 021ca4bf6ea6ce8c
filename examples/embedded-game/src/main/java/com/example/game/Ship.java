package com.example.game;

import org.orrery.runtime.GameEntity;

/** The sample's class Ship. It burns fuel as it flies, and keeps a log of the distance. */
final class Ship extends GameEntity {
  private static final double FUEL_PER_UNIT = 0.01;

  private double flown;

  @Override
  protected void init() {
    hear("OnMoveForward", action -> burn(Math.abs(action.number())));
  }

  @Override
  protected void load() {
    flown = values().number("flown");
  }

  @Override
  protected void save() {
    values().set("flown", flown);
  }

  double flown() {
    return flown;
  }

  private void burn(double distance) {
    flown += distance;
    values().set("fuel", Math.max(0, values().number("fuel") - distance * FUEL_PER_UNIT));
  }
}
