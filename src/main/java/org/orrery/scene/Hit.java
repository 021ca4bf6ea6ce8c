package org.orrery.scene;

import java.util.List;
import org.joml.Vector3dc;

/**
 * A node that a ray meets, and the point in the world where it does.
 *
 * @param normal the surface's unit normal, on the side that the ray came from
 * @param corners the corners of the triangle that was hit, or none for a sprite or an icon
 */
public record Hit(SceneNode node, Vector3dc point, Vector3dc normal, List<Vector3dc> corners) {}
