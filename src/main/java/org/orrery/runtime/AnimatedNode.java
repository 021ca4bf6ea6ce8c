package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A mesh that plays sequences, moves and turns in response to actions, and plays a death animation.
 */
final class AnimatedNode extends Component {
  private static final String STATE = "state";

  private @Nullable Animator animator;

  @Override
  protected void init() {
    whileAlive("OnChangeAnimation", action -> requireNonNull(animator).change(action.text()));
    whileAlive("OnRotateNode", action -> Motion.turn(entity(), ValueText.vector(action.text())));
    whileAlive("OnMoveForward", action -> Motion.advance(entity(), action.number()));
    whileAlive("OnDying", action -> die());
  }

  private void whileAlive(String action, Consumer<Action> listener) {
    hear(
        action,
        heard -> {
          if (!is("dying") && !is("dead")) {
            listener.accept(heard);
          }
        });
  }

  private boolean is(String state) {
    return values().text(STATE).equals(state);
  }

  @Override
  protected void load() {
    animator = new Animator(this, false);
    entity().animator = animator;
  }

  @Override
  protected void descriptorChanged() {
    load();
  }

  @Override
  protected void postLoad() {
    if (is("dead")) {
      freeze();
    }
  }

  private void die() {
    String death = values().text("death");
    if (requireNonNull(animator).has(death)) {
      values().set(STATE, "dying");
      animator.start(death);
    } else {
      finish();
    }
  }

  @Override
  protected void update(double seconds) {
    if (requireNonNull(animator).advance(seconds, is("dying")) && is("dying")) {
      finish();
    }
  }

  private void finish() {
    values().set(STATE, "dead");
    freeze();
    send("OnDead", null);
  }

  private void freeze() {
    entity().subtree().forEach(each -> each.frozen = true);
  }
}
