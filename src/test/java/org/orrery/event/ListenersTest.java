package org.orrery.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenersTest {

  private final Listeners<Runnable> listeners = new Listeners<>();
  private final List<String> calls = new ArrayList<>();

  @Test
  void listenersAreCalledInOrderUntilTheyUnsubscribe() {
    Subscription second = listeners.add(() -> calls.add("second"));
    listeners.addFirst(() -> calls.add("first"));
    listeners.forEach(Runnable::run);
    second.unsubscribe();
    listeners.forEach(Runnable::run);
    listeners.clear();
    listeners.forEach(Runnable::run);
    assertThat(calls).containsExactly("first", "second", "first");
  }

  @Test
  void aListenerAddedTwiceHasTwoSubscriptions() {
    Runnable listener = () -> calls.add("called");
    Subscription one = listeners.add(listener);
    listeners.add(listener);
    one.unsubscribe();
    one.unsubscribe();
    listeners.forEach(Runnable::run);
    assertThat(calls).containsExactly("called");
  }

  @Test
  void aNotificationSkipsListenersThatAreAddedOrRemovedDuringIt() {
    Subscription removed = listeners.add(() -> calls.add("removed"));
    listeners.addFirst(
        () -> {
          removed.unsubscribe();
          listeners.add(() -> calls.add("added"));
        });
    listeners.forEach(Runnable::run);
    assertThat(calls).isEmpty();
    listeners.forEach(Runnable::run);
    assertThat(calls).containsExactly("added");
  }
}
