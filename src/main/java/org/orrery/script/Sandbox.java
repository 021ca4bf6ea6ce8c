package org.orrery.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;

/**
 * One script in a Lua state of its own, so that its memory can be counted and no script can change
 * another. The Lua files beside this class give it a library without files, processes, Java or the
 * loading of code. It is for one thread at a time.
 */
public final class Sandbox implements AutoCloseable {
  private static final List<String> FILES = List.of("limits", "values", "library");

  /** The kinds of result that values.lua tells apart. */
  private static final long METHOD = 1;

  private static final long FUNCTION = 2;
  private static final long LIST = 3;
  private static final long OWN = 4;
  private static final long MISSING = 5;

  private final Path file;
  private final ScriptHost host;
  private final Lua lua = new Lua54();
  private final LuaValues values;
  private final Map<String, Integer> functions = new TreeMap<>();
  private final int start;
  private final int invoke;
  private final int describe;
  private final int recover;
  private boolean started;
  private boolean closed;
  private int depth;

  private Sandbox(Path file, ScriptHost host) {
    this.file = file;
    this.host = host;
    lua.openLibraries();
    load("main");
    pushHost();
    FILES.forEach(this::load);
    lua.pCall(1 + FILES.size(), 1);
    values = new LuaValues(lua);
    start = values.reference("start");
    invoke = values.reference("invoke");
    describe = values.reference("describe");
    recover = values.reference("recover");
    lua.setTop(0);
  }

  /**
   * Compiles a script and runs its file, which returns the table of its functions.
   *
   * @throws LinkageError if Lua is not on the class path, or does not run on this system
   */
  public static Sandbox open(Path file, byte[] source, ScriptHost host) throws ScriptFailure {
    Sandbox sandbox = new Sandbox(file, host);
    try {
      Optional<ScriptError> error = LuaSyntax.compile(sandbox.lua, file, source);
      if (error.isPresent()) {
        throw new ScriptFailure(error.get(), ScriptFailure.Kind.ERROR);
      }
      sandbox.run(sandbox.start, 1, 1, () -> sandbox.lua.pushValue(1));
      sandbox.started = true;
      return sandbox;
    } finally {
      if (!sandbox.started) {
        sandbox.close();
      }
    }
  }

  /** The line of each function in the script's table, by the function's name. */
  public Map<String, Integer> functions() {
    return Collections.unmodifiableMap(functions);
  }

  /** Calls one of the script's {@link #functions}. The argument is left out if it is null. */
  public void call(String function, HostObject self, @Nullable Object argument)
      throws ScriptFailure {
    run(
        invoke,
        argument == null ? 2 : 3,
        functions.getOrDefault(function, 1),
        () -> {
          lua.push(function);
          values.push(self);
          if (argument != null) {
            values.push(argument);
          }
        });
  }

  /** {@code line} is reported if an error has none, as after a tail call. */
  private void run(int entry, int count, int line, Runnable pushArguments) throws ScriptFailure {
    int top = lua.getTop();
    boolean stopped = false;
    host.budget().begin();
    depth++;
    try {
      String message;
      try {
        lua.refGet(describe);
        lua.refGet(entry);
        pushArguments.run();
        if (lua.getLuaNatives().lua_pcall(lua.getPointer(), count, 0, top + 1) == 0) {
          return;
        }
        message = values.text(-1);
      } catch (IllegalArgumentException failure) {
        message = String.valueOf(failure.getMessage());
      }
      ScriptFailure failure = failureOf(message, line);
      stopped = failure.kind() != ScriptFailure.Kind.ERROR;
      throw failure;
    } finally {
      lua.setTop(top);
      host.budget().end(stopped);
      if (--depth == 0 && closed) {
        lua.close();
      }
    }
  }

  private ScriptFailure failureOf(String message, int line) {
    ScriptError error = LuaSyntax.errorOf(file, line, message);
    lua.refGet(recover);
    boolean recovered = lua.getLuaNatives().lua_pcall(lua.getPointer(), 0, 2, 0) == 0;
    return new ScriptFailure(
        error.line() > 0 ? error : new ScriptError(file, line, error.reason()),
        !recovered || lua.toBoolean(-1)
            ? ScriptFailure.Kind.MEMORY_HELD
            : lua.toBoolean(-2) ? ScriptFailure.Kind.LIMIT : ScriptFailure.Kind.ERROR);
  }

  /** Frees the Lua state, as soon as no call of it is in progress. */
  @Override
  public void close() {
    if (!closed && depth == 0) {
      lua.close();
    }
    closed = true;
  }

  private void load(String name) {
    try (InputStream in = requireNonNull(Sandbox.class.getResourceAsStream(name + ".lua"))) {
      lua.load(LuaSyntax.direct(new String(in.readAllBytes(), UTF_8)), "=orrery");
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** Pushes the table of Java functions that the Lua files call. */
  private void pushHost() {
    lua.newTable();
    lua.pushJavaObject(host.gameObject());
    lua.setField(-2, "game");
    define("get", this::get);
    defineCommand("set", () -> values.object(1).set(values.name(2), chargedValue(3)));
    define("call", this::callHost);
    define("describe", () -> result(values.object(1).toString()));
    define(
        "spend",
        () -> {
          lua.push(host.budget().spend(lua.toNumber(1)));
          return 1;
        });
    define("random", () -> result(host.nextRandom()));
    defineCommand("seed", () -> host.setSeed(lua.toInteger(1)));
    defineCommand("print", () -> host.print(file, (int) lua.toInteger(1), values.text(2)));
    defineCommand("declare", () -> functions.put(values.text(1), (int) lua.toInteger(2)));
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

  private int get() {
    Object value = values.object(1).get(values.name(2));
    if (value instanceof HostObject.Callable kind) {
      lua.pushNil();
      lua.push(kind == HostObject.Callable.METHOD ? METHOD : FUNCTION);
    } else if (value instanceof HostObject.Missing missing) {
      values.push(missing.reason());
      lua.push(file.equals(missing.script()) ? OWN : MISSING);
    } else if (value instanceof List<?>) {
      values.push(value);
      lua.push(LIST);
    } else {
      return result(value);
    }
    return 2;
  }

  private int callHost() {
    String name = values.name(2);
    if (!started) {
      throw new IllegalArgumentException(
          name + " can be called only inside the script's functions");
    }
    List<@Nullable Object> arguments = new ArrayList<>();
    for (int index = 3, last = Math.min(lua.getTop(), 10); index <= last; index++) {
      arguments.add(chargedValue(index));
    }
    return result(values.object(1).call(name, new Arguments(name, arguments)));
  }
}
