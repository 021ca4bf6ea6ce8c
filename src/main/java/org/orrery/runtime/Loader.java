package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.References;
import org.orrery.model.TypeId;
import org.orrery.schema.value.Numbers;

/** Fills a game from a template or save. */
final class Loader {
  static final MemberPath NEXT_ID = MemberPath.attribute("next_id");

  private final Game game;
  private final EntityRegistry registry;
  private final EntityFile file;
  private final Map<Entity, GameEntity> loaded = new LinkedHashMap<>();

  /** A template's entities are numbered from 1 in document order, as a new game's are. */
  private final Map<Entity, Long> numbers = new HashMap<>();

  Loader(Game game, EntityRegistry registry, EntityFile file) {
    this.game = game;
    this.registry = registry;
    this.file = file;
  }

  void load() {
    if (!game.random.read(file.root().element())) {
      game.report("The seed of the file's root is not a whole number, so 0 is used.");
    }
    if (file.has(Format.Trait.IDS)) {
      long highest =
          file.entities().stream()
              .flatMap(each -> Stream.ofNullable(each.id()))
              .mapToLong(EntityId::value)
              .max()
              .orElse(0);
      registry.nextId = Math.max(highest + 1, Numbers.unsigned(file.root().attribute(NEXT_ID)));
    } else {
      file.entities().stream()
          .filter(Entity::isInstance)
          .forEach(each -> numbers.put(each, registry.nextId++));
    }
    file.root().children().stream()
        .filter(top -> !top.isInstance())
        .forEach(world -> registry.worlds.putIfAbsent(world.name(), new Pool(world)));
    Entity active = file.activeWorld();
    registry.current = active == null ? null : registry.worlds.get(active.name());
    for (Entity top : file.root().children()) {
      Pool pool =
          top.isInstance() ? registry.global : requireNonNull(registry.worlds.get(top.name()));
      if (top.isInstance()) {
        load(top, null, pool);
      } else if (pool.source == top) {
        top.children().forEach(child -> load(child, null, pool));
      } else {
        drop(top, "an earlier world has its name");
      }
    }
    loaded.forEach(
        (source, entity) ->
            ReferenceResolver.resolve(
                entity,
                text ->
                    Optional.ofNullable(loaded.get(References.resolve(source, text).target()))));
    loaded.forEach(
        (source, entity) -> {
          try {
            if (!entity.ended) {
              entity.subtree(GameEntity::isPart).forEach(GameEntity::postLoadOnce);
            }
          } catch (RuntimeException failure) {
            registry.dispose(entity);
            drop(source, FaultList.describe(failure));
          }
        });
  }

  private void load(Entity source, @Nullable GameEntity parent, Pool pool) {
    TypeId type = source.type();
    if (type == null || source.base() == null) {
      drop(source, "no library defines type " + source.attribute(MemberPath.TYPE));
      return;
    }
    GameEntity entity = null;
    try {
      entity = game.descriptors().create(type.value());
      entity.loaded = source;
      read(
          game,
          source,
          entity,
          Stream.concat(Fields.paths(source).stream(), source.blueprint().derived().stream())
              .toList());
      game.join(entity, parent, pool, idOf(source));
    } catch (RuntimeException failure) {
      Optional.ofNullable(entity).ifPresent(registry::dispose);
      drop(source, FaultList.describe(failure));
      return;
    }
    loaded.put(source, entity);
    for (Entity child : source.children()) {
      load(child, entity, pool);
    }
  }

  private long idOf(Entity source) {
    EntityId id = source.id();
    if (!file.has(Format.Trait.IDS)) {
      return numbers.getOrDefault(source, -1L);
    }
    if (id != null && file.firstWithId(id) == source) {
      return id.value();
    }
    game.report(source.quoted() + " has no id of its own, so it gets a fresh one.");
    return -1;
  }

  /** Gives an entity those of the members that its instance writes or derives. */
  static void read(Game game, Entity source, GameEntity entity, Collection<MemberPath> paths) {
    for (MemberPath path : new LinkedHashSet<>(paths)) {
      Member member = Members.find(source, path);
      Values values =
          path.component().isEmpty()
              ? entity.values()
              : entity.component(path.component()).map(Component::values).orElse(null);
      if (member == null
          || (member.writer() != source && !member.def().isDerived())
          || member.isStructured()
          || values == null) {
        continue;
      }
      String expected =
          member.values().stream()
              .flatMap(text -> Stream.ofNullable(member.def().expected(text)))
              .findFirst()
              .orElse(null);
      if (expected == null) {
        values.load(path.name(), ValueDefaults.Slot.of(source, member));
      } else {
        game.report(
            "The "
                + path
                + " of "
                + source.quoted()
                + " is not "
                + expected
                + ", so it keeps its descriptor's.");
      }
    }
  }

  private void drop(Entity source, String cause) {
    List<Entity> below = source.subtree();
    String with = below.stream().skip(1).map(Entity::quoted).collect(Collectors.joining(", "));
    game.report(
        source.quoted()
            + " cannot be loaded: "
            + cause
            + "."
            + (with.isEmpty() ? "" : " With it went " + with + "."));
  }
}
