package org.orrery.asset.mesh;

import java.io.Serializable;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A light in a mesh file, as glTF's KHR_lights_punctual defines one.
 *
 * @param position in the mesh's space, or null for a directional light
 * @param direction the way that a directional light or a spot light shines
 * @param colour in linear light, multiplied by the intensity in candela or lux
 * @param range the distance at which it has faded out, or 0 for none
 * @param innerDegrees the angle from the direction at which a spot light starts to fade
 * @param outerDegrees the angle at which it has faded out, or 0 if it is not a spot light
 */
public record MeshLight(
    @Nullable Vector3dc position,
    Vector3dc direction,
    Vector3dc colour,
    float range,
    float innerDegrees,
    float outerDegrees)
    implements Serializable {}
