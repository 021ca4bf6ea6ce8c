package org.orrery.schema;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the editor draws a member: the value of a schema's {@code show} attribute. */
public enum Hint {
  /** A sphere about the entity. */
  RADIUS("an int or a float that is not a list"),
  /** A point, or one for each item of a list. */
  POINT("a vec2 or a vec3, or a list of them"),
  /** The size of a box about the entity. */
  BOX("a vec2 or a vec3 that is not a list"),
  /** A line through a list's points. */
  PATH("a list of vec2 or vec3"),
  /** A graph in the sheet, of each item's second number against its first. */
  CURVE("a list of vec2");

  private final String needs;

  Hint(String needs) {
    this.needs = needs;
  }

  /** The hint's name in a schema. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable Hint named(String word) {
    return Arrays.stream(values()).filter(hint -> hint.word().equals(word)).findAny().orElse(null);
  }

  /** The names of the hints that suit a member. */
  public static List<String> wordsFor(ValueType type, boolean list) {
    return Arrays.stream(values()).filter(hint -> hint.suits(type, list)).map(Hint::word).toList();
  }

  /** Describes the members that the hint suits. */
  String needs() {
    return needs;
  }

  public boolean suits(ValueType type, boolean list) {
    boolean vector = type == ValueType.VEC2 || type == ValueType.VEC3;
    return switch (this) {
      case RADIUS -> type.isNumber() && !list;
      case POINT -> vector;
      case BOX -> vector && !list;
      case PATH -> vector && list;
      case CURVE -> type == ValueType.VEC2 && list;
    };
  }
}
