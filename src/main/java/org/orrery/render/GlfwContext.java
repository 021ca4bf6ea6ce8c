package org.orrery.render;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Platform;

/** The context of a hidden GLFW window. */
final class GlfwContext implements GlContext {
  private final long window;

  private GlfwContext(long window) {
    this.window = window;
  }

  static synchronized GlContext open() throws RenderException {
    if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
      // Merely trying Wayland where there is none prints an error.
      GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
    }
    if (!GLFW.glfwInit()) {
      throw new RenderException("there is no display");
    }
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
    long window = GLFW.glfwCreateWindow(1, 1, "Orrery", 0, 0);
    if (window == 0) {
      throw new RenderException("the display's driver refused it");
    }
    GLFW.glfwMakeContextCurrent(window);
    GlContexts.bind(GLFW::glfwGetProcAddress);
    return new GlfwContext(window);
  }

  @Override
  public void close() {
    synchronized (GlfwContext.class) {
      GLFW.glfwMakeContextCurrent(0);
      GLFW.glfwDestroyWindow(window);
    }
  }
}
