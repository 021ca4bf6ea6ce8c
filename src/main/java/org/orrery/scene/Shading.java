package org.orrery.scene;

/** How meshes are drawn. */
public enum Shading {
  /** Simple lighting, as Irrlicht's. */
  LIT,
  UNLIT,
  WIREFRAME,
  /** Physically based: glTF's metallic-roughness model, lit by the sky. */
  PBR,
  /** The base colour without emission. */
  BASE_COLOR,
  /** The normals in the world, with the normal map. */
  NORMALS,
  /** Roughness from black to white. */
  ROUGHNESS,
  /** A chequer over the first texture coordinates. */
  UVS
}
