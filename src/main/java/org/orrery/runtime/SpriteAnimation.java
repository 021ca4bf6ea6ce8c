package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

/** The built-in behaviour of a Sprite: it plays the sequences of its sheet. */
final class SpriteAnimation extends Component {
  @Override
  protected void load() {
    Animator animator = new Animator(this, true);
    entity().animator = animator;
    hear("OnChangeAnimation", action -> animator.change(action.text()));
  }

  @Override
  protected void descriptorChanged() {
    stopHearing();
    load();
  }

  @Override
  protected void update(double seconds) {
    requireNonNull(entity().animator).advance(seconds, false);
  }
}
