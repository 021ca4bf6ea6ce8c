package org.orrery.asset;

/** A file that cannot be decoded. The message is a short clause that a designer can read. */
public final class AssetException extends Exception {
  private final FailureKind kind;
  private final String reason;

  public AssetException(FailureKind kind, String reason) {
    super(reason);
    this.kind = kind;
    this.reason = reason;
  }

  public FailureKind kind() {
    return kind;
  }

  public String reason() {
    return reason;
  }
}
