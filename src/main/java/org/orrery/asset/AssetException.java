package org.orrery.asset;

/** A file that cannot be decoded. The message is a short clause that a designer can read. */
public final class AssetException extends Exception {
  private final Failure kind;
  private final String reason;

  public AssetException(Failure kind, String reason) {
    super(reason);
    this.kind = kind;
    this.reason = reason;
  }

  public Failure kind() {
    return kind;
  }

  public String reason() {
    return reason;
  }
}
