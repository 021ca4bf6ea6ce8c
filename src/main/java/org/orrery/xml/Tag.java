package org.orrery.xml;

/**
 * The name and formatting of an element's tags, without the attributes.
 *
 * @param startSpace the whitespace before the start tag's closing bracket
 * @param endSpace the whitespace before the end tag's closing bracket
 * @param selfClosing whether the element is written {@code <name/>} while it is empty
 */
public record Tag(String name, String startSpace, String endSpace, boolean selfClosing) {
  public Tag named(String other) {
    return new Tag(other, startSpace, endSpace, selfClosing);
  }
}
