package org.orrery.prefab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.MergeAction;
import org.orrery.profile.Patcher;
import org.orrery.profile.Site;

/**
 * One step in the making of a value, linked to the step before it.
 *
 * @param writer the entity whose XML has the step
 * @param site where the step is written, which for a patched entity is in a copy
 * @param operand the text that is written there, without any operator
 * @param result the value after this step
 */
public record Origin(
    Prefab writer,
    Site site,
    MergeAction action,
    String operand,
    String result,
    @Nullable Origin previous) {

  /** Where the step is written in a document: in the entity's own file, or in a patch. */
  public Site source() {
    return Patcher.sourceOf(site);
  }

  public boolean isPatch() {
    return !source().element().isWithin(writer.source());
  }

  /** Every step, the first one first. */
  public List<Origin> chain() {
    Deque<Origin> steps = new ArrayDeque<>();
    for (Origin step = this; step != null; step = step.previous) {
      steps.push(step);
    }
    return List.copyOf(steps);
  }

  /** The steps that the value depends on: the last one that overwrites it, and those after that. */
  public List<Origin> effectiveChain() {
    Deque<Origin> steps = new ArrayDeque<>();
    for (Origin step = this; step != null; step = step.action.isRelative() ? step.previous : null) {
      steps.push(step);
    }
    return List.copyOf(steps);
  }

  /** What the step does, such as {@code 100}, {@code × 1.2} or {@code + 10}. */
  public String operation() {
    return switch (action) {
      case ADD -> operand.startsWith("-") ? "− " + operand.substring(1) : "+ " + operand;
      case MULTIPLY -> "× " + operand;
      case MULTIPLY_ROUND -> "× " + operand + ", rounded";
      case WORDS ->
          previous == null
              ? result
              : ValueNode.words(operand).stream()
                  .map(word -> word.startsWith("-") ? "−" + word.substring(1) : "+" + word)
                  .collect(Collectors.joining(" "));
      default -> operand;
    };
  }

  /* A record's own methods would recurse along the whole chain. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return operation();
  }
}
