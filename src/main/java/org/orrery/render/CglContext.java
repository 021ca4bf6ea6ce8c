package org.orrery.render;

import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;

/** A context on macOS, where GLFW would need the first thread, which JavaFX owns. */
final class CglContext implements GlContext {
  private final long context;

  private CglContext(long context) {
    this.context = context;
  }

  static GlContext open() throws RenderException {
    GlContexts.bind(null);
    // Asking for 3.2 gives the newest core profile that the machine has.
    int[] wanted = {CGL.kCGLPFAOpenGLProfile, CGL.kCGLOGLPVersion_3_2_Core, 0};
    PointerBuffer format = PointerBuffer.allocateDirect(1);
    if (CGL.CGLChoosePixelFormat(wanted, format, new int[1]) != 0 || format.get(0) == 0) {
      throw new RenderException("macOS offers no core profile");
    }
    PointerBuffer context = PointerBuffer.allocateDirect(1);
    int error = CGL.CGLCreateContext(format.get(0), 0, context);
    CGL.CGLDestroyPixelFormat(format.get(0));
    if (error != 0 || CGL.CGLSetCurrentContext(context.get(0)) != 0) {
      throw new RenderException("macOS refused the context");
    }
    return new CglContext(context.get(0));
  }

  @Override
  public void close() {
    CGL.CGLSetCurrentContext(0);
    CGL.CGLDestroyContext(context);
  }
}
