package org.orrery.scene;

import java.util.Locale;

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
  UVS;

  /** Its name in commands and settings, such as base-color. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
