package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.worlds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ActionsTest extends RuntimeTest {
  private final List<String> order = new ArrayList<>();

  private Consumer<Action> note(String who) {
    return action -> order.add(who);
  }

  @Test
  void listenersHearInOrderOfSubscriptionWhatIsGlobalOrAddressedToThem() throws IOException {
    load(worlds(group("A") + group("B"), "home", group("C"), "away", ""));
    game.actions().connect("Ping", named("B"), note("B"));
    game.actions().connect("Ping", note("game"));
    game.actions().connect("Ping", named("A"), note("A"));
    game.actions().connect("Ping", named("C"), note("C"));
    game.switchWorld("away");
    game.actions().send("Ping", null, null, null);
    send("Ping", null, "B");
    named("B").end();
    game.step();
    game.actions().send("Ping", null, null, null);
    assertThat(order).containsExactly("B", "game", "A", "B", "game", "game", "A");
  }

  @Test
  void aListenerMayConnectAndDisconnectDuringDelivery() throws IOException {
    load(save());
    List<Actions.Connection> all = new ArrayList<>();
    all.add(
        game.actions()
            .connect(
                "Ping",
                action -> {
                  order.add("first");
                  all.forEach(Actions.Connection::disconnect);
                  game.actions().connect("Ping", note("late"));
                }));
    all.add(game.actions().connect("Ping", note("second")));
    game.actions().send("Ping", null, null, null);
    game.actions().send("Ping", null, null, null);
    assertThat(order).containsExactly("first", "late");
  }

  @Test
  void aLoopThatBranchesIsStoppedAndReportedAndLaterActionsStillArrive() throws IOException {
    load(save());
    for (int twice = 0; twice < 2; twice++) {
      game.actions().connect("Ping", action -> game.actions().send("Pong", null, null, null));
    }
    game.actions().connect("Pong", action -> game.actions().send("Ping", null, null, null));
    game.actions().send("Ping", null, null, null);
    assertThat(game.faults())
        .containsExactly(
            "Actions keep causing each other (Ping -> Pong -> Ping), so they were stopped.");
    assertThat(heard).hasSize(200);
    game.actions().send("Other", null, null, null);
    assertThat(heard).endsWith("Other");
  }

  @Test
  void aPayloadHasItsActionsTypeAndASender() throws IOException {
    load(save(group("A")));
    List<Action> actions = new ArrayList<>();
    game.actions().watch(actions::add);
    game.actions().send("OnDamage", 5, named("A"), null);
    game.actions().send("OnRotateNode", "1, 2, 3", null, null);
    assertThat(actions)
        .containsExactly(
            new Action("OnDamage", 5.0, named("A"), null, 0),
            new Action("OnRotateNode", new Vector3d(1, 2, 3), null, null, 0));
    assertThatThrownBy(() -> send("OnDamage", "much", "A"))
        .hasMessage("OnDamage takes a number, not 'much'.");
    assertThatThrownBy(() -> send("OnDying", 1, "A")).hasMessageContaining("takes no value");
  }
}
