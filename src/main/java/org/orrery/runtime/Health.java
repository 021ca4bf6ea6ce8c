package org.orrery.runtime;

/** Takes damage, and dies at zero. */
final class Health extends Component {
  private static final String HEALTH = "health";

  @Override
  boolean needsUpdates() {
    return false;
  }

  @Override
  protected void init() {
    hear("OnDamage", action -> change(-Math.max(0, action.number())));
    hear("OnRegenerate", action -> change(Math.max(0, action.number())));
  }

  /**
   * Changes the health. Health that has reached zero never changes again, so OnDying is sent only
   * once, even across saving and loading.
   */
  private void change(double by) {
    double was = values().number(HEALTH);
    if (was > 0) {
      double now = Math.max(0, Math.min(Math.max(was, values().number("max_health")), was + by));
      values().set(HEALTH, now);
      if (now == 0) {
        send("OnDying", null);
      }
    }
  }
}
