package org.orrery.runtime;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.script.Arguments;
import org.orrery.script.HostObject;

/** The game as a script sees it. api.lua describes it for the script's author. */
final class LuaGame implements HostObject {
  /** The most entities that a game may gain after a script's first spawn. */
  private static final int MAX_SPAWNED = 100_000;

  /** What a spawn counts against a call's limit, which allows one call 10,000 of them. */
  private static final int SPAWN_INSTRUCTIONS = 4500;

  /** How often in one step scripts may answer a switch of world, or a removal, with another. */
  private static final int MAX_ROUNDS = 100;

  private static final double RAY_LENGTH = 1000;

  private final Game game;
  private int entitiesAtFirstSpawn = -1;
  private double timeOfSwitches;
  private int switches;

  LuaGame(Game game) {
    this.game = game;
  }

  @Override
  public long serial() {
    return 0;
  }

  @Override
  public @Nullable Object get(String name) {
    return switch (name) {
      case "time" -> game.time();
      case "is_new" -> game.isNew();
      case "world" -> game.world().orElse(null);
      case "find", "find_all", "find_near", "spawn", "raycast", "is_key_down", "switch_world" ->
          Callable.FUNCTION;
      default -> new Missing("game has no '" + name + "'", null);
    };
  }

  @Override
  public void set(String name, @Nullable Object value) {
    throw new IllegalArgumentException(
        "game." + name + " cannot be set. Keep shared state in the members of an entity");
  }

  @Override
  public @Nullable Object call(String name, Arguments arguments) {
    if (name.equals("switch_world")) {
      switchWorld(arguments.text(0));
      return null;
    }
    return LuaMembers.toScript(
        switch (name) {
          case "find" ->
              (arguments.any(0) instanceof Number id
                      ? game.byId(id.longValue())
                      : game.byName(arguments.text(0)))
                  .filter(each -> !each.ended)
                  .orElse(null);
          case "find_all" -> findAll(arguments.text(0));
          case "find_near" -> game.collisions.near(arguments.vector(0), arguments.number(1));
          case "spawn" -> spawn(arguments);
          case "raycast" -> raycast(arguments);
          case "is_key_down" -> game.keys.isHeld(arguments.text(0));
          default -> throw new IllegalArgumentException("game has no function '" + name + "'");
        });
  }

  private void switchWorld(String name) {
    switches = game.time() == timeOfSwitches ? switches + 1 : 1;
    timeOfSwitches = game.time();
    if (switches > MAX_ROUNDS) {
      throw new IllegalArgumentException("scripts may switch worlds at most 100 times in a step");
    }
    game.switchWorld(name);
  }

  private List<GameEntity> findAll(String name) {
    IdentityHashMap<ValueDefaults, Boolean> matches = new IdentityHashMap<>();
    return game.entities().stream()
        .filter(
            each ->
                each.active
                    && !each.ended
                    && matches.computeIfAbsent(each.template(), absent -> each.isA(name)))
        .toList();
  }

  private GameEntity spawn(Arguments arguments) {
    Descriptors descriptors = game.descriptors();
    Descriptor descriptor =
        (arguments.any(0) instanceof Number type
                ? descriptors.find(type.longValue())
                : descriptors.find(arguments.text(0)))
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "no library has the descriptor '" + arguments.any(0) + "'"));
    if (game.removalRound >= MAX_ROUNDS) {
      throw new IllegalArgumentException("entities keep ending and spawning others in one step");
    }
    int entities = game.registry.byId.size();
    entitiesAtFirstSpawn = entitiesAtFirstSpawn < 0 ? entities : entitiesAtFirstSpawn;
    if (entities - entitiesAtFirstSpawn >= MAX_SPAWNED) {
      throw new IllegalArgumentException("scripts may add at most 100,000 entities to a game");
    }
    game.scripts.budget().spend(SPAWN_INSTRUCTIONS);
    GameEntity entity = descriptors.create(descriptor.type());
    for (int index = 1; index <= 2; index++) {
      if (arguments.has(index) && entity.values().has("position")) {
        entity.values().set(index == 1 ? "position" : "rotation", arguments.vector(index));
      }
    }
    game.add(entity, arguments.has(3) ? LuaEntity.at(arguments, 3) : null);
    return entity;
  }

  private @Nullable Map<String, Object> raycast(Arguments arguments) {
    Vector3d origin = arguments.vector(0);
    Vector3d direction = arguments.vector(1).normalize();
    double length = arguments.has(2) ? arguments.number(2) : RAY_LENGTH;
    return !direction.isFinite() || length <= 0
        ? null
        : game.collisions
            .raycast(origin, direction, length, Boolean.TRUE.equals(arguments.any(3)))
            .map(
                hit ->
                    Map.<String, Object>of(
                        "entity", LuaEntity.of(hit.collider().entity()),
                        "point", origin.fma(hit.distance(), direction),
                        "normal", hit.normal(),
                        "distance", hit.distance()))
            .orElse(null);
  }

  @Override
  public String toString() {
    return "game";
  }
}
