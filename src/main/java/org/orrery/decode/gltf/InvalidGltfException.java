package org.orrery.decode.gltf;

/** A glTF file breaks the specification. The message says where and how. */
final class InvalidGltfException extends RuntimeException {
  InvalidGltfException(String message) {
    super(message);
  }
}
