package org.orrery.art;

import java.util.ArrayList;
import java.util.List;

/** The sentinel's animations on one timeline. The last frame of a loop repeats the first. */
final class SentinelAnimations {
  private SentinelAnimations() {}

  /** Idle is frames 0 to 50, walk 51 to 75, and death 76 to 125. */
  static List<SkeletonPose> frames() {
    List<SkeletonPose> frames = new ArrayList<>();
    for (int frame = 0; frame <= 50; frame++) {
      frames.add(idle(2 * Math.PI * frame / 50));
    }
    for (int frame = 0; frame <= 24; frame++) {
      frames.add(walk(2 * Math.PI * frame / 24));
    }
    for (int frame = 0; frame < 50; frame++) {
      frames.add(death(frame));
    }
    return frames;
  }

  private static SkeletonPose idle(double phase) {
    double scan = Math.sin(phase);
    double sag = 1 - Math.cos(2 * phase);
    double bend = 8 + 3 * sag;
    return legs(-bend, 2 * bend, -bend)
        .turn(Bone.TORSO, 2 + sag, 7 * scan, 0)
        .turn(Bone.HEAD, -sag, 28 * scan, 0)
        .turn(Bone.RIGHT_ARM, 4, 0, 6 + sag)
        .turn(Bone.RIGHT_FOREARM, -68 + 2 * sag, 0, 0)
        .turn(Bone.LEFT_ARM, 4, 0, -7 - sag)
        .turn(Bone.LEFT_FOREARM, -22 - 2 * sag, 0, 0);
  }

  private static SkeletonPose walk(double phase) {
    double swing = Math.sin(phase);
    SkeletonPose stance =
        new SkeletonPose()
            .shift(Bone.HIPS, -0.025 * Math.cos(phase), 0, 0)
            .turn(Bone.TORSO, 6, 9 * swing, 2 * Math.cos(phase))
            .turn(Bone.HEAD, -5, -8 * swing, 0)
            .turn(Bone.RIGHT_ARM, 12 * swing, 0, 7)
            .turn(Bone.RIGHT_FOREARM, -76 - 6 * swing, 0, 0)
            .turn(Bone.LEFT_ARM, -28 * swing, 0, -8)
            .turn(Bone.LEFT_FOREARM, -34 - 14 * swing, 0, 0);
    step(stance, phase, Bone.RIGHT_FOOT);
    step(stance, phase + Math.PI, Bone.LEFT_FOOT);
    return stance;
  }

  /** The knee lifts while the leg swings forwards, and the sole is level while it bears weight. */
  private static void step(SkeletonPose stance, double phase, Bone foot) {
    double lift = Math.pow(Math.max(0, Math.cos(phase + 0.3)), 2);
    double thigh = -8 - 25 * Math.sin(phase) - 22 * lift;
    double knee = 16 + 52 * lift;
    stance
        .turn(foot.parent().parent(), thigh, 0, 0)
        .turn(foot.parent(), knee, 0, 0)
        .turn(foot, 14 * lift - thigh - knee, 0, 0);
  }

  /**
   * The sentinel reels, drops to its knees, falls on its face and bounces once, and its lights go
   * out.
   */
  private static SkeletonPose death(int frame) {
    double fall = Curves.clamp((frame - 21) / 11.0);
    double bounce = 0.07 * Math.sin(Math.PI * Curves.clamp((frame - 32) / 6.0));
    double dark = Curves.step(36, 42, frame);
    return idle(0)
        .towards(reeling(), Curves.step(0, 5, frame))
        .towards(kneeling(), Curves.step(7, 19, frame))
        .towards(fallen(), fall * fall - bounce)
        .shift(Bone.EYE, 0, 0, -0.06 * dark)
        .shift(Bone.CORE, 0, 0, -0.06 * dark);
  }

  private static SkeletonPose reeling() {
    return legs(-8, 26, -10)
        .shift(Bone.HIPS, 0, 0, -0.08)
        .turn(Bone.HIPS, -8, 0, 0)
        .turn(Bone.TORSO, -20, 12, 0)
        .turn(Bone.HEAD, -24, 0, 8)
        .turn(Bone.RIGHT_ARM, -25, 0, 48)
        .turn(Bone.RIGHT_FOREARM, -60, 0, 0)
        .turn(Bone.LEFT_ARM, -35, 0, -55)
        .turn(Bone.LEFT_FOREARM, -45, 0, 0);
  }

  private static SkeletonPose kneeling() {
    return legs(-24, 108, 62)
        .shift(Bone.HIPS, 0, 0, 0.08)
        .turn(Bone.HIPS, 6, 0, 0)
        .turn(Bone.TORSO, 14, -6, 5)
        .turn(Bone.HEAD, 26, 0, -8)
        .turn(Bone.RIGHT_ARM, -16, 0, 16)
        .turn(Bone.RIGHT_FOREARM, -30, 0, 0)
        .turn(Bone.LEFT_ARM, -18, 0, -10)
        .turn(Bone.LEFT_FOREARM, -10, 0, 0);
  }

  private static SkeletonPose fallen() {
    return legs(-12, 12, 72)
        .shift(Bone.HIPS, 0, 0, 0.55)
        .turn(Bone.HIPS, 88, 0, 0)
        .turn(Bone.RIGHT_THIGH, 0, 0, 16)
        .turn(Bone.LEFT_THIGH, 0, 0, -7)
        .turn(Bone.TORSO, 0, 0, 5)
        .turn(Bone.HEAD, 14, 58, 0)
        .turn(Bone.RIGHT_ARM, -20, 0, 100)
        .turn(Bone.RIGHT_FOREARM, 14, 0, 42)
        .turn(Bone.LEFT_ARM, -22, 0, -38)
        .turn(Bone.LEFT_FOREARM, 16, 0, 20);
  }

  private static SkeletonPose legs(double thigh, double knee, double ankle) {
    SkeletonPose stance = new SkeletonPose();
    for (Bone foot : List.of(Bone.RIGHT_FOOT, Bone.LEFT_FOOT)) {
      stance
          .turn(foot.parent().parent(), thigh, 0, 0)
          .turn(foot.parent(), knee, 0, 0)
          .turn(foot, ankle, 0, 0);
    }
    return stance;
  }
}
