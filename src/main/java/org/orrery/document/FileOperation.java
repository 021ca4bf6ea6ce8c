package org.orrery.document;

import java.nio.file.Path;
import java.util.function.Function;

/**
 * What a transaction did to a whole file.
 *
 * @param to the file's new path or its copy's; for a deletion, the same as {@code from}
 */
public record FileOperation(Kind kind, Path from, Path to) {
  /** What happened to the file. */
  public enum Kind {
    MOVE,
    COPY,
    DELETE
  }

  /** Such as "a.png -> b.png", with paths as the function formats them. */
  public String describe(Function<Path, String> shown) {
    return switch (kind) {
      case MOVE -> shown.apply(from) + " -> " + shown.apply(to);
      case COPY -> shown.apply(to) + " is a copy of " + shown.apply(from);
      case DELETE -> shown.apply(from) + " is deleted";
    };
  }
}
