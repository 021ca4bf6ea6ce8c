package org.orrery.art;

import static org.orrery.art.HullBuilder.rib;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A sentry robot, two units tall, with a cannon for its right hand. */
final class Sentinel {
  private static final Material ARMOUR =
      new Material("armour", 0xC9D1DB, 0x282C34, 1, "").finished(0.6, 0.35);
  private static final Material TRIM =
      new Material("trim", 0xE8701E, 0x3A1A06, 1, "").finished(0, 0.3);
  private static final Material FRAME =
      new Material("frame", 0x3C4452, 0x12151C, 1, "").finished(1, 0.45);
  private static final Material LAMP = Material.glowing("lamp", 0x58E8FF);

  private final GlbFile file = new GlbFile();

  private Sentinel() {}

  static void write(Path folder) throws IOException {
    Sentinel robot = new Sentinel();
    robot.body();
    robot.head();
    robot.arm(Bone.RIGHT_FOREARM);
    robot.arm(Bone.LEFT_FOREARM);
    robot.hands();
    robot.leg(Bone.RIGHT_FOOT);
    robot.leg(Bone.LEFT_FOOT);
    List<SkeletonPose> frames = SentinelAnimations.frames();
    frames.forEach(stance -> stance.shift(Bone.HIPS, 0, -robot.file.lowest(stance), 0));
    robot.file.write(folder.resolve("sentinel.glb"), frames);
  }

  private void body() {
    HullBuilder hips = on(Bone.HIPS);
    hips.loft(FRAME, slab(0, 0.88, 0, 0.18, 0.2), slab(0, 1.08, 0, 0.44, 0.3));
    hips.loft(TRIM, plate(0, 0.87, 0.11, 0.08, 0.05), plate(0, 1.06, 0.15, 0.18, 0.06));
    HullBuilder torso = on(Bone.TORSO);
    torso.loft(FRAME, slab(0, 1.04, 0, 0.26, 0.22), slab(0, 1.24, 0, 0.32, 0.26));
    torso.loft(
        ARMOUR,
        slab(0, 1.19, 0, 0.4, 0.3),
        slab(0, 1.42, 0.02, 0.68, 0.46),
        slab(0, 1.56, 0.01, 0.7, 0.44),
        slab(0, 1.65, 0, 0.48, 0.3));
    torso.loft(FRAME, rib(0, 1.43, 0.16, 0.27, 0.27), rib(0, 1.43, 0.27, 0.2, 0.2));
    torso.loft(FRAME, rib(0, 1.42, -0.16, 0.44, 0.42), rib(0, 1.44, -0.33, 0.36, 0.32));
    for (HullBuilder side : torso.bothSides()) {
      side.box(TRIM, 0.1, 1.46, -0.34, 0.11, 0.36, 0.08);
    }
    on(Bone.CORE).loft(LAMP, rib(0, 1.43, 0.26, 0.14, 0.14), rib(0, 1.43, 0.29, 0.1, 0.1));
  }

  private void head() {
    HullBuilder head = on(Bone.HEAD);
    head.box(FRAME, 0, 1.67, 0.01, 0.14, 0.1, 0.14);
    head.loft(
        ARMOUR,
        slab(0, 1.69, 0.04, 0.25, 0.27),
        slab(0, 1.77, 0.03, 0.36, 0.36),
        slab(0, 1.89, 0.03, 0.36, 0.36),
        slab(0, 1.97, 0.01, 0.22, 0.24));
    head.loft(FRAME, rib(0, 1.82, 0.08, 0.38, 0.14), rib(0, 1.82, 0.23, 0.29, 0.11));
    head.loft(TRIM, plate(0, 1.89, 0.02, 0.07, 0.39), plate(0, 2, 0, 0.05, 0.24));
    head.box(TRIM, 0, 1.82, 0, 0.42, 0.11, 0.11);
    head.loft(
        FRAME, plate(-0.2, 1.86, -0.02, 0.025, 0.04), plate(-0.22, 2.06, -0.08, 0.012, 0.012));
    on(Bone.EYE).box(LAMP, 0, 1.82, 0.23, 0.22, 0.045, 0.025);
  }

