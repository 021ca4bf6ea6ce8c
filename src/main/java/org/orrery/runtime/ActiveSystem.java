package org.orrery.runtime;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ValueType;

/**
 * The built-in behaviour of a Galaxy: it activates only the child that contains its {@code
 * active_system}.
 */
final class ActiveSystem extends Component {
  static final String MEMBER = "active_system";

  private @Nullable GameEntity shown;

  /** Whether an entity is active when its parent is. */
  static boolean isActiveUnderParent(GameEntity entity) {
    GameEntity parent = entity.parent;
    if (parent == null || entity.isPart() || !parent.values().isOfType(MEMBER, ValueType.ENTITY)) {
      return true;
    }
    return Stream.iterate(
            parent.values().entity(MEMBER).orElse(null), Objects::nonNull, each -> each.parent)
        .anyMatch(entity::equals);
  }

  @Override
  protected void update(double seconds) {
    GameEntity wanted = values().entity(MEMBER).orElse(null);
    if (wanted != shown) {
      shown = wanted;
      entity().children().stream()
          .sorted(Comparator.comparing(child -> !child.isActive()))
          .forEach(game().registry::updateActivation);
    }
  }
}
