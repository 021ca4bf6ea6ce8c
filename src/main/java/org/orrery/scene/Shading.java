package org.orrery.scene;

import java.util.Locale;

/** How meshes are drawn. */
public enum Shading {
  /** Physically based: glTF's metallic-roughness model, lit by the sky. */
  PBR,
  /** Simple lighting, as Irrlicht's. */
  LIT,
  UNLIT,
  WIREFRAME,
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

  /** The shading with a label that is known to be valid. */
  public static Shading labelled(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
