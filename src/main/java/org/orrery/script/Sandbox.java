package org.orrery.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaNatives;
import party.iroiro.luajava.lua54.Lua54;

/**
 * One script in a Lua state of its own, so that its memory can be counted and no script can change
 * another. The Lua files beside this class give it a library without files, processes, Java or the
 * loading of code. It is for one thread at a time.
 */
public final class Sandbox implements AutoCloseable {
  private static final List<String> FILES = List.of("limits", "values", "library");

  private final Path file;
  private final ScriptHost host;
  private final Lua lua = new Lua54();
  private final LuaValues values;
  private final Map<String, Integer> functions = new HashMap<>();
  private final Map<String, Integer> functionsView = Collections.unmodifiableMap(functions);
  private final HostFunctions hostFunctions;
  private final LuaNatives natives = lua.getLuaNatives();
  private final long state = lua.getPointer();
  private final int release;
  private final int start;
  private final int invoke;
  private final int describe;
  private final int recover;

  private boolean closed;
  private int depth;

  private Sandbox(Path file, ScriptHost host) {
    this.file = file;
    this.host = host;
    values = new LuaValues(lua);
    hostFunctions = new HostFunctions(file, host, lua, values);
    lua.openLibraries();
    load("main");
    hostFunctions.push(functions::put);
    FILES.forEach(this::load);
    lua.pCall(1 + FILES.size(), 1);
    values.connect();
    start = values.reference("start");
    invoke = values.reference("invoke");
    describe = values.reference("describe");
    recover = values.reference("recover");
    release = values.reference("release");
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
      sandbox.hostFunctions.started = true;
      return sandbox;
    } finally {
      if (!sandbox.hostFunctions.started) {
        sandbox.close();
      }
    }
  }

  /** The line of each function in the script's table, by the function's name. */
  public Map<String, Integer> functions() {
    return functionsView;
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
        lua.checkStack(20);
        lua.refGet(describe);
        lua.refGet(entry);
        pushArguments.run();
        if (natives.lua_pcall(state, count, 0, top + 1) == 0) {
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
    boolean recovered = natives.lua_pcall(state, 0, 2, 0) == 0;
    return new ScriptFailure(
        error.line() > 0 ? error : new ScriptError(file, line, error.reason()),
        !recovered || lua.toBoolean(-1)
            ? ScriptFailure.Kind.MEMORY_HELD
            : lua.toBoolean(-2) ? ScriptFailure.Kind.LIMIT : ScriptFailure.Kind.ERROR);
  }

  /**
   * Makes Lua forget the constants that it has read, and the objects that the script does not hold.
   */
  public void release() throws ScriptFailure {
    run(release, 0, 0, () -> {});
    hostFunctions.release();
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
}
