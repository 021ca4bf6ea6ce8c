package org.orrery.runtime;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Groups;

/** Gives a running game's entities the descriptors that have changed since they were made. */
final class Reloader {
  private final Game game;
  private final Descriptors descriptors;
  private int revision;

  Reloader(Game game) {
    this.game = game;
    descriptors = game.descriptors();
    revision = descriptors.revision;
  }

  /**
   * Returns whether the descriptors were read again. An entity whose descriptor is gone keeps it.
   */
  boolean run() {
    if (revision == descriptors.revision) {
      return false;
    }
    revision = descriptors.revision;
    IdentityHashMap<ValueDefaults, Boolean> unchanged = new IdentityHashMap<>();
    game.registry.forgetNames();
    game.scripts.release();
    game.registry.runChange(
        () -> {
          for (GameEntity entity : game.registry.all().filter(each -> !each.isPart()).toList()) {
            Descriptor descriptor =
                descriptors.find(entity.descriptor().orElseThrow().type()).orElse(null);
            if (descriptor != null && !entity.ended) {
              try {
                rebind(entity, descriptor.template(), descriptor, unchanged);
                rebindParts(entity, unchanged);
              } catch (RuntimeException failure) {
                game.report(
                    "'" + entity + "' cannot be reloaded: " + FaultList.describe(failure) + ".");
              }
            }
          }
        });
    game.scripts.release();
    return true;
  }

  private void rebind(
      GameEntity entity,
      ValueDefaults template,
      @Nullable Descriptor descriptor,
      IdentityHashMap<ValueDefaults, Boolean> unchanged) {
    boolean same = unchanged.computeIfAbsent(entity.template(), template::isSameAs);
    entity.rebind(template, descriptor);
    for (Component each : entity.components()) {
      if (template.members().containsKey(each.className())) {
        each.values().rebind(template.slotsOf(each.className()));
      } else {
        behavioursOf(each).forEach(this::remove);
      }
    }
    List<Component> kept = List.copyOf(entity.components);
    addComponents(entity);
    if (entity.loaded != null) {
      Loader.read(game, entity.loaded, entity, entity.loaded.blueprint().derived());
    }
    List<Component> added =
        entity.components.stream().filter(each -> !kept.contains(each)).toList();
    if (!same || !added.isEmpty()) {
      start(entity, added);
      entity.noteChange("position");
      entity.descriptorChanged();
      kept.stream().filter(entity.components::contains).forEach(Lifecycle::descriptorChanged);
    } else {
      // A schema may have changed which actions a script hears.
      kept.stream()
          .filter(ScriptComponent.class::isInstance)
          .forEach(each -> ((ScriptComponent) each).connect());
    }
  }

  /** A listed component, and its script. */
  private static List<Component> behavioursOf(Component listed) {
    return listed.entity().components.stream()
        .filter(each -> each.values() == listed.values())
        .toList();
  }

  /** Adds the components that the entity lacks, and replaces each script that is now another. */
  private void addComponents(GameEntity entity) {
    for (String name : entity.template().members().keySet()) {
      Component listed = entity.component(name).orElse(null);
      if (listed != null) {
        Optional<ScriptRunner.Source> wanted = descriptors.scriptOf(name);
        Optional<ScriptComponent> running = ScriptComponent.of(listed);
        if (!wanted.equals(running.map(ScriptComponent::source))) {
          running.ifPresent(this::remove);
          wanted.ifPresent(source -> ScriptComponent.addTo(listed, source));
        }
      } else if (!name.isEmpty()) {
        descriptors.addComponent(entity, name);
      }
    }
  }

  private void remove(Component component) {
    GameEntity entity = component.entity();
    if (entity.active) {
      component.deactivate();
    }
    component.dispose();
    component.stopHearing();
    entity.components.remove(component);
    if (component instanceof AnimatedNode) {
      entity.animator = null;
    }
  }

  /** Takes new components through their lifecycle, and resolves any references that changed. */
  private void start(GameEntity entity, List<Component> added) {
    added.forEach(Lifecycle::init);
    added.forEach(Lifecycle::load);
    resolve(entity);
    added.forEach(Lifecycle::postLoad);
    if (entity.active) {
      added.forEach(Lifecycle::activate);
      if (entity.needsUpdates()) {
        game.registry.updatable.add(entity);
      }
    }
  }

  private void resolve(GameEntity entity) {
    ReferenceResolver.resolveOne(
        entity.partsOwner(), entity, text -> ReferenceResolver.find(game, text));
  }

  /** Parts keep their state if the group's tree is the same. Otherwise all are made again. */
  private void rebindParts(GameEntity owner, IdentityHashMap<ValueDefaults, Boolean> unchanged) {
    List<Groups.ExpandedPart> wanted = Groups.partsOf(owner.template().source());
    List<GameEntity> parts = owner.parts;
    if (wanted.size() == parts.size()
        && IntStream.range(0, parts.size())
            .allMatch(i -> isSamePart(owner, parts.get(i), wanted.get(i)))) {
      for (int i = 0; i < parts.size(); i++) {
        Entity part = wanted.get(i).part();
        if (!parts.get(i).ended) {
          rebind(
              parts.get(i),
              descriptors.templateOf(part),
              descriptors.descriptorOf(part),
              unchanged);
        }
      }
      return;
    }
    parts.forEach(game.registry::dispose);
    descriptors.addParts(owner);
    owner.parts.forEach(part -> part.pool = owner.pool);
    game.loadAll(owner.parts);
    owner.parts.forEach(this::resolve);
    owner.parts.forEach(GameEntity::postLoadOnce);
    owner.parts.forEach(game.registry::updateActivation);
  }

  private static boolean isSamePart(GameEntity owner, GameEntity part, Groups.ExpandedPart wanted) {
    return part.name().equals(wanted.part().name())
        && part.className().equals(wanted.part().classDef().name())
        && part.parent == (wanted.parent() < 0 ? owner : owner.parts.get(wanted.parent()));
  }
}
