package org.orrery.table;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which changes of an import's preview are ticked. A new descriptor's values need the descriptor
 * itself.
 */
public final class ImportSelection {
  private final List<BatchResult.Changed> changes;
  private final Set<BatchResult.Location> unticked;
  private final Map<Long, BatchResult.Location> newDescriptors = new HashMap<>();

  ImportSelection(List<BatchResult.Changed> changes, Set<BatchResult.Location> unticked) {
    this.changes = changes;
    this.unticked = new HashSet<>(unticked);
    changes.stream()
        .map(BatchResult.Changed::location)
        .filter(place -> place.column().equals(NewDescriptors.COLUMN))
        .forEach(place -> newDescriptors.put(place.line(), place));
  }

  public boolean isTicked(BatchResult.Changed change) {
    BatchResult.Location place = change.location();
    return !unticked.contains(place)
        && !unticked.contains(newDescriptors.getOrDefault(place.line(), place));
  }

  public void tick(BatchResult.Changed change, boolean ticked) {
    BatchResult.Location place = change.location();
    if (ticked) {
      unticked.remove(place);
      unticked.remove(newDescriptors.getOrDefault(place.line(), place));
    } else {
      unticked.add(place);
    }
  }

  public void tickAll(boolean ticked) {
    changes.forEach(change -> tick(change, ticked));
  }

  public long count() {
    return changes.stream().filter(this::isTicked).count();
  }

  /** The places of the changes to leave out. */
  Set<BatchResult.Location> skipped() {
    return changes.stream()
        .filter(change -> !isTicked(change))
        .map(BatchResult.Changed::location)
        .collect(Collectors.toSet());
  }
}
