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
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ActionDef;

/**
 * Delivers a game's actions immediately, in the order in which their listeners were connected. A
 * listener may send, connect and disconnect. A disconnected listener receives nothing more, and a
 * new one starts with the next action. An endless loop of actions is stopped and reported as a
 * fault.
 */
public final class Actions {
  /**
   * How many nested deliveries of one action to one target are allowed before they count as a loop.
   */
  private static final int MAX_REPEATS = 100;

  /** The limit on all nested deliveries, which prevents a stack overflow. */
  private static final int MAX_DEPTH = 500;

  private final Map<Address, Integer> repeats = new HashMap<>();

  private final Game game;
  private final Map<String, Set<Connection>> byName = new HashMap<>();
  private final Map<Address, Set<Connection>> byAddress = new HashMap<>();
  private final Set<Connection> watchers = new LinkedHashSet<>();
  private final Deque<String> inProgress = new ArrayDeque<>();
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

    /** Ends the subscription. A second call does nothing. */
    public void disconnect() {
      open = false;
      removal.run();
    }
  }

  Actions(Game game) {
    this.game = game;
  }

  /** Listens to every action with a name, whatever its target. */
  public Connection connect(String name, Consumer<Action> listener) {
    return subscribe(new Address(name, null), listener);
  }

  /**
   * Listens to the actions with a name that are addressed to an entity and, while the entity is
   * active, to the global ones. The connection ends when the entity is disposed.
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

  /** Observes every action before its listeners receive it, for example to log it. */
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
   * Sends an action, and returns once it and all the actions that it causes are delivered.
   *
   * @param payload its value, the value's text, or null. An action that no schema defines accepts
   *     any payload
   * @param target the entity to address, or null for all active entities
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
    if ((repeats.merge(address, 1, Integer::sum) > MAX_REPEATS || inProgress.size() == MAX_DEPTH)
        && !stopping) {
      stopping = true;
      List<String> chain = new ArrayList<>(inProgress);
      game.report(
          "Actions keep causing each other ("
              + String.join(
                  " -> ", chain.subList(Math.max(0, chain.lastIndexOf(name)), chain.size()))
              + " -> "
              + name
              + "), so they were stopped.");
    }
    inProgress.addLast(name);
    try {
      for (Connection connection : listenersOf(action)) {
        if (connection.open
            && !stopping
            && (target != null || connection.entity == null || connection.entity.isActive())) {
          connection.listener.accept(action);
        }
      }
    } finally {
      inProgress.removeLast();
      repeats.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
      stopping &= !inProgress.isEmpty();
    }
  }

  /** Sends an action without a payload, unless the project has defined one for it. */
  void sendBuiltIn(String name, GameEntity sender, GameEntity target) {
    ActionDef def = game.descriptors().schema().actions().get(name);
    if (def != null && def.expected("") != null) {
      game.report(name + " is not sent, as the project's schema says that it carries a value.");
    } else {
      send(name, null, sender, target);
    }
  }

  private List<Connection> listenersOf(Action action) {
    List<Connection> listeners = new ArrayList<>(watchers);
    if (action.target() == null) {
      listeners.addAll(byName.getOrDefault(action.name(), Set.of()));
    } else {
      listeners.addAll(byAddress.getOrDefault(new Address(action.name(), null), Set.of()));
      listeners.addAll(
          byAddress.getOrDefault(new Address(action.name(), action.target()), Set.of()));
      listeners
          .subList(watchers.size(), listeners.size())
          .sort(Comparator.comparingLong(each -> each.number));
    }
    return listeners;
  }
}
