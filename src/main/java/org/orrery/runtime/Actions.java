package org.orrery.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ActionDef;

/**
 * Delivers a game's actions at once, in the order in which their listeners were connected. A
 * listener may send, connect and disconnect: one that is disconnected hears no more, and a new one
 * hears from the next action on. Actions that keep causing each other are stopped, and reported as
 * a fault.
 */
public final class Actions {
  /** How often an action may be under way to one target before it counts as a loop. */
  private static final int MOST_REPEATS = 100;

  /** A chain through different targets may be longer, but must leave room on the stack. */
  private static final int DEEPEST = 500;

  private final Map<Address, Integer> repeats = new HashMap<>();

  private final Game game;
  private final Map<String, Set<Connection>> byName = new HashMap<>();
  private final Map<Address, Set<Connection>> byAddress = new HashMap<>();
  private final Set<Connection> watchers = new LinkedHashSet<>();
  private final Deque<String> underWay = new ArrayDeque<>();
  private long connections;
  private boolean stopping;

  private record Address(String name, @Nullable GameEntity entity) {}

  /** One listener's subscription. */
  public static final class Connection {
    private final long number;
    private final @Nullable GameEntity entity;
    private final Consumer<Action> listener;
    private Runnable removal = () -> {};
    private boolean open = true;

    private Connection(long number, @Nullable GameEntity entity, Consumer<Action> listener) {
      this.number = number;
      this.entity = entity;
      this.listener = listener;
    }

    /** Ends it. Doing so again does nothing. */
    public void disconnect() {
      open = false;
      removal.run();
    }
  }

  Actions(Game game) {
    this.game = game;
  }

  /** Hears every action of a name, whoever it is addressed to. */
  public Connection connect(String name, Consumer<Action> listener) {
    return subscribe(new Address(name, null), listener);
  }

  /**
   * Hears those addressed to an entity and, while that is active, the global ones, until it is
   * disposed.
   */
  public Connection connect(String name, GameEntity entity, Consumer<Action> listener) {
    Connection connection = subscribe(new Address(name, entity), listener);
    if (entity.game != null && entity.pool == null) {
      connection.disconnect();
    } else {
      entity.connections.add(connection);
    }
    return connection;
  }

  /** Hears every action ahead of its listeners, as a log would. */
  public Connection watch(Consumer<Action> listener) {
    Connection connection = new Connection(connections++, null, listener);
    watchers.add(connection);
    connection.removal = () -> watchers.remove(connection);
    return connection;
  }

  private Connection subscribe(Address address, Consumer<Action> listener) {
    Connection connection = new Connection(connections++, address.entity(), listener);
    Set<Connection> named = byName.computeIfAbsent(address.name(), absent -> new LinkedHashSet<>());
    Set<Connection> addressed = byAddress.computeIfAbsent(address, absent -> new LinkedHashSet<>());
    named.add(connection);
    addressed.add(connection);
    connection.removal =
        () -> {
          named.remove(connection);
          if (addressed.remove(connection) && addressed.isEmpty()) {
            byAddress.remove(address);
          }
        };
    return connection;
  }

  /**
   * Sends an action, and returns once it and all that it causes are delivered.
   *
   * @param payload its value, or the text of that, or null; any will do for an action that no
   *     schema defines
   * @param target the entity to address, or null for all that are active
   * @throws IllegalArgumentException if the payload is not of the action's type
   */
  public void send(
      String name,
      @Nullable Object payload,
      @Nullable GameEntity sender,
      @Nullable GameEntity target) {
    ActionDef def = game.descriptors().schema().actions().get(name);
    Action action =
        new Action(
            name,
            def == null ? payload : ValueText.payload(def, payload, game),
            sender,
            target,
            game.time());
    Address address = new Address(name, target);
    if ((repeats.merge(address, 1, Integer::sum) > MOST_REPEATS || underWay.size() == DEEPEST)
        && !stopping) {
      stopping = true;
      List<String> chain = new ArrayList<>(underWay);
      game.report(
          "Actions keep causing each other ("
              + String.join(
                  " -> ", chain.subList(Math.max(0, chain.lastIndexOf(name)), chain.size()))
              + " -> "
              + name
              + "), so they were stopped.");
    }
    underWay.addLast(name);
    try {
      for (Connection connection : listenersOf(action)) {
        if (connection.open
            && !stopping
            && (target != null || connection.entity == null || connection.entity.isActive())) {
          connection.listener.accept(action);
        }
      }
    } finally {
      underWay.removeLast();
      repeats.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
      stopping &= !underWay.isEmpty();
    }
  }

  private List<Connection> listenersOf(Action action) {
    Stream<Connection> listeners =
        action.target() == null
            ? byName.getOrDefault(action.name(), Set.of()).stream()
            : Stream.of(
                    new Address(action.name(), null), new Address(action.name(), action.target()))
                .flatMap(address -> byAddress.getOrDefault(address, Set.of()).stream())
                .sorted(Comparator.comparingLong(each -> each.number));
    return Stream.concat(watchers.stream(), listeners).toList();
  }
}
