package org.orrery.xml;

import org.jspecify.annotations.Nullable;

/** The position and reason at which bytes or text fail to parse. */
public final class XmlException extends Exception {
  /** The sort of fault. */
  public enum Kind {
    SYNTAX,
    /** The text is blank, or holds only text and comments. */
    NO_ELEMENT,
    OVER_LIMIT,
    MERGE_CONFLICT
  }

  private final Kind kind;
  private final Position position;
  private final String reason;
  private final transient @Nullable Repair repair;

  public XmlException(Kind kind, Position position, String reason) {
    this(kind, position, reason, null);
  }

  XmlException(Position position, String reason, @Nullable Repair repair) {
    this(Kind.SYNTAX, position, reason, repair);
  }

  private XmlException(Kind kind, Position position, String reason, @Nullable Repair repair) {
    super(reason);
    this.repair = repair;
    this.kind = kind;
    this.position = position;
    this.reason = reason;
  }

  public Kind kind() {
    return kind;
  }

  public Position position() {
    return position;
  }

  public String reason() {
    return reason;
  }

  /** The likely fix, or null if the text suggests none. */
  public @Nullable Repair repair() {
    return repair;
  }
}
