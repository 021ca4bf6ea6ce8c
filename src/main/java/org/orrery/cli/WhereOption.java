package org.orrery.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.ExpressionException;
import org.orrery.model.Condition;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Vocabulary;
import picocli.CommandLine.Option;

/** The {@code --where} option, which picks entities by a condition. */
final class WhereOption {
  @Option(
      names = "--where",
      paramLabel = "EXPR",
      description =
          "Only the entities that meet a condition, such as 'level > 2 && contains(tags, \"undead\")'.")
  @Nullable String text;

  boolean isGiven() {
    return text != null;
  }

  /** Keeps the items whose entities meet the condition. A mistake in it is a usage error. */
  <T> List<T> filter(
      List<T> items,
      Function<T, @Nullable Entity> entityOf,
      ProjectModel model,
      Consumer<String> warn) {
    if (text == null) {
      return items;
    }
    Condition condition;
    try {
      condition = new Condition(text, Vocabulary.of(model));
    } catch (ExpressionException mistake) {
      throw new CommandFailure(
          CommandFailure.USAGE, "--where " + Phrases.quote(text) + ": " + mistake.withPlace());
    }
    List<T> kept =
        items.stream()
            .filter(item -> Optional.ofNullable(entityOf.apply(item)).filter(condition).isPresent())
            .toList();
    ExpressionException fault = condition.firstFault();
    if (fault != null && kept.isEmpty()) {
      throw new CommandFailure(
          CommandFailure.REFUSED, "--where " + Phrases.quote(text) + ": " + fault.withPlace());
    }
    if (fault != null) {
      warn.accept(
          "--where leaves out the entities that it cannot be worked out for. " + fault.reason());
    } else if (kept.isEmpty()) {
      warn.accept("no entity meets " + Phrases.quote(text));
    }
    return kept;
  }
}
