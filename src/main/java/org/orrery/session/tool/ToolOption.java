package org.orrery.session.tool;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.orrery.document.Refusal;
import org.orrery.edit.Calculation;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.schema.value.Numbers;

/** A control in a tool's bar. Its key names its label in the window's bundle. */
public sealed interface ToolOption {
  String key();

  /** A number between two limits. {@code whole} says whether it is a count. */
  record Amount(
      String key,
      double min,
      double max,
      boolean whole,
      DoubleSupplier value,
      DoubleConsumer setter)
      implements ToolOption {
    public String text() {
      return Numbers.format(value.getAsDouble(), 4);
    }

    /** Sets the number from typed text, which may be arithmetic, or throws a refusal. */
    public void type(String typed) {
      double number = Numbers.parse(Calculation.resultOf(typed, text()), Double.NaN);
      if (!(number >= min && number <= max) || (whole && number != Math.rint(number))) {
        throw new Refusal(
            Phrases.quote(typed)
                + " is not a "
                + (whole ? "whole " : "")
                + "number from "
                + Numbers.format(min, 4)
                + " to "
                + Numbers.format(max, 4)
                + ".");
      }
      setter.accept(number);
    }

    /** Steps the number up or down, by one for a count and by about a tenth otherwise. */
    public void step(int steps) {
      double now = value.getAsDouble();
      double size =
          whole ? 1 : Math.pow(10, Math.floor(Math.log10(Math.max(0.1, Math.abs(now)) / 3)));
      setter.accept(Math.max(min, Math.min(max, now + steps * size)));
    }
  }

  /** A check box. */
  record Toggle(String key, BooleanSupplier value, Consumer<Boolean> setter)
      implements ToolOption {}

  /** One of a few choices, each named by a key. */
  record Choice(String key, List<String> choices, IntSupplier value, IntConsumer setter)
      implements ToolOption {}

  /** A list of entities, to which descriptors can be added. */
  record Palette(String key, Supplier<List<Entity>> value, Consumer<List<Entity>> setter)
      implements ToolOption {}

  /** A button. */
  record Action(String key, Runnable action) implements ToolOption {}
}
