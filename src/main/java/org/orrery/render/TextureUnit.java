package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.glActiveTexture;

/** The texture units, by purpose. Each has the name of its sampler in the shaders. */
enum TextureUnit {
  // material.glsl numbers these six in the same order.
  BASE(0, "baseTexture"),
  EMISSION(1, "emissionTexture"),
  LIGHT_MAP(2, "lightMapTexture"),
  METAL_ROUGHNESS(3, "metalRoughnessTexture"),
  NORMAL(4, "normalTexture"),
  OCCLUSION(5, "occlusionTexture"),
  POSE(6, "pose"),
  TARGETS(7, "targets"),
  SELECTION_DEPTH(8, "selection"),
  SCENE_DEPTH(9, "scene"),
  SKY(10, "sky"),
  REFLECTIONS(11, "reflections"),
  IRRADIANCE(12, "irradiance"),
  REFLECTANCE(13, "reflectance"),
  OCCLUDER_DEPTH(14, "occluderDepth"),
  OCCLUDER_NORMALS(15, "occluderNormals"),
  SKY_OCCLUSION(16, "skyOcclusion"),
  SHADOW_MAPS(17, "shadowMaps"),
  LIGHT_TILES(18, "lightTiles");

  final int number;
  final String sampler;

  TextureUnit(int number, String sampler) {
    this.number = number;
    this.sampler = sampler;
  }

  void activate() {
    glActiveTexture(GL_TEXTURE0 + number);
  }
}