  private void arm(Bone forearm) {
    HullBuilder upper = on(forearm.parent());
    upper.loft(
        TRIM,
        slab(0.47, 1.43, 0, 0.27, 0.3),
        slab(0.46, 1.58, 0, 0.29, 0.33),
        slab(0.42, 1.67, 0, 0.17, 0.22));
    upper.loft(FRAME, plate(0.47, 1.17, 0, 0.1, 0.11), plate(0.45, 1.45, 0, 0.13, 0.14));
    HullBuilder lower = on(forearm);
    lower.box(FRAME, 0.47, 1.19, 0, 0.15, 0.11, 0.11);
    lower.loft(
        ARMOUR,
        slab(0.47, 1.16, 0, 0.15, 0.16),
        slab(0.47, 1.08, 0, 0.21, 0.22),
        slab(0.47, 0.88, 0, 0.16, 0.17));
  }

  private void hands() {
    HullBuilder cannon = on(Bone.RIGHT_FOREARM);
    cannon.loft(FRAME, slab(0.47, 0.89, 0, 0.11, 0.11), slab(0.47, 0.68, 0, 0.09, 0.09));
    cannon.loft(TRIM, slab(0.47, 0.72, 0, 0.14, 0.14), slab(0.47, 0.63, 0, 0.13, 0.13));
    cannon.box(FRAME, 0.47, 0.63, 0, 0.07, 0.01, 0.07);
    HullBuilder hand = on(Bone.LEFT_FOREARM);
    hand.loft(FRAME, plate(0.47, 0.89, 0, 0.11, 0.14), plate(0.46, 0.73, 0, 0.08, 0.12));
    hand.box(FRAME, 0.43, 0.82, 0.08, 0.04, 0.09, 0.05);
  }

  private void leg(Bone foot) {
    HullBuilder thigh = on(foot.parent().parent());
    thigh.box(FRAME, 0.19, 0.76, 0, 0.12, 0.48, 0.12);
    thigh.loft(
        ARMOUR,
        slab(0.19, 0.62, 0, 0.17, 0.19),
        slab(0.2, 0.86, 0, 0.23, 0.26),
        slab(0.21, 0.97, 0, 0.16, 0.2));
    HullBuilder shin = on(foot.parent());
    shin.box(FRAME, 0.19, 0.35, 0, 0.11, 0.48, 0.11);
    shin.loft(TRIM, rib(0.19, 0.55, 0.02, 0.18, 0.2), rib(0.19, 0.56, 0.15, 0.12, 0.13));
    shin.loft(
        ARMOUR,
        slab(0.19, 0.17, 0, 0.17, 0.18),
        slab(0.19, 0.39, -0.02, 0.23, 0.27),
        slab(0.19, 0.5, 0, 0.17, 0.18));
    HullBuilder boot = on(foot);
    boot.loft(FRAME, slab(0.19, 0, 0.06, 0.24, 0.42), slab(0.19, 0.05, 0.06, 0.24, 0.42));
    boot.loft(ARMOUR, slab(0.19, 0.05, 0.06, 0.22, 0.39), slab(0.19, 0.15, 0.01, 0.16, 0.22));
  }

  /** Pieces for a bone on the left are given as for the right, and mirrored. */
  private HullBuilder on(Bone bone) {
    double side = bone.pivot().x() < 0 ? -1 : 1;
    return new HullBuilder(file.on(bone)).placed(point -> point.times(side, 1, 1));
  }

  /** A level rectangle with cut corners. */
  private static List<Vec3> slab(double x, double y, double z, double width, double depth) {
    return rib(x, z, y, width, depth).stream().map(at -> new Vec3(at.x(), at.z(), at.y())).toList();
  }

  /** A level rectangle. */
  private static List<Vec3> plate(double x, double y, double z, double width, double depth) {
    return List.of(
        new Vec3(x - width / 2, y, z - depth / 2),
        new Vec3(x + width / 2, y, z - depth / 2),
        new Vec3(x + width / 2, y, z + depth / 2),
        new Vec3(x - width / 2, y, z + depth / 2));
  }
}
