package org.orrery.rules;

import java.util.Locale;

/** The rule codes. Their words are a contract: add to them, but never rename one. */
public enum Code {
  XML_SYNTAX(Severity.ERROR),
  DUPLICATE_ATTRIBUTE(Severity.ERROR),
  OVER_LIMIT(Severity.ERROR),
  MERGE_CONFLICT(Severity.ERROR),
  LOOSE_XML(Severity.NOTE),
  DUPLICATE_TYPE(Severity.ERROR),
  UNKNOWN_TYPE(Severity.ERROR),
  EXTENDS_CYCLE(Severity.ERROR),
  DUPLICATE_COMPONENT(Severity.ERROR),
  UNKNOWN_CLASS(Severity.WARNING),
  UNKNOWN_MEMBER(Severity.WARNING),
  DUPLICATE_ID(Severity.ERROR),
  MISSING_ID(Severity.ERROR),
  BROKEN_REFERENCE(Severity.ERROR),
  AMBIGUOUS_REFERENCE(Severity.ERROR),
  CONSTANT_IN_SAVE(Severity.ERROR),
  CHILD_NOT_ALLOWED(Severity.ERROR),
  UNKNOWN_WORLD(Severity.ERROR),
  DUPLICATE_WORLD(Severity.ERROR),
  CLASS_MISMATCH(Severity.WARNING),
  CROSS_WORLD_REFERENCE(Severity.WARNING),
  REFERENCE_FORM(Severity.WARNING),
  TRANSIENT_IN_HIERARCHY(Severity.WARNING),
  BAD_VALUE(Severity.ERROR),
  OUT_OF_RANGE(Severity.ERROR),
  MISSING_MEMBER(Severity.ERROR),
  MISSING_ASSET(Severity.ERROR),
  BAD_ASSET(Severity.ERROR),
  BAD_SEQUENCE(Severity.ERROR),
  ASSET_CASE(Severity.WARNING),
  ASSET_MOVED(Severity.WARNING),
  UNSUPPORTED_FORMAT(Severity.WARNING);

  private final Severity severity;

  Code(Severity severity) {
    this.severity = severity;
  }

  public Severity severity() {
    return severity;
  }

  /** The code as reports spell it, such as {@code duplicate-type}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
