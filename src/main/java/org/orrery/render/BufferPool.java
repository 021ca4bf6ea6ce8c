package org.orrery.render;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/** A few spare pixel buffers of the size last drawn. Thread-safe. */
final class BufferPool {
  private static final int MAX_SPARE = 3;

  private final Deque<ByteBuffer> spare = new ArrayDeque<>();

  synchronized ByteBuffer take(int bytes) {
    spare.removeIf(buffer -> buffer.capacity() != bytes);
    return spare.isEmpty() ? ByteBuffer.allocateDirect(bytes) : spare.remove().clear();
  }

  synchronized void give(ByteBuffer buffer) {
    if (spare.size() < MAX_SPARE) {
      spare.add(buffer);
    }
  }
}
