package org.orrery.render;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.Platform;

/** Opens the kind of context that suits the operating system. */
final class GlContexts {
  private interface Opener {
    GlContext open() throws RenderException;
  }

  private GlContexts() {}

  /** Synchronized, because LWJGL's function provider and GLFW are global to the process. */
  static synchronized GlContext open() throws RenderException {
    // Silences LWJGL, which would print a message for each library that it fails to find.
    Configuration.DEBUG_STREAM.set(
        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    Configuration.OPENGL_EXPLICIT_INIT.set(true);
    Platform platform = Platform.get();
    List<Opener> openers =
        switch (platform) {
          case MACOSX -> List.of(CglContext::open);
          case WINDOWS -> List.of(GlfwContext::open);
          default -> List.of(EglContext::open, GlfwContext::open);
        };
    List<String> failures = new ArrayList<>();
    for (Opener opener : openers) {
      try {
        return checked(opener.open());
      } catch (RenderException e) {
        failures.add(e.reason());
      } catch (LinkageError | RuntimeException e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        failures.add(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
      }
    }
    throw new RenderException(
        "The 3D view needs OpenGL 3.3, which this computer does not offer. "
            + (platform == Platform.LINUX
                ? "Install a graphics driver or Mesa (on Debian, libegl1 and libgl1-mesa-dri)."
                : "Update the graphics driver.")
            + " ("
            + String.join("; ", failures)
            + ")");
  }

  /**
   * Makes LWJGL load OpenGL's functions from the provider, or from the system's library if the
   * provider is null.
   */
  static void bind(@Nullable FunctionProvider provider) {
    if (GL.getFunctionProvider() != null) {
      return;
    }
    if (provider == null) {
      GL.create();
    } else {
      GL.create(provider);
    }
  }

  private static GlContext checked(GlContext context) throws RenderException {
    boolean usable = false;
    try {
      usable = GL.createCapabilities().OpenGL33;
    } finally {
      if (!usable) {
        context.close();
      }
    }
    if (!usable) {
      throw new RenderException("the driver's OpenGL is older");
    }
    return context;
  }
}
