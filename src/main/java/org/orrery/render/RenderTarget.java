package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.ByteBuffer;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;

/** A framebuffer with colour and depth, sized on demand. */
final class RenderTarget {
  /** Beyond this many pixels, several samples for each would take gigabytes. */
  private static final long MAX_MULTISAMPLED = 4096 * 4096;

  private final int samples;
  private final int framebuffer = glGenFramebuffers();
  private final int colour = glGenRenderbuffers();
  private final int depth = glGenRenderbuffers();
  private int width;
  private int height;
  private int format;
  private boolean complete;

  RenderTarget(int samples) {
    this.samples = samples;
  }

  /** Binds this target for drawing. Returns false if it cannot be allocated at this size. */
  boolean bind(FrameOptions options) {
    int newWidth = options.width();
    int newHeight = options.height();
    int newFormat = blendsLinearly(options) ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    if (samples > 0 && (long) newWidth * newHeight > MAX_MULTISAMPLED) {
      return false;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (newWidth != width || newHeight != height || newFormat != format) {
      format = newFormat;
      width = newWidth;
      height = newHeight;
      attach(colour, format, GL_COLOR_ATTACHMENT0);
      attach(depth, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
      complete =
          glGetError() != GL_OUT_OF_MEMORY
              && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    }
    glViewport(0, 0, width, height);
    return complete;
  }

  /**
   * Whether colours are mixed as light while GL_FRAMEBUFFER_SRGB is on, and not as they are stored.
   */
  static boolean blendsLinearly(FrameOptions options) {
    return options.shading() == Shading.PBR;
  }

  void resolveInto(RenderTarget other) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }

  void read(ByteBuffer bgra) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, bgra);
  }

  private void attach(int renderbuffer, int storage, int attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
  }
}
