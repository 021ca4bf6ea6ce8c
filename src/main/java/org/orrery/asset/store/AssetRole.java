package org.orrery.asset.store;

/** The purpose for which a file is loaded. One image may serve as both a texture and a sky. */
public enum AssetRole {
  MESH,
  IMAGE,
  SKY
}
