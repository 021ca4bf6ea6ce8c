package org.orrery.xml;

/** Says where and why some bytes or text cannot become a tree. */
public final class XmlException extends Exception {
  /** The sort of fault. */
  public enum Kind {
    SYNTAX,
    OVER_LIMIT,
    MERGE_CONFLICT
  }

  private final Kind kind;
  private final Position position;
  private final String reason;

  public XmlException(Kind kind, Position position, String reason) {
    super(reason);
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
}
