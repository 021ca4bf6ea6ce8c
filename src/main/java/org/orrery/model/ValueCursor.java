package org.orrery.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Decimals;
import org.orrery.expression.NameChain;

/** A place in an entity's values that the first names of a chain have led to. */
interface ValueCursor {
  /**
   * The place that a name leads to from here, or null if there is none. It ignores the step's item
   * number.
   */
  @Nullable ValueCursor child(NameChain.Step step);

  /** The value here, as {@link Scope#read} returns it. */
  @Nullable Object value();

  /** The names that lead on from here. */
  Stream<String> names();

  /** The items of a list. Anything else is its own only item. */
  default List<ValueCursor> items() {
    return List.of(this);
  }

  /** Takes a step, with its item number. */
  default @Nullable ValueCursor follow(NameChain.Step step) {
    ValueCursor child = child(step);
    if (child == null || step.item() == 0) {
      return child;
    }
    List<ValueCursor> items = child.items();
    return step.item() <= items.size() ? items.get(step.item() - 1) : new Constant(null);
  }

  /** The value of a text that has no declared type: a number or a boolean if it looks like one. */
  static Object inferred(String text) {
    BigDecimal number = Decimals.parse(text);
    return number != null
        ? number
        : text.equalsIgnoreCase("true")
            ? (Object) true
            : text.equalsIgnoreCase("false") ? (Object) false : text;
  }

  /** A value from which nothing leads on. */
  record Constant(@Nullable Object value) implements ValueCursor {
    @Override
    public @Nullable ValueCursor child(NameChain.Step step) {
      return null;
    }

    @Override
    public Stream<String> names() {
      return Stream.empty();
    }
  }

  /**
   * A list. A name leads on from each item, and an item that lacks it keeps its place with no
   * value.
   */
  record Several(@Override List<ValueCursor> items) implements ValueCursor {
    /**
     * Lists of references to lists multiply, so a short chain could lead to any number of values.
     */
    private static final int MAX_ITEMS = 100_000;

    @Override
    public @Nullable ValueCursor child(NameChain.Step step) {
      return follow(new NameChain.Step(step.name(), step.start(), 0));
    }

    @Override
    public @Nullable ValueCursor follow(NameChain.Step step) {
      List<ValueCursor> all = new ArrayList<>();
      boolean found = false;
      for (ValueCursor item : items) {
        ValueCursor next = item.follow(step);
        found |= next != null;
        all.addAll(
            next instanceof Several several
                ? several.items
                : List.of(next == null ? new Constant(null) : next));
        if (all.size() > MAX_ITEMS) {
          throw step.mistake(
              step.name() + " leads to more than " + Phrases.number(MAX_ITEMS) + " values.");
        }
      }
      return found ? new Several(all) : null;
    }

    @Override
    public Object value() {
      return items.stream().map(ValueCursor::value).toList();
    }

    @Override
    public Stream<String> names() {
      return items.stream().flatMap(ValueCursor::names);
    }
  }
}
