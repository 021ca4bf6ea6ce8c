package org.orrery.schema.value;

import org.jspecify.annotations.Nullable;

/** A descriptor's type number, or an empty value. */
public final class TypeNumberSyntax implements Syntax {
  @Override
  public @Nullable String expected(String text) {
    return text.isEmpty() || Numbers.unsigned(text) >= 0 ? null : "a number from 0 to 4294967295";
  }
}
