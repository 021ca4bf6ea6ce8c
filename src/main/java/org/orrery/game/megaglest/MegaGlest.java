package org.orrery.game.megaglest;

import org.orrery.profile.GameSupport;

/** MegaGlest, whose tech trees its profile describes in full. */
public final class MegaGlest implements GameSupport {
  @Override
  public String name() {
    return "megaglest";
  }
}
