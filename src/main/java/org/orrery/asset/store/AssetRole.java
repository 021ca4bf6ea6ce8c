package org.orrery.asset.store;

/** What a file is wanted as. One image may serve as both a texture and a sky. */
public enum AssetRole {
  MESH,
  IMAGE,
  SKY
}
