package org.orrery.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ValueType;
import org.orrery.script.Arguments;
import org.orrery.script.HostObject;

/** A component or a record as a script sees it. api.lua describes it for the script's author. */
final class LuaMembers implements HostObject {
  private static final Set<String> METHODS =
      Set.of("add", "send", "broadcast", "after", "every", "cancel");

  private final Values values;
  private final long serial;

  private LuaMembers(Values values) {
    this.values = values;
    serial = values.owner().game().scripts.nextSerial();
  }

  static LuaMembers of(Values values) {
    if (values.inScripts == null) {
      values.inScripts = new LuaMembers(values);
    }
    return values.inScripts;
  }

  /** Replaces entities and records with the objects that stand for them in scripts. */
  static @Nullable Object toScript(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(LuaMembers::toScript).toList();
    }
    if (value instanceof GameEntity entity) {
      return entity.game == null ? null : LuaEntity.of(entity);
    }
    if (value instanceof Number number && !(value instanceof Double || value instanceof Long)) {
      return value instanceof Integer ? (Object) number.longValue() : (Object) number.doubleValue();
    }
    return value instanceof Values members ? of(members) : value;
  }

  /** The reverse of {@link #toScript}. */
  static @Nullable Object fromScript(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(LuaMembers::fromScript).toList();
    }
    return value instanceof LuaEntity object
        ? object.entity()
        : value instanceof LuaMembers object ? object.values : value;
  }

  @Override
  public long serial() {
    return serial;
  }

  @Override
  public @Nullable Object get(String name) {
    if (values.has(name)) {
      Object value = toScript(TypedValues.read(values, name));
      boolean isPlain =
          value instanceof Number || value instanceof String || value instanceof Boolean;
      return value != null && isPlain && values.isConstant(name) ? new Constant(value) : value;
    }
    if (name.equals("entity")) {
      return new Constant(LuaEntity.of(values.owner()));
    }
    return METHODS.contains(name)
        ? Callable.METHOD
        : new Missing(
            noMember(name),
            ScriptComponent.of(values).map(each -> each.source().file()).orElse(null));
  }

  private String noMember(String name) {
    return this
        + " has no member '"
        + name
        + "'"
        + (values.owner().values().has(name)
            ? ". Its entity has: write self.entity." + name
            : LuaEntity.METHODS.contains(name)
                ? ". Its entity has: write self.entity:" + name + "(…)"
                : "");
  }

  @Override
  public void set(String name, @Nullable Object value) {
    if (!values.has(name)) {
      throw new IllegalArgumentException(
          noMember(name)
              + (values.owner().values().has(name)
                  ? ""
                  : ". Declare it in the schema as mutable, so that saves hold it"));
    }
    TypedValues.write(values, name, fromScript(value));
  }

  @Override
  public @Nullable Object call(String name, Arguments arguments) {
    switch (name) {
      case "add" -> {
        return of(values.addRecord(arguments.text(0)));
      }
      case "send" -> {
        // A target of nil, such as the sender of an action that the game sent, is nobody.
        if (arguments.values().size() < 3 || arguments.has(2)) {
          send(arguments, arguments.has(2) ? LuaEntity.at(arguments, 2) : values.owner());
        }
      }
      case "broadcast" -> send(arguments, null);
      case "after", "every" ->
          script()
              .timers()
              .start(function(arguments.text(1)), arguments.number(0), name.equals("every"));
      case "cancel" -> script().timers().cancel(function(arguments.text(0)));
      default -> throw new IllegalArgumentException(this + " has no method '" + name + "'");
    }
    return null;
  }

  private void send(Arguments arguments, @Nullable GameEntity target) {
    Game game = values.owner().game();
    String action = arguments.text(0);
    ActionDef def = game.descriptors().schema().actions().get(action);
    if (def == null) {
      throw new IllegalArgumentException("no schema defines the action '" + action + "'");
    }
    Object payload = fromScript(arguments.any(1));
    if (payload instanceof GameEntity && def.payload() != ValueType.ENTITY) {
      throw new IllegalArgumentException(
          action
              + " takes "
              + requireNonNullElse(def.expected("an entity"), "a string")
              + ", not an entity. The target is argument 3");
    }
    Vector3dc vector = Arguments.asVector(payload);
    if (vector == null && (payload instanceof List || payload instanceof Values)) {
      throw new IllegalArgumentException("an action cannot carry a list or a record");
    }
    game.scripts.budget().spend(1000);
    game.actions().send(action, vector != null ? vector : payload, values.owner(), target);
  }

  private ScriptComponent script() {
    return ScriptComponent.of(values)
        .orElseThrow(
            () -> new IllegalArgumentException(this + " has no script, so it has no timers"));
  }

  private String function(String name) {
    if (!name.matches("\\w+") || !script().script().functions().containsKey(name)) {
      throw new IllegalArgumentException("the script's table has no function '" + name + "'");
    }
    return name;
  }

  @Override
  public String toString() {
    for (Component each : values.owner().components) {
      if (each.values() == values && !each.className().isEmpty()) {
        return each.className();
      }
    }
    return "the record";
  }
}
