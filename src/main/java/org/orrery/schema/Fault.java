package org.orrery.schema;

import org.orrery.xml.Element;

/** Something wrong in a schema or in the settings, at the element and attribute that hold it. */
public record Fault(Element element, String attribute, Kind kind, String message) {
  /** The sort of fault. */
  public enum Kind {
    BAD_VALUE,
    MISSING_VALUE,
    UNKNOWN_CLASS,
    EXTENDS_CYCLE
  }
}
