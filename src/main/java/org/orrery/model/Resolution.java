package org.orrery.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a reference points to.
 *
 * @param candidates none if it is broken, and several if it is ambiguous
 * @param byId whether the text was taken as an id
 */
public record Resolution(List<Entity> candidates, boolean byId) {
  /** The one entity that it points to, or null. */
  public @Nullable Entity target() {
    return candidates.size() == 1 ? candidates.get(0) : null;
  }
}
