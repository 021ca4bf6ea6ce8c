package org.orrery.scene;

import java.nio.FloatBuffer;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.Pose;

/**
 * The immutable transforms of up to a few hundred instances of one style. Frames share this object
 * until an instance changes, so the renderer uploads it once.
 */
public final class Instances {
  /**
   * Floats per instance: the X, Y and Z axes, the position rounded to floats, and the rounding
   * error. Splitting the position keeps a small object steady far from the origin.
   */
  public static final int STRIDE = 15;

  /** Instances are sorted into four runs: plain, selected, selected and mirrored, then mirrored. */
  static final int RUNS = 4;

  private final float[] data;
  private final int[] starts;
  private final Bounds bounds;
  private final @Nullable Bounds selectedBounds;
  private final @Nullable Pose pose;
  private final @Nullable SpriteCell cell;

  Instances(
      float[] data,
      int[] starts,
      Bounds bounds,
      @Nullable Bounds selectedBounds,
      @Nullable Pose pose,
      @Nullable SpriteCell cell) {
    this.data = data;
    this.starts = starts;
    this.bounds = bounds;
    this.selectedBounds = selectedBounds;
    this.pose = pose;
    this.cell = cell;
  }

  static int run(boolean mirrored, boolean selected) {
    int run = selected ? 1 : 0;
    return mirrored ? RUNS - 1 - run : run;
  }

  public int count() {
    return data.length / STRIDE;
  }

  /** The number of instances before the mirrored instances, whose faces wind backwards. */
  public int unmirrored() {
    return starts[2];
  }

  /** The index of the first selected instance. The selected instances are consecutive. */
  public int selectedFrom() {
    return starts[1];
  }

  /** The index after the last selected instance. */
  public int selectedTo() {
    return starts[3];
  }

  /** The bounds of the selected instances, or null if there are none. */
  public @Nullable Bounds selectedBounds() {
    return selectedBounds;
  }

  /** The pose that all instances share, or null if they are at rest. */
  public @Nullable Pose pose() {
    return pose;
  }

  /** The cell that all instances show, or null unless they are sprites. */
  public @Nullable SpriteCell cell() {
    return cell;
  }

  public Bounds bounds() {
    return bounds;
  }

  public FloatBuffer data() {
    return FloatBuffer.wrap(data).asReadOnlyBuffer();
  }

  public Vector3d position(int index, Vector3d into) {
    int at = index * STRIDE + 9;
    return into.set(data[at], data[at + 1], data[at + 2])
        .add(data[at + 3], data[at + 4], data[at + 5]);
  }

  Matrix4d matrix(int index, Matrix4d into) {
    Matrix3d axes = new Matrix3d();
    for (int i = 0; i < 9; i++) {
      axes.set(i / 3, i % 3, data[index * STRIDE + i]);
    }
    return into.set(axes).setTranslation(position(index, new Vector3d()));
  }

  static void write(Matrix4d world, float[] data, int index) {
    int at = index * STRIDE;
    for (int i = 0; i < 12; i++) {
      data[at + i] = (float) world.get(i / 3, i % 3);
    }
    for (int i = 0; i < 3; i++) {
      data[at + 12 + i] = (float) (world.get(3, i) - data[at + 9 + i]);
    }
  }
}
