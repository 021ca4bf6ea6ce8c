package org.orrery.runtime;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.Schema;
import org.orrery.schema.Wire;
import org.orrery.schema.value.ActionSpec;
import org.orrery.script.ScriptError;

/** Runs a component's script for one entity. It shares the values of the component. */
final class ScriptComponent extends Component {
  private static final String TIMERS = "timers";
  private static final List<String> START = List.of("init", "load", "postLoad", "activate");
  private static final List<String> LATER =
      List.of("update", "reload", "deactivate", "save", "dispose");

  /** Whether a fault has switched it off, until its script or its descriptor changes. */
  boolean off;

  private final ScriptRunner.Source source;
  private final String name;
  private final Timers timers = new Timers();
  private ScriptRunner.@Nullable Script script;

  /**
   * The first function of {@link #START} that a fault has kept from running to its end, or null.
   */
  private @Nullable String missed;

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
    connect();
    start("init");
    start("load");
  }

  /** Calls a function of {@link #START}. A save's timers replace those that these start again. */
  private void start(String function) {
    if (function.equals("init") && script().functions().containsKey(function)) {
      values().onDefaults(() -> call(function, null));
    } else {
      call(function, null);
    }
    if (missed == null && (off || !script().isLoaded())) {
      missed = function;
    }
    if (missed == null && function.equals("activate") && !activatedBefore) {
      activatedBefore = true;
      savedAttribute(TIMERS).ifPresent(timers::read);
    }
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
                reportUncalled(
                    function,
                    line,
                    "Add <hears action=\"" + function + "\"/> to " + name + " in the schema.");
              } else {
                Stream.of(START, LATER, heard)
                    .flatMap(Collection::stream)
                    .filter(
                        known ->
                            known.equalsIgnoreCase(function)
                                && !script().functions().containsKey(known))
                    .forEach(known -> reportUncalled(function, line, "Name it " + known + "."));
              }
            });
  }

  private void reportUncalled(String function, int line, String remedy) {
    game()
        .scripts
        .reportOnce(
            script(), new ScriptError(source.file(), line, function + " is never called"), remedy);
  }

  private static Map<String, @Nullable Object> tableOf(Action action) {
    Map<String, @Nullable Object> table = new LinkedHashMap<>();
    table.put("name", action.name());
    table.put("value", LuaMembers.toScript(action.payload()));
    table.put("sender", LuaMembers.toScript(action.sender()));
    table.put("target", LuaMembers.toScript(action.target()));
    return table;
  }

  /**
   * Goes on with a changed script. If a fault cut its start short, it starts from that function.
   */
  void restart() {
    List<String> functions =
        missed == null ? List.of() : START.subList(START.indexOf(missed), START.size());
    off = false;
    missed = null;
    connect();
    if (functions.isEmpty()) {
      call("reload", null);
    }
    for (String function : functions) {
      if (entity().active || !function.equals("activate")) {
        start(function);
      }
    }
  }

  @Override
  protected void descriptorChanged() {
    restart();
  }

  @Override
  protected void postLoad() {
    start("postLoad");
  }

  @Override
  protected void activate() {
    start("activate");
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
