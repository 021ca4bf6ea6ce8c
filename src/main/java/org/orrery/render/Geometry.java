package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.scene.Instances;

/** Indexed vertices in OpenGL, to be drawn once for each instance in a buffer. */
final class Geometry {
  /** Where the attributes of instance.glsl start. */
  private static final int FIRST_INSTANCE_ATTRIBUTE = 4;

  private static final int INSTANCE_ATTRIBUTES = Instances.STRIDE / 3;
  private static final int FIRST_BINDING_ATTRIBUTE = FIRST_INSTANCE_ATTRIBUTE + INSTANCE_ATTRIBUTES;
  private static final int SECOND_UV_ATTRIBUTE = 13;
  private static final int TANGENT_ATTRIBUTE = 14;

  private final int array = glGenVertexArrays();
  private final int mode;
  private final int count;
  private final int vertexBuffer;
  private final int indexBuffer = glGenBuffers();
  private final List<Integer> otherBuffers = new ArrayList<>();

  /**
   * Uploads the geometry. {@code attributes} gives the number of floats in each attribute of a
   * vertex.
   */
  Geometry(int mode, FloatBuffer vertices, IntBuffer indices, int... attributes) {
    this.mode = mode;
    this.count = indices.remaining();
    glBindVertexArray(array);
    vertexBuffer = buffer(vertices);
    describe(0, attributes);
    IntBuffer copy = MemoryUtil.memAllocInt(count).put(indices).flip();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, copy, GL_STATIC_DRAW);
    MemoryUtil.memFree(copy);
  }

  static Geometry of(MeshPart part) {
    Geometry geometry = new Geometry(GL_TRIANGLES, part.vertices(), part.indices(), 3, 3, 2, 4);
    VertexBinding binding = part.binding();
    if (binding != null) {
      geometry.add(
          binding.vertices(),
          FIRST_BINDING_ATTRIBUTE,
          3,
          3,
          VertexBinding.INFLUENCES,
          VertexBinding.INFLUENCES);
    }
    geometry.add(part.secondUvs(), SECOND_UV_ATTRIBUTE, 2);
    geometry.add(part.tangents(), TANGENT_ATTRIBUTE, 4);
    return geometry;
  }

  /** Geometry from points of three floats each, drawn in the given order. */
  static Geometry of(int mode, float... points) {
    IntBuffer order = IntBuffer.wrap(IntStream.range(0, points.length / 3).toArray());
    return new Geometry(mode, FloatBuffer.wrap(points), order, 3);
  }

  /** A square from -1 to 1 in X and Y. */
  static Geometry square() {
    return of(GL_TRIANGLE_STRIP, -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0);
  }

  /** Makes an array buffer, and leaves it bound. */
  static int buffer(FloatBuffer data) {
    int buffer = glGenBuffers();
    FloatBuffer copy = MemoryUtil.memAllocFloat(data.remaining()).put(data).flip();
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, copy, GL_STATIC_DRAW);
    MemoryUtil.memFree(copy);
    return buffer;
  }

  /** Draws once, for a shader that takes no instance. */
  void draw() {
    glBindVertexArray(array);
    glDrawElements(mode, count, GL_UNSIGNED_INT, 0);
  }

  void draw(int instanceBuffer, int first, int instances) {
    if (instances == 0) {
      return;
    }
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    int stride = Float.BYTES * Instances.STRIDE;
    for (int i = 0; i < INSTANCE_ATTRIBUTES; i++) {
      int attribute = FIRST_INSTANCE_ATTRIBUTE + i;
      long offset = (long) first * stride + 3L * Float.BYTES * i;
      glEnableVertexAttribArray(attribute);
      glVertexAttribDivisor(attribute, 1);
      glVertexAttribPointer(attribute, 3, GL_FLOAT, false, stride, offset);
    }
    glDrawElementsInstanced(mode, count, GL_UNSIGNED_INT, 0, instances);
  }

  private void add(@Nullable FloatBuffer data, int first, int... attributes) {
    if (data != null) {
      otherBuffers.add(buffer(data));
      describe(first, attributes);
    }
  }

  private static void describe(int first, int... attributes) {
    int stride = Float.BYTES * IntStream.of(attributes).sum();
    long offset = 0;
    for (int i = 0; i < attributes.length; i++) {
      glEnableVertexAttribArray(first + i);
      glVertexAttribPointer(first + i, attributes[i], GL_FLOAT, false, stride, offset);
      offset += (long) Float.BYTES * attributes[i];
    }
  }

  void delete() {
    glDeleteVertexArrays(array);
    glDeleteBuffers(vertexBuffer);
    glDeleteBuffers(indexBuffer);
    otherBuffers.forEach(buffer -> glDeleteBuffers(buffer));
  }
}
