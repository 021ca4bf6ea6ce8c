package org.orrery.xml;

import org.jspecify.annotations.Nullable;

/** A construct that the game's parser rejects, or reads differently from Orrery. */
public enum Misreading {
  BARE_AMPERSAND(Quirk.BARE_AMPERSAND, "drops the '&', or refuses the file"),
  LESS_THAN_IN_TEXT(Quirk.BARE_LESS_THAN, "takes it for the start of a tag"),
  TEXT_BEFORE_ELEMENT(Quirk.TOP_LEVEL_TEXT, "stops there, and misses every element after it"),
  UNQUOTED_VALUE(Quirk.UNQUOTED_VALUE, "reads another value there, or refuses the file"),
  CONTROL_CHARACTER(Quirk.CONTROL_CHARACTER, "reads it as a space, or as the end of the file"),
  WIDE_ENCODING("UTF-16 or UTF-32 as its encoding", "refuses the file"),
  MISSING_MARK("UTF-16 or UTF-32 without a byte-order mark", "finds nothing in the file"),
  NAME_START("a name that starts with a digit or ':'", "cannot read the file past it"),
  NESTED_MARKUP(
      "a '>' inside a DOCTYPE or a processing instruction",
      "ends it there, and misses every element after it"),
  INTERRUPTED_VALUE(
      "a value that a comment or a CDATA section precedes or splits",
      "gives only the first piece as the element's text"),
  TRUNCATED_REFERENCE(
      "a character reference beyond ASCII, but does not declare UTF-8",
      "keeps only the lowest byte of its number"),
  FALSE_UTF_8(
      "8-bit text, under a declaration that implies UTF-8",
      "takes what follows as part of the character, and so misreads or refuses the file"),
  CONDENSED_BLANKS("a line break or a run of blanks inside a text", "reads it as one space"),
  LITERAL_REFERENCE(
      "a numeric character reference", "knows none, and keeps the '&#' and the digits as text"),
  LOST_LAST_CHARACTER(
      "a value with just one character after its last escaped '&', '<' or quote",
      "drops that character"),
  UNBALANCED_COMMENT(
      "a comment whose '<' and '>' do not pair up", "ends the comment at another place"),
  MISSING_END_TAG(
      "a node or a list that is self-closed, or has a blank in its end tag",
      "sees no end to it, and takes what follows as its content");

  private final @Nullable Quirk quirk;
  private final String description;
  private final String effect;

  Misreading(Quirk quirk, String effect) {
    this.quirk = quirk;
    this.description = quirk.description();
    this.effect = effect;
  }

  Misreading(String description, String effect) {
    this.quirk = null;
    this.description = description;
    this.effect = effect;
  }

  /**
   * The departure from strict XML that causes this misreading, or null if the cause is something
   * else.
   */
  public @Nullable Quirk quirk() {
    return quirk;
  }

  /** A phrase for the construct, such as "a control character". */
  public String description() {
    return description;
  }

  /** A sentence that says what the parser does with the construct. */
  public String effect(GameParser parser) {
    return parser.title() + " " + effect + ".";
  }
}
