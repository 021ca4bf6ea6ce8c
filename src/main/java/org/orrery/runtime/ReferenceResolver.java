package org.orrery.runtime;

import java.util.Optional;
import java.util.function.Function;
import org.orrery.model.NamePath;
import org.orrery.schema.value.Numbers;

/** Turns the references of an entity that has joined a game from text into entities. */
final class ReferenceResolver {
  private ReferenceResolver() {}

  /**
   * Resolves the references of an entity and its parts. A part's references are looked up among its
   * owner's parts first.
   */
  static void resolve(GameEntity owner, Function<String, Optional<GameEntity>> finder) {
    owner.subtree(GameEntity::isPart).forEach(entity -> resolveOne(owner, entity, finder));
  }

  /** Resolves the references of an owner, or of one of its parts. */
  static void resolveOne(
      GameEntity owner, GameEntity entity, Function<String, Optional<GameEntity>> inGame) {
    Function<String, Optional<GameEntity>> finder =
        entity.isPart() ? text -> owner.child(text).or(() -> inGame.apply(text)) : inGame;
    entity.callHook(
        each -> each.values().resolve((member, text) -> follow(entity, member, text, finder)));
  }

  private static Optional<GameEntity> follow(
      GameEntity holder,
      String member,
      String text,
      Function<String, Optional<GameEntity>> finder) {
    Optional<GameEntity> target = finder.apply(text);
    if (target.isEmpty()) {
      holder
          .game()
          .report(
              "The "
                  + member
                  + " of '"
                  + holder
                  + "' is '"
                  + text
                  + "', which leads to no one entity.");
    }
    return target;
  }

  /** Finds an entity by id or, failing that, by name. */
  static Optional<GameEntity> find(Game game, String text) {
    return game.byId(Numbers.unsigned(text)).or(() -> game.byName(NamePath.parse(text).last()));
  }
}
