package org.orrery.asset;

/** What a file is wanted as. One image may serve as both a texture and a sky. */
public enum Use {
  MESH,
  IMAGE,
  SKY
}
