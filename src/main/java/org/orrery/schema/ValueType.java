package org.orrery.schema;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.ArgbSyntax;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.NumberSyntax;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.Syntax;
import org.orrery.schema.value.TypeNumberSyntax;
import org.orrery.schema.value.VectorSyntax;

/** The types that a member can have, each with its syntax. */
public enum ValueType {
  INT(new NumberSyntax(true)),
  FLOAT(new NumberSyntax(false)),
  BOOL(new BoolSyntax()),
  STRING(Syntax.TEXT),
  ENUM(Syntax.TEXT),
  VEC2(new VectorSyntax(2)),
  VEC3(new VectorSyntax(3)),
  COLOR(new ColorSyntax()),
  ENTITY(Syntax.TEXT),
  DESCRIPTOR(new TypeNumberSyntax()),
  MESH(Syntax.TEXT),
  IMAGE(Syntax.TEXT),
  SKYBOX(Syntax.TEXT),
  FILE(Syntax.TEXT),
  SEQUENCE(Sequence.SYNTAX),
  /** A value with members of its own. A schema gives the record's name in place of this word. */
  RECORD(Syntax.TEXT),
  /** Used only in Irrlicht scenes. A schema cannot name this type. */
  ARGB(new ArgbSyntax());

  @SuppressWarnings("ImmutableEnumChecker") // A syntax has no state.
  private final Syntax syntax;

  ValueType(Syntax syntax) {
    this.syntax = syntax;
  }

  public Syntax syntax() {
    return syntax;
  }

  /** The type's name in a schema. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static List<String> words() {
    return ofSchemas().map(ValueType::word).toList();
  }

  private static Stream<ValueType> ofSchemas() {
    return Arrays.stream(values()).filter(type -> type != ARGB && type != RECORD);
  }

  public static @Nullable ValueType named(String word) {
    return ofSchemas().filter(type -> type.word().equals(word)).findAny().orElse(null);
  }

  /** Whether a value is the path of a file. */
  public boolean isAsset() {
    return this == MESH || this == IMAGE || this == SKYBOX || this == FILE;
  }

  /** Whether a formula can give a value of this type. */
  public boolean isDerivable() {
    return isNumber() || this == BOOL || this == STRING || this == ENUM;
  }

  public boolean isNumber() {
    return this == INT || this == FLOAT;
  }
}
