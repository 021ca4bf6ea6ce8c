package org.orrery.xml;

/**
 * An attribute exactly as it is written in the file.
 *
 * @param lead the whitespace before the name
 * @param assignment the equals sign with any whitespace around it
 * @param quote the quotation mark, or an empty string for an unquoted value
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

  /** Returns a copy with different whitespace before the name. */
  public Attribute withLead(String blanks) {
    return new Attribute(blanks, name, assignment, quote, raw);
  }

  /** The value, with each line break and its indentation collapsed to one space. */
  public String unwrapped() {
    boolean wrapped = raw.indexOf('\n') >= 0 || raw.indexOf('\r') >= 0;
    return wrapped
        ? Escapes.decodeAttribute(
            Escapes.strip(raw).replaceAll("(?<![ \\t])[ \\t]*+[\\r\\n]\\s*+", " "))
        : value();
  }

  /** Returns a copy in the same style with another value. Adds quotes if the value needs them. */
  public Attribute withValue(String value, ValueEscaper escaper) {
    boolean bare = quote.isEmpty() && value.matches("[\\w.+-]+");
    String mark = quote.isEmpty() && !bare ? "\"" : quote;
    return new Attribute(lead, name, assignment, mark, escaper.attribute(value, mark, raw));
  }
}
