package org.orrery.model;

import java.util.Collections;
import java.util.List;
import java.util.Set;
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

  /** The candidates are in document order, so a few targets are found among many by bisection. */
  boolean includesAny(Set<Entity> targets) {
    return candidates.size() <= targets.size()
        ? candidates.stream().anyMatch(targets::contains)
        : targets.stream()
            .anyMatch(
                target ->
                    target.isLive()
                        && Collections.binarySearch(candidates, target, Entity.DOCUMENT_ORDER)
                            >= 0);
  }
}
