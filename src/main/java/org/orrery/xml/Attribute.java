package org.orrery.xml;

/**
 * An attribute as written.
 *
 * @param lead the blanks before the name
 * @param assignment the equals sign with any blanks around it
 * @param quote the quotation mark, or nothing for an unquoted value
 * @param raw the value with its references unexpanded
 */
public record Attribute(String lead, String name, String assignment, String quote, String raw) {
  /** The value as a parser reports it. */
  public String value() {
    return Escapes.decodeAttribute(raw);
  }

  public Attribute named(String other) {
    return new Attribute(lead, other, assignment, quote, raw);
  }

  /** The same attribute with other blanks before it. */
  public Attribute after(String blanks) {
    return new Attribute(blanks, name, assignment, quote, raw);
  }

  /** The value without what wrapping it over lines has added. */
  public String unwrapped() {
    boolean wrapped = raw.indexOf('\n') >= 0 || raw.indexOf('\r') >= 0;
    return wrapped
        ? Escapes.decodeAttribute(
            Escapes.strip(raw).replaceAll("(?<![ \\t])[ \\t]*+[\\r\\n]\\s*+", " "))
        : value();
  }

  /** The same attribute in the same style with another value. It gains quotes if it needs them. */
  public Attribute withValue(String value, ValueEscaper escaper) {
    boolean bare = quote.isEmpty() && value.matches("[\\w.+-]+");
    String mark = quote.isEmpty() && !bare ? "\"" : quote;
    return new Attribute(lead, name, assignment, mark, escaper.attribute(value, mark, raw));
  }
}
