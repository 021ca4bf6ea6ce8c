package org.orrery.preview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.References;
import org.orrery.model.Role;

/**
 * Decides which entities are active. A game activates the active world and each galaxy's active
 * system. In the editor, the world and system of the focused entity override those.
 */
final class Visibility {
  private final Map<Entity, Entity> chosen = new HashMap<>();
  private final Map<Entity, Optional<Entity>> shownSystems = new HashMap<>();
  private @Nullable Entity focusedOutsideSystem;

  static boolean isGalaxy(Entity entity) {
    return entity.isInstance() && entity.blueprint().member(MemberPath.ACTIVE_SYSTEM) != null;
  }

  private static boolean isSystem(Entity entity) {
    return entity.classDef().isA("System") || entity.blueprint().member(MemberPath.SKYBOX) != null;
  }

  /**
   * Whether an entity is active when its parent is active. An instance of an unknown type never is.
   */
  boolean isActiveWithParent(Entity entity) {
    Entity parent = entity.parent();
    if (!entity.isLive()
        || parent == null
        || entity.role() == Role.ELEMENT
        || (entity.isInstance() && entity.base() == null)) {
      return false;
    }
    if (entity.role() == Role.WORLD) {
      return entity
          == requireNonNullElse(chosenIn(parent), requireNonNull(entity.file().activeWorld()));
    }
    return !isGalaxy(parent) || entity == focusedOutsideSystem || entity == shownSystem(parent);
  }

  private @Nullable Entity chosenIn(Entity parent) {
    Entity child = chosen.get(parent);
    return child != null && child.isLive() && child.parent() == parent ? child : null;
  }

  /**
   * The system of a galaxy to show. If the reference to the active system is broken, the first
   * system is shown instead of nothing.
   */
  @Nullable Entity shownSystem(Entity galaxy) {
    return shownSystems
        .computeIfAbsent(
            galaxy,
            key ->
                Optional.ofNullable(chosenIn(galaxy))
                    .or(() -> Optional.ofNullable(activeSystem(galaxy)))
                    .or(() -> galaxy.children().stream().filter(Visibility::isSystem).findFirst()))
        .orElse(null);
  }

  private static @Nullable Entity activeSystem(Entity galaxy) {
    Entity at =
        References.resolve(galaxy, Members.value(galaxy, MemberPath.ACTIVE_SYSTEM)).target();
    while (at != null && at.parent() != galaxy) {
      at = at.parent();
    }
    return at;
  }

  /** Clears the cached results, after an edit. */
  void clearCache() {
    shownSystems.clear();
  }

  /**
   * Shows the world and system that contain an entity. They stay shown until the focus moves into
   * another world or system, or to the system's galaxy. Returns the parents whose active children
   * may have changed.
   */
  Set<Entity> focus(@Nullable Entity focused) {
    Set<Entity> parents = new LinkedHashSet<>();
    Entity previousOutsideSystem = focusedOutsideSystem;
    focusedOutsideSystem = null;
    if (focused != null && focused.role() != Role.ROOT && chosen.remove(focused) != null) {
      parents.add(focused);
    }
    for (Entity at = focused; at != null && at.parent() != null; at = at.parent()) {
      Entity parent = requireNonNull(at.parent());
      if (at.role() == Role.WORLD || (isGalaxy(parent) && isSystem(at))) {
        if (chosen.put(parent, at) != at) {
          parents.add(parent);
        }
      } else if (isGalaxy(parent)) {
        focusedOutsideSystem = at;
      }
    }
    if (focusedOutsideSystem != previousOutsideSystem) {
      Stream.of(focusedOutsideSystem, previousOutsideSystem)
          .filter(Objects::nonNull)
          .forEach(each -> parents.add(each.parent()));
    }
    clearCache();
    return parents;
  }
}
