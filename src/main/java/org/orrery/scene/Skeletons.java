package org.orrery.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.orrery.asset.mesh.Rig;

/** Finds the bones of the meshes in a frame. */
public final class Skeletons {
  /** More bones than this could not be told apart, and would be slow to draw. */
  private static final int MAX_BONES = 1500;

  /** A joint in the world, with the joint that it hangs from, or itself if there is none. */
  public record Bone(Vector3dc parent, Vector3dc joint) {}

  private Skeletons() {}

  public static List<Bone> of(Frame frame) {
    List<Bone> bones = new ArrayList<>();
    for (Frame.Batch batch : frame.batches()) {
      if (batch.style() instanceof DrawStyle.Solid solid
          && !batch.chunks().isEmpty()
          && bones.size() < MAX_BONES) {
        List<Bone> own = of(solid);
        for (Instances chunk : batch.chunks()) {
          for (int i = 0; i < chunk.count() && !own.isEmpty() && bones.size() < MAX_BONES; i++) {
            Matrix4d world = chunk.matrix(i, new Matrix4d());
            own.forEach(
                bone ->
                    bones.add(
                        new Bone(
                            world.transformPosition(bone.parent(), new Vector3d()),
                            world.transformPosition(bone.joint(), new Vector3d()))));
          }
        }
      }
    }
    return bones;
  }

  /** A lone joint, such as the one of a mesh that only morphs, is no skeleton. */
  private static List<Bone> of(DrawStyle.Solid solid) {
    Rig rig = solid.mesh().rig();
    Set<Integer> joints =
        rig == null
            ? Set.of()
            : rig.joints().stream()
                .map(Rig.Joint::node)
                .collect(Collectors.toCollection(TreeSet::new));
    if (rig == null || joints.size() < 2) {
      return List.of();
    }
    Matrix4f[] worlds = rig.worlds(solid.frame());
    List<Bone> bones = new ArrayList<>();
    for (int joint : joints) {
      int parent = rig.nodes().get(joint).parent();
      while (parent >= 0 && !joints.contains(parent)) {
        parent = rig.nodes().get(parent).parent();
      }
      bones.add(
          new Bone(
              new Vector3d(worlds[parent < 0 ? joint : parent].getTranslation(new Vector3f())),
              new Vector3d(worlds[joint].getTranslation(new Vector3f()))));
    }
    return bones;
  }
}
