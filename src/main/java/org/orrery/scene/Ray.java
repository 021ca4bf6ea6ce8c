package org.orrery.scene;

import org.joml.Vector3dc;

/** A line from a point along a unit vector. */
public record Ray(Vector3dc origin, Vector3dc direction) {}
