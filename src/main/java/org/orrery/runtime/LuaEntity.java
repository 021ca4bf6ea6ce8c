package org.orrery.runtime;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.Callable;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.script.Arguments;
import org.orrery.script.HostObject;

/** An entity as a script sees it. api.lua describes it for the script's author. */
record LuaEntity(GameEntity entity, long serial) implements HostObject {
  static final Set<String> METHODS =
      Set.of("move", "turn", "look_at", "teleport", "destroy", "is", "child", "add");
  private static final String WORLD_POSITION = "world_position";

  static LuaEntity of(GameEntity entity) {
    if (entity.inScripts == null) {
      entity.inScripts = new LuaEntity(entity, entity.game().scripts.nextSerial());
    }
    return entity.inScripts;
  }

  /** The entity that a script passed as an argument. */
  static GameEntity at(Arguments arguments, int index) {
    return arguments.get(index, LuaEntity.class, "an entity").entity();
  }

  @Override
  public @Nullable Object get(String name) {
    return LuaMembers.toScript(
        name.equals("name")
            ? entity.name()
            : entity.values().has(name) ? TypedValues.read(entity.values(), name) : other(name));
  }

  private @Nullable Object other(String name) {
    return switch (name) {
      case WORLD_POSITION -> Motion.worldPosition(entity);
      case "forward" -> forward();
      case "id" -> entity.id;
      case "class" -> entity.className();
      case "descriptor" -> entity.descriptor().map(Descriptor::label).orElse(null);
      case "parent" -> entity.parent;
      case "children" -> entity.children.stream().filter(child -> !child.ended).toList();
      case "ended" -> entity.ended;
      default ->
          METHODS.contains(name)
              ? Callable.METHOD
              : entity.component(name).map(Component::values).orElse(null);
    };
  }

  private Vector3d forward() {
    Vector3d ahead = new Vector3d(0, 0, entity.game().descriptors().forward());
    Vector3d turned = entity.worldTransform().transformDirection(ahead, new Vector3d()).normalize();
    return turned.isFinite() ? turned : ahead;
  }

  @Override
  public void set(String name, @Nullable Object value) {
    if (entity.values().has(name)) {
      TypedValues.write(entity.values(), name, LuaMembers.fromScript(value));
    } else if (name.equals(WORLD_POSITION)) {
      Motion.placeInWorld(entity, new Arguments(name, Collections.singletonList(value)).vector(0));
    } else {
      throw new IllegalArgumentException(
          other(name) == null
              ? "'" + entity + "' has no member '" + name + "'"
              : name + " cannot be set");
    }
  }

  @Override
  public @Nullable Object call(String name, Arguments arguments) {
    switch (name) {
      case "move" ->
          Motion.placeInWorld(entity, Motion.worldPosition(entity).add(arguments.vector(0)));
      case "turn" -> Motion.turn(entity, arguments.vector(0));
      case "look_at" ->
          Motion.face(
              entity,
              entity
                  .parentTransform()
                  .invertAffine()
                  .transformPosition(arguments.vector(0))
                  .sub(entity.values().vector("position")));
      case "teleport" -> entity.game().teleport(entity, arguments.vector(0));
      case "destroy" -> entity.end();
      default -> {
        return LuaMembers.toScript(ask(name, arguments));
      }
    }
    return null;
  }

  private @Nullable Object ask(String name, Arguments arguments) {
    return switch (name) {
      case "is" -> entity.isA(arguments.text(0));
      case "child" -> entity.child(arguments.text(0)).orElse(null);
      case "add" -> entity.values().addRecord(arguments.text(0));
      default -> throw new IllegalArgumentException("an entity has no method '" + name + "'");
    };
  }

  @Override
  public String toString() {
    return entity.toString();
  }
}
