package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;

/** The texture units, by purpose. Each has the name of its sampler in the shaders. */
enum TextureUnit {
  // material.glsl numbers these six in the same order.
  BASE("baseTexture"),
  EMISSION("emissionTexture"),
  LIGHT_MAP("lightMapTexture"),
  METAL_ROUGHNESS("metalRoughnessTexture"),
  NORMAL("normalTexture"),
  OCCLUSION("occlusionTexture"),
  POSE("pose"),
  TARGETS("targets"),
  SELECTION_DEPTH("selection"),
  SCENE_DEPTH("scene"),
  SKY("sky"),
  REFLECTIONS("reflections"),
  IRRADIANCE("irradiance"),
  REFLECTANCE("reflectance"),
  OCCLUDER_DEPTH("occluderDepth"),
  OCCLUDER_NORMALS("occluderNormals"),
  SKY_OCCLUSION("skyOcclusion"),
  SHADOW_MAPS("shadowMaps"),
  LIGHT_TILES("lightTiles");

  final String sampler;

  TextureUnit(String sampler) {
    this.sampler = sampler;
  }

  void activate() {
    glActiveTexture(GL_TEXTURE0 + ordinal());
  }

  void bind(int target, int texture) {
    activate();
    glBindTexture(target, texture);
  }
}
