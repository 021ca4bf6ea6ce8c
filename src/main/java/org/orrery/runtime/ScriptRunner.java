package org.orrery.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Scripts;
import org.orrery.script.Budget;
import org.orrery.script.HostObject;
import org.orrery.script.LuaSyntax;
import org.orrery.script.Sandbox;
import org.orrery.script.ScriptError;
import org.orrery.script.ScriptFailure;
import org.orrery.script.ScriptHost;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;

/** Loads a game's scripts, calls them, and reports their faults. */
final class ScriptRunner implements ScriptHost {
  /** Lua's stack of C calls is small, so a call deeper than this waits for the outermost to end. */
  private static final int MAX_DEPTH = 16;

  private static final int MAX_CHAIN = 500;
  private static final int MAX_WAITING_CALLS = 20_000;

  /** Calls that branch can take long without any one of them passing its own limit. */
  private static final long MAX_CHAIN_NANOS = 1_500_000_000;

  /** A script that passes a limit on this many entities is switched off on all of them. */
  private static final int MAX_STOPS = 2;

  /** How often scripts let go of the entities that they have seen, in steps. */
  private static final int RELEASE_STEPS = 300;

  /** One fault is reported for this many entities. */
  private static final int MAX_REPORTS = 3;

  /** Receives each fault and each printed line, and whether it is a fault. */
  BiConsumer<ScriptError, Boolean> console = (line, isFault) -> System.err.println(line);

  /** The faults of the game that went to the console too. */
  final Set<String> reported = new HashSet<>();

  private final Game game;
  private final LuaGame gameObject;
  private final Budget budget = new Budget();
  private final Map<Source, Script> scripts = new LinkedHashMap<>();
  private final Deque<Call> waiting = new ArrayDeque<>();

  /** The length of the chain of calls that led to the waiting call in progress, or 0. */
  private int chain;

  private int queued;
  private long chainStart;
  private long serials;

  /**
   * A script's file. If the schema's path leaves the project, it is the schema's file, and is not
   * run.
   */
  record Source(Path file, boolean inProject) {
    static Source of(Entity definition) {
      return Scripts.fileOf(definition)
          .map(file -> new Source(file, true))
          .orElseGet(() -> new Source(definition.file().document().path(), false));
    }
  }

  /** A script as the game has loaded it. Its sandbox is null while it cannot run. */
  static final class Script {
    final Set<ScriptComponent> users = new LinkedHashSet<>();
    private final Map<ScriptError, Integer> reports = new HashMap<>();
    private @Nullable Sandbox sandbox;
    private List<Object> stamp = List.of();
    private int stops;

    /** The line of each function of the script, by name. */
    Map<String, Integer> functions() {
      return sandbox == null ? Map.of() : sandbox.functions();
    }

    boolean isLoaded() {
      return sandbox != null;
    }

    private void unload() {
      // A method reference would load Lua's classes, which a game may lack.
      if (sandbox != null) {
        sandbox.close();
      }
      sandbox = null;
    }
  }

  private record Call(
      ScriptComponent component, String function, @Nullable Object argument, int chain) {}

  ScriptRunner(Game game) {
    this.game = game;
    gameObject = new LuaGame(game);
  }

  Script scriptOf(Source source) {
    Script script = scripts.get(source);
    if (script == null) {
      script = new Script();
      scripts.put(source, script);
      load(source, script);
    }
    return script;
  }

  /** Loads the scripts whose files have changed, and returns those files. */
  Set<Path> reloadChanged() {
    Set<Path> changed = new HashSet<>();
    for (Source source : List.copyOf(scripts.keySet())) {
      Script script = scriptOf(source);
      if (source.inProject() && !script.stamp.equals(DocumentStore.stampOf(source.file()))) {
        changed.add(source.file());
        if (load(source, script)) {
          List.copyOf(script.users).forEach(ScriptComponent::restart);
        }
      }
    }
    return changed;
  }

