package org.orrery.art;

import static org.orrery.art.HullBuilder.deck;
import static org.orrery.art.HullBuilder.rib;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What the player meets: a mine, a key, a gate and the barrier that closes it. */
final class Props {
  private static final Material ARMOUR = Material.plated("armour", 0x566074);
  private static final Material GOLD =
      new Material("gold", 0x906820, 0xB07C18, 1, "").finished(1, 0.3);
  private static final Material FIELD = new Material("field", 0, 0xFFA830, 0.35, "");
  private static final Material LATTICE = Material.glowing("lattice", 0xFFC850);

  private Props() {}

  static void write(Path folder) throws IOException {
    Fleet.launch(Props::mine, folder, "mine");
    Fleet.launch(Props::key, folder, "key");
    Fleet.launch(Props::gate, folder, "gate");
    Fleet.launch(Props::barrier, folder, "barrier");
  }

  /** A ball of radius 0.6, with spikes that end at 1. */
  private static void mine(HullBuilder builder) {
    for (int latitude = -90; latitude < 90; latitude += 20) {
      builder.loft(
          latitude == -10 ? Fleet.CRIMSON : ARMOUR, parallel(latitude), parallel(latitude + 20));
    }
    builder.loft(Fleet.WARNING, deck(-0.025, 0.605), deck(0.025, 0.605));
    spike(builder);
    spike(rolled(builder, 180));
    for (int degrees = 0; degrees < 360; degrees += 90) {
      spike(rolled(builder.turned(degrees), 90));
      spike(rolled(builder.turned(degrees + 45), 52));
      spike(rolled(builder.turned(degrees + 45), 128));
    }
  }

  private static List<Vec3> parallel(double latitude) {
    double angle = Math.toRadians(latitude);
    return deck(0.6 * Math.sin(angle), Math.max(0.01, 0.6 * Math.cos(angle)));
  }

  private static void spike(HullBuilder builder) {
    builder.loft(Fleet.FRAME, deck(0.54, 0.13), deck(0.65, 0.1));
    builder.loft(Fleet.HULL, deck(0.65, 0.06), deck(0.88, 0.03));
    builder.loft(Fleet.WARNING, deck(0.88, 0.04), deck(1, 0.008));
  }

  /** Stands along Y. */
  private static void key(HullBuilder builder) {
    HullBuilder bow = builder.placed(point -> point.plus(new Vec3(0, 0.56, 0)));
    for (int degrees = 0; degrees < 360; degrees += 45) {
      arc(rolled(bow, degrees), GOLD, 0.39, 0.16, 0.16, 45);
      arc(rolled(bow, degrees), LATTICE, 0.39, 0.05, 0.175, 45);
    }
    bow.loft(Fleet.DRIVE, deck(-0.22, 0.01), deck(0, 0.15), deck(0.22, 0.01));
    builder.loft(GOLD, deck(-1, 0.03), deck(-0.94, 0.075), deck(0.16, 0.075));
    builder.loft(LATTICE, deck(-0.08, 0.09), deck(-0.03, 0.13), deck(0.02, 0.09));
    for (int tooth = 0; tooth < 3; tooth++) {
      double length = tooth == 1 ? 0.22 : 0.36;
      double y = -0.84 + tooth * 0.15;
      builder.box(GOLD, length / 2, y, 0, length, 0.12, 0.09);
      builder.box(LATTICE, length + 0.02, y, 0, 0.04, 0.12, 0.09);
    }
  }

  /** A ring about Z, whose opening has a radius of 1. */
  private static void gate(HullBuilder builder) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
      HullBuilder sector = rolled(builder, degrees);
      if (degrees % 90 == 45) {
        arc(sector, Fleet.YELLOW, 1.16, 0.3, 0.36, 15);
        sector.box(Fleet.FRAME, 0, 1.36, 0, 0.12, 0.16, 0.16);
        sector.box(Fleet.WARNING, 0, 1.46, 0, 0.05, 0.05, 0.05);
      } else {
        arc(sector, degrees % 90 == 0 ? Fleet.FRAME : Fleet.HULL, 1.13, 0.2, 0.24, 15);
        sector.box(Fleet.WINDOW, 0, 1.12, 0, 0.13, 0.03, 0.246);
      }
      arc(sector, Fleet.DRIVE, 1.03, 0.04, 0.08, 15);
    }
  }

  /** Fills the gate's opening. */
  private static void barrier(HullBuilder builder) {
    builder.loft(FIELD, disc(-0.005), disc(0.005));
    for (int degrees = 0; degrees < 180; degrees += 60) {
      for (int bar = -2; bar <= 2; bar++) {
        double x = bar * 0.36;
        rolled(builder, degrees).box(LATTICE, x, 0, 0, 0.012, 2 * Math.sqrt(1.04 - x * x), 0.03);
      }
    }
  }

  private static List<Vec3> disc(double z) {
    return IntStream.range(0, 24).mapToObj(i -> roll(new Vec3(0, 1.03, z), 7.5 + i * 15)).toList();
  }

  /** The piece of a ring about Z that is centred on +Y. */
  private static void arc(
      HullBuilder builder,
      Material material,
      double radius,
      double width,
      double depth,
      double degrees) {
    List<Vec3> section =
        rib(0, radius, 0, depth, width).stream().map(point -> point.turnedAboutY(90)).toList();
    builder.loft(
        material,
        section.stream().map(point -> roll(point, -degrees / 2)).toList(),
        section.stream().map(point -> roll(point, degrees / 2)).toList());
  }

  private static HullBuilder rolled(HullBuilder builder, double degrees) {
    return builder.placed(point -> roll(point, degrees));
  }

  private static Vec3 roll(Vec3 point, double degrees) {
    return Rotation.of(new Vec3(0, 0, degrees)).apply(point);
  }
}
