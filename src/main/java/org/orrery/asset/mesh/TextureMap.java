package org.orrery.asset.mesh;

import org.orrery.asset.image.ImageData;

/**
 * An image that a material uses beside its base and emission textures.
 *
 * @param strength a normal map's scale, an occlusion map's strength, or a light map's multiplier
 */
public record TextureMap(ImageData image, Sampling sampling, float strength) {}
