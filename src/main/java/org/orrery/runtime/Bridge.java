package org.orrery.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import org.orrery.document.Documents;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.PathMapper;
import org.orrery.schema.ValueType;

/**
 * The editor's access to the runtime, for a project that is already open. It is not part of the
 * public API.
 */
@API(status = API.Status.INTERNAL)
public final class Bridge {
  private Bridge() {}

  /**
   * Plays the current state of a template or save, with the built-in classes. The project must not
   * change while the game runs.
   */
  public static Game play(EntityFile file) {
    return new Game(new Descriptors(file.model(), new Documents(List.of())), file);
  }

  /** The instance that an entity was loaded from, or else its descriptor or part. */
  public static Entity sourceOf(GameEntity entity) {
    return requireNonNullElse(entity.loaded, entity.template().source());
  }

  /** The entity that was loaded from an instance, in any world, if it is still there. */
  public static Optional<GameEntity> loadedFrom(Game game, Entity instance) {
    return game.registry.byId.values().stream().filter(each -> each.loaded == instance).findAny();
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
