package org.orrery.render;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Platform;

/**
 * The context of a hidden GLFW window. One thread makes all these windows and takes their messages,
 * because on Windows a program that sends a message to every window waits for each to answer.
 */
final class GlfwContext implements GlContext {
  private static final long POLL_MILLIS = 100;
  private static final ScheduledExecutorService WINDOW_THREAD =
      Executors.newSingleThreadScheduledExecutor(
          work -> {
            Thread thread = new Thread(work, "orrery-glfw");
            thread.setDaemon(true);
            return thread;
          });

  private static boolean started;

  private final long window;

  private GlfwContext(long window) {
    this.window = window;
  }

  static GlContext open() throws RenderException {
    if (!CompletableFuture.supplyAsync(GlfwContext::start, WINDOW_THREAD).join()) {
      throw new RenderException("there is no display");
    }
    long window = CompletableFuture.supplyAsync(GlfwContext::createWindow, WINDOW_THREAD).join();
    if (window == 0) {
      throw new RenderException("the display's driver refused it");
    }
    GLFW.glfwMakeContextCurrent(window);
    GlContexts.bind(GLFW::glfwGetProcAddress);
    return new GlfwContext(window);
  }

  /** Starts GLFW and the polling, unless they have started. Returns whether they run. */
  @SuppressWarnings("FutureReturnValueIgnored") // The polling ends with the process.
  private static boolean start() {
    if (started) {
      return true;
    }
    if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
      // Merely trying Wayland where there is none prints an error.
      GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
    }
    started = GLFW.glfwInit();
    if (started) {
      WINDOW_THREAD.scheduleWithFixedDelay(
          GLFW::glfwPollEvents, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }
    return started;
  }

  private static long createWindow() {
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
    return GLFW.glfwCreateWindow(1, 1, "Orrery", 0, 0);
  }

  @Override
  public void close() {
    GLFW.glfwMakeContextCurrent(0);
    CompletableFuture.runAsync(() -> GLFW.glfwDestroyWindow(window), WINDOW_THREAD).join();
  }
}
