package org.orrery.scene;

/** How meshes are drawn. */
public enum Shading {
  LIT,
  UNLIT,
  WIREFRAME
}
