package org.orrery.schema;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Syntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;

/**
 * The declaration of one member of a class, component or record.
 *
 * @param defaultValue the schema's default, or null if the schema gives none
 * @param defaultFrom the member whose value this member starts at, or an empty string
 * @param choices the values of an enum
 * @param targetClass the class that a reference must point to, the name of a record, or an empty
 *     string
 * @param defaultItems the schema's {@code default} elements, which are a list's or a record's
 *     default
 * @param formula the expression that gives a derived member's value, or an empty string
 * @param hint how the editor draws the member, or null if it does not
 */
public record MemberDef(
    String name,
    ValueType type,
    Set<Flag> flags,
    @Nullable String defaultValue,
    String defaultFrom,
    double min,
    double max,
    List<String> choices,
    String targetClass,
    String doc,
    List<Element> defaultItems,
    String formula,
    @Nullable Hint hint) {

  /** The yes-or-no properties of a member. */
  public enum Flag {
    MUTABLE,
    LIST,
    REQUIRED,
    /** A reference that must point to one of the holder's own descendants. */
    OWN,
    /**
     * No schema declares the member. Its type is inferred, and only chooses an editor; it rejects
     * no value.
     */
    UNDECLARED,
    /** The member is seldom changed, so the sheet folds it away. */
    MINOR,
    /** The text is a condition on an action that the entity hears. */
    CONDITION
  }

  /** A member with no default and no limits. */
  public static MemberDef plain(String name, ValueType type, String doc, Set<Flag> flags) {
    double infinity = Double.POSITIVE_INFINITY;
    return new MemberDef(
        name, type, flags, null, "", -infinity, infinity, List.of(), "", doc, List.of(), "", null);
  }

  public MemberDef withChoices(List<String> values) {
    return new MemberDef(
        name,
        type,
        flags,
        defaultValue,
        defaultFrom,
        min,
        max,
        values,
        targetClass,
        doc,
        defaultItems,
        formula,
        hint);
  }

  public MemberDef withDefault(String value) {
    return new MemberDef(
        name,
        type,
        flags,
        value,
        defaultFrom,
        min,
        max,
        choices,
        targetClass,
        doc,
        defaultItems,
        formula,
        hint);
  }

  public MemberDef asMutable() {
    return withMutable(true);
  }

  public MemberDef withMutable(boolean mutable) {
    if (mutable == isMutable()) {
      return this;
    }
    Set<Flag> more = EnumSet.of(Flag.MUTABLE);
    more.addAll(flags);
    more.removeIf(flag -> flag == Flag.MUTABLE && !mutable);
    return new MemberDef(
        name,
        type,
        more,
        defaultValue,
        defaultFrom,
        min,
        max,
        choices,
        targetClass,
        doc,
        defaultItems,
        formula,
        hint);
  }

  public boolean isRecord() {
    return type == ValueType.RECORD;
  }

  /** The type's name in a schema. */
  public String typeWord() {
    return isRecord() ? targetClass : type.word();
  }

  public boolean isMutable() {
    return flags.contains(Flag.MUTABLE);
  }

  public boolean isList() {
    return flags.contains(Flag.LIST);
  }

  public boolean isDerived() {
    return !formula.isEmpty();
  }

  public boolean isCondition() {
    return flags.contains(Flag.CONDITION);
  }

  public boolean isRequired() {
    return flags.contains(Flag.REQUIRED);
  }

  public boolean isDeclared() {
    return !flags.contains(Flag.UNDECLARED);
  }

  /** Whether every value of another member is also valid for this member's type. */
  public boolean canStartAt(MemberDef other) {
    return type == other.type
        || type == ValueType.STRING
        || (type == ValueType.FLOAT && other.type == ValueType.INT);
  }

  /** The member's values when no file writes it. */
  public List<String> defaults() {
    if (defaultValue != null) {
      return List.of(defaultValue);
    }
    return isList() || isRecord() || isRequired() || isDerived() || !isDeclared()
        ? List.of()
        : List.of(firstValue());
  }

  /** A valid value to start from. */
  public String firstValue() {
    if (defaultValue != null) {
      return defaultValue;
    }
    if (type == ValueType.ENUM && !choices.isEmpty()) {
      return choices.get(0);
    }
    String zero = type.syntax().zero();
    return min > 0 || max < 0 ? zero.replace("0", Numbers.format(min > 0 ? min : max, 9)) : zero;
  }

  /** Describes the expected value if the text is not of this member's type, or returns null. */
  public @Nullable String expected(String text) {
    if (!isDeclared()) {
      return null;
    }
    if (type == ValueType.ENUM && !choices.contains(text)) {
      return "one of " + String.join(", ", choices);
    }
    return type.syntax().expected(text);
  }

  /** Like {@link Syntax#rangeExceeded}. An inferred type has no range. */
  public @Nullable String rangeExceeded(String text) {
    return isDeclared() ? type.syntax().rangeExceeded(text) : null;
  }

  /**
   * Formats a value from a tick box, a colour picker or an axis field with the brackets, commas or
   * letter case of the old value.
   */
  public String inFormOf(String old, String value) {
    Syntax syntax = type.syntax();
    if (syntax.expected(value) != null) {
      return value;
    }
    String bare = VectorSyntax.unbracketed(old);
    String formatted = syntax.inFormOf(bare, value);
    return bare.equals(old) || VectorSyntax.split(formatted).size() < 2
        ? formatted
        : "(" + (formatted.contains(",") ? formatted : formatted.replaceAll("\\s+", ",")) + ")";
  }

  /** The limit that a text of the right type violates, such as "at most 500", or null. */
  public @Nullable String limitBroken(String text) {
    if (Double.isInfinite(min) && Double.isInfinite(max)) {
      return null;
    }
    for (String number : type.syntax().numbers(text)) {
      double value = Numbers.parse(number, Double.NaN);
      if (value < min) {
        return "at least " + Numbers.format(min, 9);
      }
      if (value > max) {
        return "at most " + Numbers.format(max, 9);
      }
    }
    return null;
  }
}
