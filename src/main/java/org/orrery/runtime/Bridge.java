package org.orrery.runtime;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.PathMapper;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.script.ScriptError;

/**
 * The editor's access to the runtime, for a project that is already open. It is not part of the
 * public API.
 */
@API(status = API.Status.INTERNAL)
public final class Bridge {
  private Bridge() {}

  /**
   * Plays the current state of a template or save, with the built-in classes and the scripts. The
   * file must not change while the game runs; after any other change, call {@link #refresh}.
   *
   * @param watcher gets every action, from the first that loading sends
   * @param console gets each fault of a script and each line that one prints, and whether it is a
   *     fault
   */
  public static Game play(
      EntityFile file, Consumer<Action> watcher, BiConsumer<ScriptError, Boolean> console) {
    return new Game(
        new Descriptors(file.model(), null),
        file,
        game -> {
          game.actions().watch(watcher);
          game.scripts.console = console;
        });
  }

  /** Plays a file without watching it. */
  public static Game play(EntityFile file) {
    return new Game(new Descriptors(file.model(), null), file, game -> {});
  }

  /** Gives a game the project's current descriptors. */
  public static void refresh(Game game) {
    game.descriptors().refresh();
    game.reloader.run();
  }

  /** Loads the scripts whose files have changed, and returns those files. */
  public static Set<Path> reloadScripts(Game game) {
    return game.scripts.reloadChanged();
  }

  /** The game's faults, but for those of scripts, which go to the console. */
  public static List<String> otherFaults(Game game) {
    return game.faults().stream().filter(fault -> !game.scripts.reported.contains(fault)).toList();
  }

  /** What runs a component. */
  public enum Behaviour {
    /** Nothing: it only holds its values. */
    NONE,
    /** A Java class. */
    BUILT_IN,
    /** A script. */
    SCRIPT,
    /** A script that a fault has switched off, or that did not load. */
    FAULTED
  }

  /** What runs a component of a game. */
  public static Behaviour behaviourOf(Component component) {
    return ScriptComponent.of(component)
        .map(each -> each.off || !each.script().isLoaded() ? Behaviour.FAULTED : Behaviour.SCRIPT)
        .orElse(component.getClass() == Component.class ? Behaviour.NONE : Behaviour.BUILT_IN);
  }

  /** The file of a component's script. */
  public static Optional<Path> scriptOf(Component component) {
    return ScriptComponent.of(component).map(each -> each.source().file());
  }

  /** A member's definition, or null if the game added the member. */
  public static @Nullable MemberDef defOf(Values values, String name) {
    ValueDefaults.Slot slot = values.slot(name);
    return slot == null ? null : slot.def();
  }

  /** Sets a member as a designer does: a change of position passes through everything. */
  public static void tune(Values values, String name, @Nullable Object value) {
    values.set(name, value);
    values.owner().game().collisions.noteJump(values.owner());
  }

  /** The instance that an entity was loaded from, or else its descriptor or part. */
  public static Entity sourceOf(GameEntity entity) {
    return requireNonNullElse(entity.loaded, entity.template().source());
  }

  /** The entity that was loaded from an instance, in any world, if it is still there. */
  public static Optional<GameEntity> loadedFrom(Game game, Entity instance) {
    return game.registry.byId.values().stream().filter(each -> each.loaded == instance).findAny();
  }

  /** Like asking {@link GameEntity#children()}, without copying them. */
  public static boolean hasChildren(GameEntity entity) {
    return !entity.children.isEmpty();
  }

  /** A number that changes whenever one of the entity's values does. */
  public static int revisionOf(GameEntity entity) {
    return entity.revision;
  }

  /** A member's declared or inferred type. One that has neither is text. */
  public static ValueType typeOf(Values values, String name) {
    return values.typeOf(name);
  }

  /** The top-level entities of the global pool and the current world. */
  public static List<GameEntity> tops(Game game) {
    return game.registry.inUse().stream().flatMap(pool -> pool.tops.stream()).toList();
  }

  /**
   * Like {@link Game#saveText()}, but rewrites the loaded asset paths for a file in another
   * location.
   */
  public static String saveText(Game game, PathMapper paths) {
    return game.saveText(paths);
  }
}
