package org.orrery.game.zeroad;

import org.orrery.profile.GameSupport;

/** 0 A.D., whose templates its profile describes in full. */
public final class ZeroAd implements GameSupport {
  @Override
  public String name() {
    return "0ad";
  }
}
