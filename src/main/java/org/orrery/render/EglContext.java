package org.orrery.render;

import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** A context from EGL's surfaceless platform, which needs no display. */
final class EglContext implements GlContext {
  private static final int PLATFORM_SURFACELESS = 0x31DD;

  private static boolean loaded;

  private final long display;
  private final long context;

  private EglContext(long display, long context) {
    this.display = display;
    this.context = context;
  }

  static GlContext open() throws RenderException {
    load();
    long getDisplay = EGL.getCapabilities().eglGetPlatformDisplay;
    if (getDisplay == 0) {
      throw new RenderException("EGL is older than 1.5");
    }
    // LWJGL's own binding refuses the null native display that this platform requires.
    long display = JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay);
    if (display == 0 || !EGL10.eglInitialize(display, new int[1], new int[1])) {
      throw new RenderException("EGL found no driver");
    }
    EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
    int[] wanted = {
      EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT,
      EGL12.EGL_RENDERABLE_TYPE, EGL14.EGL_OPENGL_BIT,
      EGL10.EGL_NONE
    };
    int[] version = {
      EGL15.EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL15.EGL_CONTEXT_MINOR_VERSION,
      3,
      EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      EGL10.EGL_NONE
    };
    PointerBuffer config = PointerBuffer.allocateDirect(1);
    int[] found = new int[1];
    if (!EGL10.eglChooseConfig(display, wanted, config, found) || found[0] == 0) {
      throw new RenderException("EGL offers no desktop OpenGL");
    }
    long context = EGL10.eglCreateContext(display, config.get(0), 0, version);
    if (context == 0 || !EGL10.eglMakeCurrent(display, 0, 0, context)) {
      throw new RenderException("EGL offers no OpenGL 3.3");
    }
    GlContexts.bind(EGL.getFunctionProvider());
    return new EglContext(display, context);
  }

  /**
   * Loads the system's EGL library directly. LWJGL's own loader asks for the library's path
   * afterwards, which takes the dynamic linker's two locks in the wrong order. That deadlocks the
   * process if another thread is loading a library, as JavaFX does at start-up.
   */
  private static void load() {
    Configuration.EGL_EXPLICIT_INIT.set(true);
    if (!loaded) {
      SharedLibrary library = APIUtil.apiCreateLibrary("libEGL.so.1");
      long lookUp = APIUtil.apiGetFunctionAddress(library, "eglGetProcAddress");
      EGL.create(
          (FunctionProvider)
              name -> {
                long address = library.getFunctionAddress(name);
                return address != 0 ? address : JNI.callPP(MemoryUtil.memAddress(name), lookUp);
              });
      loaded = true;
    }
  }

  /** Leaves the display initialised, as every context of the process shares it. */
  @Override
  public void close() {
    EGL10.eglMakeCurrent(display, 0, 0, 0);
    EGL10.eglDestroyContext(display, context);
    EGL12.eglReleaseThread();
  }
}
