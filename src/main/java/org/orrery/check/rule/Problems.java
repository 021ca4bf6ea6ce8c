package org.orrery.check.rule;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;

/** A project's current problems, by entity and by document. */
public final class Problems {
  private final Map<Object, List<Problem>> bySubject = new HashMap<>();
  private final Map<Severity, Integer> counts = new EnumMap<>(Severity.class);
  private final Listeners<Runnable> listeners = new Listeners<>();
  private @Nullable List<Problem> sorted;
  private @Nullable Map<Object, Severity> worstInside;
  private boolean changed;

  /** Every problem, by file and place. */
  public List<Problem> all() {
    if (sorted == null) {
      sorted =
          bySubject.values().stream().flatMap(List::stream).sorted(Problem.DOCUMENT_ORDER).toList();
    }
    return sorted;
  }

  public int count(Severity severity) {
    return counts.getOrDefault(severity, 0);
  }

  public List<Problem> of(Entity entity) {
    return bySubject.getOrDefault(entity, List.of());
  }

  /** The highest severity among the problems of an entity and its descendants, or null. */
  public @Nullable Severity worstIn(Entity entity) {
    return worstInside().get(entity);
  }

  /** The highest severity among a document's problems, or null. */
  public @Nullable Severity worstIn(Document document) {
    return worstInside().get(document);
  }

  private Map<Object, Severity> worstInside() {
    if (worstInside == null) {
      Map<Object, Severity> worst = new HashMap<>();
      BinaryOperator<Severity> worse = BinaryOperator.minBy(Comparator.naturalOrder());
      for (List<Problem> problems : bySubject.values()) {
        for (Problem problem : problems) {
          worst.merge(problem.document(), problem.severity(), worse);
          // Stops at an ancestor that already has this severity or worse, because its own ancestors
          // do too.
          Entity at = problem.entity();
          while (at != null && worst.get(at) != worst.merge(at, problem.severity(), worse)) {
            at = at.parent();
          }
        }
      }
      worstInside = worst;
    }
    return worstInside;
  }

  /** Adds a listener that runs whenever the problems may have changed. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /** Replaces the problems of an entity or a document. */
  public void put(Object subject, List<Problem> problems) {
    List<Problem> old =
        problems.isEmpty() ? bySubject.remove(subject) : bySubject.put(subject, problems);
    if (old != null) {
      old.forEach(problem -> counts.merge(problem.severity(), -1, Integer::sum));
    }
    problems.forEach(problem -> counts.merge(problem.severity(), 1, Integer::sum));
    if (old != null || !problems.isEmpty()) {
      changed = true;
      sorted = null;
      worstInside = null;
    }
  }

  public void notifyListeners() {
    if (changed) {
      changed = false;
      listeners.forEach(Runnable::run);
    }
  }
}
