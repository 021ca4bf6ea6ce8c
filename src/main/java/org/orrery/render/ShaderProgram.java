package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/** A linked vertex and fragment shader. Setting a uniform that the program lacks does nothing. */
final class ShaderProgram {
  private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

  private final int id = glCreateProgram();
  private final Map<String, Integer> locations = new HashMap<>();

  /** Links name.vert and name.frag, each after the given definitions and the shared .glsl files. */
  ShaderProgram(String name, List<String> defines, boolean logDepth) {
    StringBuilder header = new StringBuilder("#version 330 core\n");
    defines.forEach(define -> header.append("#define ").append(define).append('\n'));
    header.append(logDepth ? "#define DEEP\n" : "").append(source("view.glsl"));
    attach(GL_VERTEX_SHADER, header + source("instance.glsl") + source(name + ".vert"));
    attach(GL_FRAGMENT_SHADER, header + source("depth.glsl") + source(name + ".frag"));
    glLinkProgram(id);
    if (glGetProgrami(id, GL_LINK_STATUS) == 0) {
      throw new IllegalStateException("shader " + name + ": " + glGetProgramInfoLog(id));
    }
    use();
    for (TextureUnit unit : TextureUnit.values()) {
      setInt(unit.sampler, unit.number);
    }
  }

  /** One byte of a packed colour, from 0 to 1. */
  static float channel(int packed, int shift) {
    return ((packed >>> shift) & 255) / 255f;
  }

  void use() {
    glUseProgram(id);
  }

  void setInt(String name, int value) {
    glUniform1i(location(name), value);
  }

  void set(String name, double value) {
    glUniform1f(location(name), (float) value);
  }

  void set(String name, double x, double y) {
    glUniform2f(location(name), (float) x, (float) y);
  }

  void set(String name, Vector3dc value) {
    glUniform3f(location(name), (float) value.x(), (float) value.y(), (float) value.z());
  }

  void set(String name, Vector3dc value, double w) {
    glUniform4f(location(name), (float) value.x(), (float) value.y(), (float) value.z(), (float) w);
  }

  void set(String name, Matrix4dc value) {
    glUniformMatrix4fv(location(name), false, value.get(new float[16]));
  }

  void setColour(String name, int argb) {
    glUniform4f(
        location(name), channel(argb, 16), channel(argb, 8), channel(argb, 0), channel(argb, 24));
  }

  private int location(String name) {
    return locations.computeIfAbsent(name, key -> glGetUniformLocation(id, key));
  }

  private void attach(int type, String source) {
    int shader = glCreateShader(type);
    glShaderSource(shader, source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == 0) {
      throw new IllegalStateException("shader: " + glGetShaderInfoLog(shader));
    }
    glAttachShader(id, shader);
    glDeleteShader(shader);
  }

  /** Reads a shader with the files that it includes. */
  private static String source(String file) {
    try (InputStream in = ShaderProgram.class.getResourceAsStream("/org/orrery/shaders/" + file)) {
      String text =
          new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
      return INCLUDE
          .matcher(text)
          .replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
