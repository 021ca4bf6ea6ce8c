package org.orrery.profile;

import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Where a value is written: in an attribute of an element or, if that is null, in its text. */
public record Site(Element element, @Nullable String attribute) {
  public String value() {
    return attribute == null ? Escapes.strip(element.text()) : element.strippedAttribute(attribute);
  }
}
