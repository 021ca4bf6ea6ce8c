package org.orrery.runtime;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.Schema;
import org.orrery.schema.Wire;
import org.orrery.schema.value.ActionSpec;
import org.orrery.script.ScriptError;

/** Runs a component's script for one entity. It shares the values of the component. */
final class ScriptComponent extends Component {
  private static final String TIMERS = "timers";

  /** Whether a fault has switched it off, until its script or its descriptor changes. */
  boolean off;

  private final ScriptRunner.Source source;
  private final String name;
  private final Timers timers = new Timers();
  private ScriptRunner.@Nullable Script script;
  private boolean initialized;
  private boolean activatedBefore;

  private ScriptComponent(ScriptRunner.Source source, String name) {
    this.source = source;
    this.name = name;
  }

  static void addTo(Component listed, ScriptRunner.Source source) {
    ScriptComponent added = new ScriptComponent(source, listed.className());
    added.bindTo(listed);
    listed.entity().components.add(added);
  }

  static Optional<ScriptComponent> of(Component listed) {
    return of(listed.values());
  }

  /** The script that runs on a component's values. */
  static Optional<ScriptComponent> of(Values values) {
    for (Component each : values.owner().components) {
      if (each instanceof ScriptComponent found && each.values() == values) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  ScriptRunner.Source source() {
    return source;
  }

  /** The component's name in the files. */
  String name() {
    return name;
  }

  ScriptRunner.Script script() {
    if (script == null) {
      script = game().scripts.scriptOf(source);
    }
    return script;
  }

  Timers timers() {
    return timers;
  }

  private void call(String function, @Nullable Object argument) {
    if (!off && script().functions().containsKey(function)) {
      game().scripts.call(this, function, argument);
    }
  }

  /** A script has no game before {@code load}, so its {@code init} is called here. */
  @Override
  protected void load() {
    script().users.add(this);
    initialized = script().isLoaded();
    connect();
    if (script().functions().containsKey("init")) {
      values().onDefaults(() -> call("init", null));
    }
    call("load", null);
  }

  /** Listens to the actions that the schema says the component hears. */
  void connect() {
    stopHearing();
    Schema schema = game().descriptors().schema();
    Set<String> heard = new LinkedHashSet<>();
    for (Wire wire : schema.componentNamed(name).wires()) {
      if (!wire.sends()) {
        heard.add(wire.action());
        values().texts(wire.member()).forEach(text -> heard.add(ActionSpec.parse(text).action()));
      }
    }
    script()
        .functions()
        .forEach(
            (function, line) -> {
              if (heard.contains(function)) {
                hear(function, action -> call(function, tableOf(action)));
              } else if (schema.actions().containsKey(function)) {
                game()
                    .scripts
                    .reportOnce(
                        script(),
                        new ScriptError(source.file(), line, function + " is never called"),
                        "Add <hears action=\"" + function + "\"/> to " + name + " in the schema.");
              }
            });
  }

  private static Map<String, @Nullable Object> tableOf(Action action) {
    Map<String, @Nullable Object> table = new LinkedHashMap<>();
    table.put("name", action.name());
    table.put("value", LuaMembers.toScript(action.payload()));
    table.put("sender", LuaMembers.toScript(action.sender()));
    table.put("target", LuaMembers.toScript(action.target()));
    return table;
  }

  /** Goes on with a changed script. One that never ran starts from the beginning. */
  void restart() {
    off = false;
    if (initialized) {
      connect();
      call("reload", null);
    } else {
      load();
      postLoad();
      if (entity().active) {
        activate();
      }
    }
  }

  @Override
  protected void descriptorChanged() {
    restart();
  }

  @Override
  protected void postLoad() {
    call("postLoad", null);
  }

  /** The timers of a save replace those that the script starts again on being loaded. */
  @Override
  protected void activate() {
    call("activate", null);
    if (initialized && !activatedBefore) {
      activatedBefore = true;
      savedAttribute(TIMERS).ifPresent(timers::read);
    }
  }

  @Override
  protected void update(double seconds) {
    if (!off && script().isLoaded()) {
      timers.step(function -> call(function, null));
    }
    if (!entity().ended) {
      call("update", seconds);
    }
  }

  @Override
  protected void deactivate() {
    call("deactivate", null);
  }

  @Override
  protected void save() {
    call("save", null);
    if (activatedBefore && timers.wereUsed()) {
      saveAttribute(TIMERS, timers.text());
    }
  }

  @Override
  protected void dispose() {
    call("dispose", null);
    script().users.remove(this);
  }
}
