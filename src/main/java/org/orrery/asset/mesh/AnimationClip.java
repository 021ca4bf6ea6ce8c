package org.orrery.asset.mesh;

/**
 * An animation in a mesh file. A mesh has one timeline of frames, counted from 0, on which its
 * clips follow each other. This clip runs from {@code first} to {@code first + frames - 1}.
 *
 * @param name empty if the file gives no name
 */
public record AnimationClip(String name, int first, int frames, double fps) {
  /** The frame rate for a file that counts in seconds or states no rate. */
  public static final double DEFAULT_FPS = 25;
}
