package org.orrery.scene;

import org.joml.Vector3dc;

/** A light in the world; {@code direction} is the unit vector along which it shines. */
public record PlacedLight(Light light, Vector3dc position, Vector3dc direction) {}
