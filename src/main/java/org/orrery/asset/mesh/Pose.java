package org.orrery.asset.mesh;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A mesh's pose at one frame, or a blend of two frames. A pose is immutable, and cheap because it
 * holds no vertices.
 */
public final class Pose {
  /** The weight of one morph target. */
  public record Blend(int target, float weight) {}

  private final Matrix4f[] joints;
  private final List<List<Blend>> morphs = new ArrayList<>();
  private final Bounds bounds;

  Pose(MeshData mesh, Rig rig, double frame, double fromFrame, float share) {
    joints = rig.matrices(frame, fromFrame, share);
    for (int morph = 0; morph < rig.morphs().size(); morph++) {
      float[] weights = rig.weights(morph, frame, fromFrame, share);
      List<Blend> blends = new ArrayList<>();
      for (int target = 0; target < weights.length; target++) {
        if (weights[target] != 0) {
          blends.add(new Blend(target, weights[target]));
        }
      }
      morphs.add(List.copyOf(blends));
    }
    Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    for (MeshPart part : mesh.parts()) {
      VertexBinding binding = part.binding();
      if (binding != null) {
        binding.enclose(joints, blends(binding), min, max);
      }
    }
    bounds =
        min.isFinite() && max.isFinite()
            ? new Bounds(new Vector3d(min), new Vector3d(max))
            : mesh.bounds();
  }

  /** A box that contains the posed mesh. The box may be too large where joints are rotated. */
  public Bounds bounds() {
    return bounds;
  }

  public List<Matrix4fc> joints() {
    return List.of(joints);
  }

  /** For each of the rig's morphs, the targets whose weight is not zero. */
  public List<List<Blend>> morphs() {
    return List.copyOf(morphs);
  }

  /** Like {@link MeshPart#corner}, in this pose. */
  public Vector3d corner(MeshPart part, int triangle, int corner, Vector3d into) {
    VertexBinding binding = part.binding();
    return binding == null
        ? part.corner(triangle, corner, into)
        : binding.place(part.vertex(triangle, corner), joints, blends(binding), into);
  }

  private List<Blend> blends(VertexBinding binding) {
    return binding.morphs() ? morphs.get(binding.morph()) : List.of();
  }
}
