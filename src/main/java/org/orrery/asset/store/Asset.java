package org.orrery.asset.store;

import org.orrery.asset.FailureKind;

/** The state of a file's decoding. */
public sealed interface Asset<T> {
  /** Still being decoded. */
  record Loading<T>() implements Asset<T> {}

  /** Decoded. */
  record Ready<T>(T data) implements Asset<T> {}

  /** Decoding failed. The reason is a short clause such as "the image is damaged". */
  record Failed<T>(FailureKind kind, String reason) implements Asset<T> {}
}
