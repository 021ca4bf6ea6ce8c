package org.orrery.asset.mesh;

/**
 * An animation in a mesh file. A mesh has one line of frames, counted from 0, on which its clips
 * lie end to end; this one runs from {@code first} to {@code first + frames - 1}.
 *
 * @param name empty where the file gives none
 */
public record AnimationClip(String name, int first, int frames, double fps) {
  /** Frames a second where a file counts in seconds, or states no rate. */
  public static final double DEFAULT_FPS = 25;
}
