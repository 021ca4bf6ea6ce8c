package org.orrery.check.rule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The fixes of one defect. None is worked out until it is asked for. */
public final class FixList {
  private Supplier<List<Fix>> plain = List::of;
  private @Nullable Supplier<List<Fix>> searched;

  /** Sets the fixes that follow from the entity itself. */
  public FixList offer(Supplier<List<Fix>> fixes) {
    plain = fixes;
    return this;
  }

  /** Sets the choices that take a search of the project, and fit no other problem. */
  public FixList suggest(Supplier<List<Fix>> fixes) {
    searched = fixes;
    return this;
  }

  List<Fix> plain() {
    return plain.get();
  }

  boolean searches() {
    return searched != null;
  }

  /** The safe fixes, then the suggestions, then the other choices. */
  List<Fix> all() {
    List<Fix> fixes = new ArrayList<>(searched == null ? List.of() : searched.get());
    fixes.replaceAll(fix -> fix.ofKind(""));
    fixes.addAll(plain());
    fixes.sort(Comparator.comparing(fix -> !fix.safe()));
    return fixes;
  }
}
