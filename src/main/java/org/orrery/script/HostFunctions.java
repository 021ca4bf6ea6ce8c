package org.orrery.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;

/** The Java functions that the sandbox's Lua files call. */
final class HostFunctions {
  /** The kinds of result that values.lua tells apart. */
  private static final long METHOD = 1;

  private static final long FUNCTION = 2;
  private static final long LIST = 3;
  private static final long OWN = 4;
  private static final long MISSING = 5;
  private static final long VECTOR = 6;
  private static final long CONSTANT = 7;

  /** A field is passed as its object's number times this, plus its name's number. */
  private static final int MAX_NAMES = 1 << 14;

  /** Whether the script's file has been run, so that it may call the game. */
  boolean started;

  private final Path file;
  private final ScriptHost host;
  private final Lua lua;
  private final LuaValues values;
  private final List<String> names = new ArrayList<>();
  private final List<HostObject> objects = new ArrayList<>();

  HostFunctions(Path file, ScriptHost host, Lua lua, LuaValues values) {
    this.file = file;
    this.host = host;
    this.lua = lua;
    this.values = values;
  }

  void release() {
    objects.clear();
  }

  /**
   * Pushes the table of functions. {@code declare} gets each function of the script, and its line.
   */
  void push(BiConsumer<String, Integer> declare) {
    lua.newTable();
    lua.pushJavaObject(host.gameObject());
    lua.setField(-2, "game");
    define("get", this::get);
    define("call", this::callHost);
    defineCommand("set", () -> set(chargedValue(2)));
    defineCommand("set_vector", () -> set(values.vector(2)));
    define("name", this::addName);
    define("handle", this::addObject);
    define("serial", () -> result(values.object(1).serial()));
    define("describe", () -> result(values.object(1).toString()));
    define("spend", () -> result(host.budget().spend(lua.toNumber(1))));
    define("random", () -> result(host.nextRandom()));
    defineCommand("seed", () -> host.setSeed(lua.toInteger(1)));
    defineCommand("print", () -> host.print(file, (int) lua.toInteger(1), values.text(2)));
    defineCommand("declare", () -> declare.accept(values.text(1), (int) lua.toInteger(2)));
  }

  private void defineCommand(String name, Runnable body) {
    define(
        name,
        () -> {
          body.run();
          return 0;
        });
  }

  /** The body returns the number of results. LuaJava raises an error for a negative number. */
  private void define(String name, IntSupplier body) {
    JFunction function =
        same -> {
          try {
            return body.getAsInt();
          } catch (RuntimeException failure) {
            String reason =
                failure instanceof IllegalArgumentException ? failure.getMessage() : null;
            values.push(reason == null ? failure.toString() : reason.replaceFirst("\\.$", ""));
            return -1;
          }
        };
    lua.push(function);
    lua.setField(-2, name);
  }

  private int result(@Nullable Object value) {
    values.push(value);
    return 1;
  }

  /** Reads a value, and charges for the items of a list. */
  private @Nullable Object chargedValue(int index) {
    Object value = values.read(index);
    if (value instanceof List<?> items) {
      host.budget().spend(20.0 * items.size());
    }
    return value;
  }

  private int addName() {
    if (!(values.read(1) instanceof String name)
        || name.length() > 200
        || names.size() >= MAX_NAMES) {
      throw new IllegalArgumentException("the game's objects have no such field");
    }
    names.add(name.intern());
    return result(names.size() - 1L);
  }

  private int addObject() {
    objects.add(values.object(1));
    return result((objects.size() - 1L) * MAX_NAMES);
  }

  private HostObject objectOf(long field) {
    return objects.get((int) (field / MAX_NAMES));
  }

  private String nameOf(long field) {
    return names.get((int) (field % MAX_NAMES));
  }

  private void set(@Nullable Object value) {
    long field = lua.toInteger(1);
    objectOf(field).set(nameOf(field), value);
  }

  /** Returns the value and, unless it is a plain one, its kind. A vector's Y and Z follow. */
  private int get() {
    long field = lua.toInteger(1);
    Object value = objectOf(field).get(nameOf(field));
    if (value instanceof Vector3dc vector) {
      values.pushNumber(vector.x());
      values.pushInteger(VECTOR);
      values.pushNumber(vector.y());
      values.pushNumber(vector.z());
      return 4;
    }
    if (value instanceof HostObject.Callable kind) {
      return result(null, kind == HostObject.Callable.METHOD ? METHOD : FUNCTION);
    }
    if (value instanceof HostObject.Missing missing) {
      return result(missing.reason(), file.equals(missing.script()) ? OWN : MISSING);
    }
    if (value instanceof HostObject.Constant constant) {
      return result(constant.value(), CONSTANT);
    }
    return value instanceof List<?> ? result(value, LIST) : result(value);
  }

  private int result(@Nullable Object value, long kind) {
    values.push(value);
    values.push(kind);
    return 2;
  }

  private int callHost() {
    long field = lua.toInteger(1);
    String name = nameOf(field);
    if (!started) {
      throw new IllegalArgumentException(
          name + " can be called only inside the script's functions");
    }
    List<@Nullable Object> arguments = new ArrayList<>();
    for (int index = 2, last = Math.min(lua.getTop(), 10); index <= last; index++) {
      arguments.add(chargedValue(index));
    }
    return result(objectOf(field).call(name, new Arguments(name, arguments)));
  }
}
