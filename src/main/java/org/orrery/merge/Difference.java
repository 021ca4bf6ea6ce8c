package org.orrery.merge;

import java.util.List;
import org.orrery.model.Entity;

/**
 * How one entity differs between two versions of a file, or between a template and a save.
 *
 * @param entity the entity in the later version or, if it was removed, in the earlier one
 * @param changes each in a few words, such as "position 0 0 0 -> 4 0 0"
 */
public record Difference(Entity entity, Kind kind, String title, List<String> changes) {
  /** What happened to the entity. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED
  }

  public String line() {
    return title + ": " + String.join("; ", changes);
  }

  /** The same difference for another copy of the entity. */
  public Difference about(Entity copy) {
    return new Difference(copy, kind, title, changes);
  }
}
