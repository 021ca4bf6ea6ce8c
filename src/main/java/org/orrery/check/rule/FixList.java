package org.orrery.check.rule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The fixes for one defect. They are computed only on request. */
public final class FixList {
  private Supplier<List<Fix>> direct = List::of;
  private @Nullable Supplier<List<Fix>> searched;
  private final boolean mayBeSafe;

  public FixList() {
    this(true);
  }

  /** If {@code mayBeSafe} is false, every fix needs the user's choice. */
  FixList(boolean mayBeSafe) {
    this.mayBeSafe = mayBeSafe;
  }

  /** Sets the direct fixes, which are computed from the entity alone. */
  public FixList offer(Supplier<List<Fix>> fixes) {
    direct = fixes;
    return this;
  }

  /** Sets the suggestions, which need a search of the project and apply only to this problem. */
  public FixList suggest(Supplier<List<Fix>> fixes) {
    searched = fixes;
    return this;
  }

  List<Fix> direct() {
    return mayBeSafe ? direct.get() : direct.get().stream().map(fix -> fix.safeIf(false)).toList();
  }

  boolean searches() {
    return searched != null;
  }

  /** The safe fixes, then the suggestions, then the other choices. */
  List<Fix> all() {
    List<Fix> fixes = new ArrayList<>(searched == null ? List.of() : searched.get());
    fixes.replaceAll(fix -> fix.ofKind(""));
    fixes.addAll(direct());
    fixes.sort(Comparator.comparing(fix -> !fix.safe()));
    return fixes;
  }
}