  /** Returns whether the script loaded. If not, any earlier version stays. */
  private boolean load(Source source, Script script) {
    Path file = source.file();
    script.stamp = DocumentStore.stampOf(file);
    ScriptError error =
        new ScriptError(
            file,
            0,
            source.inProject()
                ? "the script is missing"
                : "a script's path leads out of the project");
    try {
      if (source.inProject() && Files.isRegularFile(file)) {
        Sandbox sandbox = Sandbox.open(file, read(file), this);
        script.unload();
        script.sandbox = sandbox;
        script.stops = 0;
        script.reports.clear();
        return true;
      }
    } catch (ScriptFailure failure) {
      error = failure.error();
    } catch (IOException unreadable) {
      error = new ScriptError(file, 0, "the script cannot be read: " + FileFault.cause(unreadable));
    } catch (LinkageError absent) {
      error =
          new ScriptError(
              file,
              0,
              "Lua cannot be loaded ("
                  + absent
                  + "). Add party.iroiro.luajava:lua54, and lua54-platform with the classifier natives-desktop, to the game's dependencies");
    }
    report(error, script.isLoaded() ? "The earlier version goes on." : "The script does not run.");
    return false;
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(LuaSyntax.MAX_BYTES + 1);
    }
  }

  /** Calls a function of a component's script. A fault switches the component off. */
  void call(ScriptComponent component, String function, @Nullable Object argument) {
    int depth = chain + budget.depth();
    if (depth == 0) {
      chainStart = System.nanoTime();
    }
    boolean late = depth >= MAX_DEPTH / 2 && System.nanoTime() - chainStart > MAX_CHAIN_NANOS;
    if (late || budget.depth() >= MAX_DEPTH) {
      if (!late && chain < MAX_CHAIN && queued++ < MAX_WAITING_CALLS) {
        waiting.add(new Call(component, function, argument, chain + MAX_DEPTH));
      } else {
        int line = component.script().functions().getOrDefault(function, 0);
        ScriptError error =
            new ScriptError(component.source().file(), line, "scripts keep setting each other off");
        switchOff(component, new ScriptFailure(error, ScriptFailure.Kind.LIMIT));
      }
      return;
    }
    callNow(component, function, argument);
    if (budget.depth() == 0 && chain == 0) {
      while (!waiting.isEmpty()) {
        Call call = waiting.removeFirst();
        chain = call.chain();
        callNow(call.component(), call.function(), call.argument());
      }
      chain = 0;
      queued = 0;
    }
  }

  private void callNow(ScriptComponent component, String function, @Nullable Object argument) {
    Sandbox sandbox = component.script().sandbox;
    try {
      if (sandbox != null && !component.off) {
        sandbox.call(function, LuaMembers.of(component.values()), argument);
      }
    } catch (ScriptFailure failure) {
      switchOff(component, failure);
    }
  }

  private void switchOff(ScriptComponent component, ScriptFailure failure) {
    Script script = component.script();
    component.off = true;
    if (!script.isLoaded()) {
      return;
    }
    if (failure.kind() == ScriptFailure.Kind.MEMORY_HELD
        || (failure.kind() == ScriptFailure.Kind.LIMIT && ++script.stops >= MAX_STOPS)) {
      script.unload();
      report(failure.error(), component.name() + " is switched off on every entity.");
      return;
    }
    int count = script.reports.merge(failure.error(), 1, Integer::sum);
    if (count <= MAX_REPORTS + 1) {
      report(
          failure.error(),
          component.name()
              + " is switched off on "
              + (count > MAX_REPORTS ? "further entities." : "'" + component.entity() + "'."));
    }
  }

  /** Reports something about a script once, until the script is loaded again. */
  void reportOnce(Script script, ScriptError error, String consequence) {
    if (script.reports.putIfAbsent(error, 1) == null) {
      report(error, consequence);
    }
  }

  private void report(ScriptError error, String consequence) {
    ScriptError whole =
        new ScriptError(
            error.file(),
            error.line(),
            error.reason().replaceFirst("\\.$", "") + ". " + consequence);
    reported.add(whole.toString());
    game.report(whole.toString());
    console.accept(whole, true);
  }

  /** Is called after each step. */
  void endStep(long step) {
    if (step % RELEASE_STEPS == 0 && budget.depth() == 0) {
      release();
    }
  }

  /** Makes each script forget the constants that it has read. */
  void release() {
    for (Script script : List.copyOf(scripts.values())) {
      try {
        if (script.sandbox != null) {
          script.sandbox.release();
        }
      } catch (ScriptFailure failure) {
        script.unload();
        report(failure.error(), "The script is switched off on every entity.");
      }
    }
  }

  long nextSerial() {
    return ++serials;
  }

  void close() {
    scripts.values().forEach(Script::unload);
  }

  @Override
  public HostObject gameObject() {
    return gameObject;
  }

  @Override
  public Budget budget() {
    return budget;
  }

  @Override
  public long nextRandom() {
    return game.random.next();
  }

  @Override
  public void setSeed(long seed) {
    game.setSeed(seed);
  }

  @Override
  public void print(Path script, int line, String text) {
    console.accept(new ScriptError(script, line, text), false);
  }
}
