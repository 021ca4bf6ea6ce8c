package org.orrery.art;

/**
 * The sentinel's joints, each after its parent. The sentinel faces +Z, with its right hand towards
 * +X.
 */
enum Bone {
  HIPS(0, 1, 0),
  TORSO(0, 1.1, 0),
  CORE(0, 1.42, 0.24),
  HEAD(0, 1.66, 0.02),
  EYE(0, 1.8, 0.2),
  RIGHT_ARM(0.44, 1.52, 0),
  RIGHT_FOREARM(0.47, 1.19, 0),
  LEFT_ARM(-0.44, 1.52, 0),
  LEFT_FOREARM(-0.47, 1.19, 0),
  RIGHT_THIGH(0.19, 0.96, 0),
  RIGHT_SHIN(0.19, 0.55, 0),
  RIGHT_FOOT(0.19, 0.13, 0),
  LEFT_THIGH(-0.19, 0.96, 0),
  LEFT_SHIN(-0.19, 0.55, 0),
  LEFT_FOOT(-0.19, 0.13, 0);

  private final double x;
  private final double y;
  private final double z;

  Bone(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** The joint's rest position in mesh space. */
  Vec3 pivot() {
    return new Vec3(x, y, z);
  }

  /** The joint's rest position relative to its parent. */
  Vec3 offset() {
    return this == HIPS ? pivot() : pivot().minus(parent().pivot());
  }

  /** The parent joint. The hips are the root, and return themselves. */
  Bone parent() {
    return switch (this) {
      case HIPS, TORSO, RIGHT_THIGH, LEFT_THIGH -> HIPS;
      case CORE, HEAD, RIGHT_ARM, LEFT_ARM -> TORSO;
      case EYE -> HEAD;
      case RIGHT_FOREARM -> RIGHT_ARM;
      case LEFT_FOREARM -> LEFT_ARM;
      case RIGHT_SHIN -> RIGHT_THIGH;
      case LEFT_SHIN -> LEFT_THIGH;
      case RIGHT_FOOT -> RIGHT_SHIN;
      case LEFT_FOOT -> LEFT_SHIN;
    };
  }
}
