package org.orrery.merge;

import java.util.List;
import org.orrery.model.Entity;

/**
 * How one entity differs between two versions of a file, or between a template and a save.
 *
 * @param entity as the later version has it, or for one that was removed the earlier
 * @param changes each in a few words, such as "position 0 0 0 -> 4 0 0"
 */
public record Difference(Entity entity, Kind kind, String title, List<String> changes) {
  /** What became of it. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED
  }

  public String line() {
    return title + ": " + String.join("; ", changes);
  }

  /** The same difference, told of another copy of the entity. */
  public Difference about(Entity copy) {
    return new Difference(copy, kind, title, changes);
  }
}
