package org.orrery.scene;

import org.joml.Vector3dc;

/** A node under the pointer, and the point in the world where the pointer's ray meets it. */
public record Hit(SceneNode node, Vector3dc point) {}
