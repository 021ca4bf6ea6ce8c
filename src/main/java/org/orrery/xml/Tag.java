package org.orrery.xml;

/**
 * How an element's tags are written, its attributes aside.
 *
 * @param startSpace the blanks before the start tag's closing bracket
 * @param endSpace the blanks before the end tag's
 * @param selfClosing whether it is written {@code <name/>} while it is empty
 */
public record Tag(String name, String startSpace, String endSpace, boolean selfClosing) {
  public Tag named(String other) {
    return new Tag(other, startSpace, endSpace, selfClosing);
  }
}
