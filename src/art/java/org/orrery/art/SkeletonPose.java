package org.orrery.art;

import java.util.EnumMap;
import java.util.Map;

/** Each bone's rotation and offset from the rest pose. */
final class SkeletonPose {
  private final Map<Bone, Vec3> degrees = new EnumMap<>(Bone.class);
  private final Map<Bone, Vec3> shifts = new EnumMap<>(Bone.class);

  /** Pitch tips a bone's top forwards, yaw its front to the right, and roll its top to the left. */
  SkeletonPose turn(Bone bone, double pitch, double yaw, double roll) {
    degrees.merge(bone, new Vec3(pitch, yaw, roll), Vec3::plus);
    return this;
  }

  SkeletonPose shift(Bone bone, double x, double y, double z) {
    shifts.merge(bone, new Vec3(x, y, z), Vec3::plus);
    return this;
  }

  SkeletonPose towards(SkeletonPose other, double share) {
    SkeletonPose mixed = new SkeletonPose();
    for (Bone bone : Bone.values()) {
      mixed.degrees.put(bone, mix(degrees, other.degrees, bone, share));
      mixed.shifts.put(bone, mix(shifts, other.shifts, bone, share));
    }
    return mixed;
  }

  Rotation rotation(Bone bone) {
    return Rotation.of(degrees.getOrDefault(bone, Vec3.ZERO));
  }

  Vec3 translation(Bone bone) {
    return bone.offset().plus(shifts.getOrDefault(bone, Vec3.ZERO));
  }

  /** Transforms a point of the rest mesh by a bone. */
  Vec3 place(Bone bone, Vec3 point) {
    Vec3 placed = point.minus(bone.pivot());
    for (Bone at = bone; ; at = at.parent()) {
      placed = rotation(at).apply(placed).plus(translation(at));
      if (at == Bone.HIPS) {
        return placed;
      }
    }
  }

  private static Vec3 mix(Map<Bone, Vec3> from, Map<Bone, Vec3> to, Bone bone, double share) {
    Vec3 start = from.getOrDefault(bone, Vec3.ZERO);
    return start.plus(to.getOrDefault(bone, Vec3.ZERO).minus(start).times(share));
  }
}
