package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_GEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_FUNC;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.Instances;
import org.orrery.scene.PlacedLight;

/**
 * The depth of the scene from the strongest sun and the nearest other lights, in the layers of one
 * texture. A layer is drawn again only if its camera or its meshes have changed.
 */
final class ShadowMaps {
  private static final int LOCAL_LIGHTS = 4;

  /** What a layer shows. */
  private record Content(Camera camera, double near, Set<Instances> chunks) {}

  private final int framebuffer = glGenFramebuffers();
  private final int texture;
  private final Map<Integer, Content> contents = new HashMap<>();
  private final List<ViewUniforms> layers = new ArrayList<>();

  /** For each light, the layer after its last. */
  private final List<Integer> ends = new ArrayList<>();

  private int allocated;

  ShadowMaps() {
    TextureUnit.SHADOW_MAPS.activate();
    texture = Textures.create(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
  }

  /** Draws the layers for lights that are sorted by importance, and returns how many there are. */
  int draw(ViewUniforms view, List<PlacedLight> lights, SurfacePass surfaces) {
    layers.clear();
    ends.clear();
    int locals = 0;
    for (PlacedLight light : lights) {
      List<Frame> frames = List.of();
      if (light.light().isLocal() && locals++ < LOCAL_LIGHTS) {
        frames = ShadowViews.around(view.frame(), light);
      } else if (ends.isEmpty()) {
        frames = ShadowViews.cascades(view.frame(), light.direction());
      }
      frames.forEach(frame -> layers.add(view.withPlainDepth(frame)));
      ends.add(layers.size());
    }
    int side = ShadowViews.SIDE;
    if (layers.size() > allocated) {
      allocated = layers.size();
      contents.clear();
      TextureUnit.SHADOW_MAPS.activate();
      glTexImage3D(
          GL_TEXTURE_2D_ARRAY,
          0,
          GL_DEPTH_COMPONENT32F,
          side,
          side,
          allocated,
          0,
          GL_DEPTH_COMPONENT,
          GL_FLOAT,
          0L);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, side, side);
    for (int layer = 0; layer < layers.size(); layer++) {
      draw(layer, surfaces);
    }
    return layers.size();
  }

  private void draw(int layer, SurfacePass surfaces) {
    Frame frame = layers.get(layer).frame();
    Content content =
        new Content(
            frame.camera(),
            frame.near(),
            frame.batches().stream()
                .flatMap(batch -> batch.chunks().stream())
                .collect(Collectors.toSet()));
    // The entry is missing while the layer is drawn, in case the frame is abandoned.
    if (!content.equals(contents.remove(layer))) {
      glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, layer);
      glClear(GL_DEPTH_BUFFER_BIT);
      // From a sun, back faces cast shadows too. A lamp shines out through those of its own mesh.
      surfaces.drawDepth(layers.get(layer), frame.camera().orthographic());
    }
    contents.put(layer, content);
  }

  /** The length of the shader's arrays. It never shrinks, so that few variants are compiled. */
  int layers() {
    return allocated;
  }

  void apply(ViewUniforms view, ShaderProgram program) {
    for (int light = 0; light < ends.size(); light++) {
      program.set(
          "shadowLayers[" + light + "]", light == 0 ? 0 : ends.get(light - 1), ends.get(light));
    }
    for (int layer = 0; layer < layers.size(); layer++) {

      program.set("shadowMatrices[" + layer + "]", layers.get(layer).toTexture(view));
      program.set(
          "shadowTexels[" + layer + "]", layers.get(layer).pictureHeight() / ShadowViews.SIDE);
    }
  }
}
