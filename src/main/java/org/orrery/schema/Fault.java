package org.orrery.schema;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/**
 * An error in a schema, a profile or the settings, with the element and attribute that contain it.
 *
 * @param wanted describes a valid value, if the fault is a bad value of a known type
 */
public record Fault(
    Element element, String attribute, Kind kind, String message, @Nullable MemberDef wanted) {
  public Fault(Element element, String attribute, Kind kind, String message) {
    this(element, attribute, kind, message, null);
  }

  static Fault notA(ValueType type, Element element, String attribute, String message) {
    MemberDef wanted = MemberDef.plain(attribute, type, "", Set.of());
    return new Fault(element, attribute, Kind.BAD_VALUE, message, wanted);
  }

  static Fault notAType(Element element, String attribute, String message) {
    MemberDef wanted =
        MemberDef.plain(attribute, ValueType.ENUM, "", Set.of()).withChoices(ValueType.words());
    return new Fault(element, attribute, Kind.BAD_VALUE, message, wanted);
  }

  /** The sort of fault. */
  public enum Kind {
    BAD_VALUE,
    MISSING_VALUE,
    UNKNOWN_CLASS,
    EXTENDS_CYCLE,
    OVER_LIMIT,
    BAD_LAYER
  }
}
