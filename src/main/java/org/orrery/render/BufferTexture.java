package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexBuffer;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4fc;
import org.orrery.asset.mesh.Pose;

/** Rows of four floats that a shader reads from a buffer texture. */
final class BufferTexture {
  private final int texture = glGenTextures();
  private final int buffer;
  private final TextureUnit unit;

  BufferTexture(FloatBuffer rows, TextureUnit unit) {
    this.unit = unit;
    buffer = Geometry.buffer(rows);
    bind();
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
  }

  /** Uploads a pose in the layout that surface.vert reads. */
  static BufferTexture of(Pose pose) {
    FloatBuffer rows = FloatBuffer.allocate(4 * firstBlend(pose, pose.morphs().size()));
    for (Matrix4fc joint : pose.joints()) {
      for (int i = 0; i < 12; i++) {
        rows.put(joint.get(i % 4, i / 4));
      }
    }
    for (List<Pose.Blend> blends : pose.morphs()) {
      blends.forEach(blend -> rows.put(blend.target()).put(blend.weight()).put(0).put(0));
    }
    return new BufferTexture(rows.flip(), TextureUnit.POSE);
  }

  /** The row of a pose's table at which a morph's blends start. */
  static int firstBlend(Pose pose, int morph) {
    return 3 * pose.joints().size()
        + pose.morphs().stream().limit(morph).mapToInt(List::size).sum();
  }

  void bind() {
    unit.activate();
    glBindTexture(GL_TEXTURE_BUFFER, texture);
  }

  void delete() {
    glDeleteTextures(texture);
    glDeleteBuffers(buffer);
  }
}
