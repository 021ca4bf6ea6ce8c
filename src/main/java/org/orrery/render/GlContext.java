package org.orrery.render;

/** An OpenGL 3.3 core context with no window to show, current on the thread that opened it. */
interface GlContext extends AutoCloseable {
  @Override
  void close();
}
