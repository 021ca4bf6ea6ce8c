package org.orrery.edit.prefab;

import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/**
 * One change to a definition's XML, which a patch can make.
 *
 * @param target the element that is changed, in the definition as earlier patches left it
 * @param content the element that is added, or that replaces the target
 * @param name the attribute that is set or removed
 */
public record XmlChange(
    Kind kind, Element target, @Nullable Element content, String name, String value) {
  /** What happens to the target. */
  public enum Kind {
    ADD,
    REPLACE,
    REMOVE,
    SET_ATTRIBUTE,
    REMOVE_ATTRIBUTE
  }

  static XmlChange of(Kind kind, Element target, @Nullable Element content) {
    return new XmlChange(kind, target, content, "", "");
  }
}
