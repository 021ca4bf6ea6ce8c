package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.List;
import org.orrery.scene.FrameOptions;

/**
 * Finds how much of the sky is hidden from each pixel by the other opaque surfaces in the picture.
 */
final class OcclusionPass {
  /** Beyond this many pixels, the pass would take gigabytes. */
  private static final long MAX_PIXELS = 4096 * 4096;

  private final ShaderVariants programs;
  private final Geometry screen = Geometry.square();
  private final int occluders = glGenFramebuffers();
  private final int results = glGenFramebuffers();
  private final int depth = texture(TextureUnit.OCCLUDER_DEPTH);
  private final int normals = texture(TextureUnit.OCCLUDER_NORMALS);
  private final int shares = texture(TextureUnit.SKY_OCCLUSION);
  private int width;
  private int height;

  OcclusionPass(ShaderVariants programs) {
    this.programs = programs;
  }

  /** Leaves the results bound for environment.glsl. Returns false if there are none. */
  boolean draw(ViewUniforms shown, SurfacePass surfaces) {
    FrameOptions options = shown.options();
    if ((long) options.width() * options.height() > MAX_PIXELS) {
      return false;
    }
    if (options.width() != width || options.height() != height) {
      width = options.width();
      height = options.height();
      attach(
          occluders, GL_DEPTH_ATTACHMENT, TextureUnit.OCCLUDER_DEPTH, depth, GL_DEPTH_COMPONENT32F);
      attach(occluders, GL_COLOR_ATTACHMENT0, TextureUnit.OCCLUDER_NORMALS, normals, GL_RGBA8);
      attach(results, GL_COLOR_ATTACHMENT0, TextureUnit.SKY_OCCLUSION, shares, GL_RGBA32F);
    }
    ViewUniforms view = shown.withPlainDepth(shown.frame());
    glViewport(0, 0, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, occluders);
    glClear(GL_DEPTH_BUFFER_BIT);
    surfaces.drawOccluders(view);

    glBindFramebuffer(GL_FRAMEBUFFER, results);
    ShaderProgram program = programs.use(view, "occlusion", List.of());
    program.set("toTexture", view.toTexture(view));
    program.set("fromTexture", view.toTexture(view).invert());
    program.set("pictureHeight", view.pictureHeight());
    screen.draw();
    return true;
  }

  private void attach(int framebuffer, int attachment, TextureUnit unit, int texture, int format) {
    unit.activate();
    int channels = attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT : GL_RGBA;
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, channels, GL_FLOAT, 0L);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
  }

  private static int texture(TextureUnit unit) {
    unit.activate();
    int texture = Textures.create(GL_TEXTURE_2D, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
  }
}
