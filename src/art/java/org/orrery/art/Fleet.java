package org.orrery.art;

import static org.orrery.art.HullBuilder.deck;
import static org.orrery.art.HullBuilder.foil;
import static org.orrery.art.HullBuilder.rib;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * The sample's machines: two ships and a corvette's parts, all facing +Z, a station and a beacon.
 */
final class Fleet {
  static final Material HULL = Material.plated("hull", 0xF0F3F8);
  static final Material FRAME = Material.plated("frame", 0x687284);
  private static final Material ORANGE = Material.plated("orange", 0xFF7A30);
  private static final Material TEAL = Material.plated("teal", 0x30B4BC);
  static final Material YELLOW = Material.plated("yellow", 0xF8C648);
  static final Material CRIMSON = Material.plated("crimson", 0xE03C48);
  private static final Material SOLAR =
      new Material("solar", 0xFFFFFF, 0x404040, 1, "solar_cells.png").finished(0.3, 0.25);
  private static final Material CANOPY =
      new Material("canopy", 0x143450, 0x104868, 1, "").finished(0, 0.08);
  static final Material DRIVE = Material.glowing("drive", 0x8CE6FF);
  private static final Material PLUME = new Material("plume", 0, 0x48B4FF, 0.55, "");
  static final Material WINDOW = Material.glowing("window", 0xFFE2A0);
  static final Material WARNING = Material.glowing("warning", 0xFF4838);

  private Fleet() {}

  static void write(Path folder) throws IOException {
    launch(Fleet::fighter, folder, "fighter");
    launch(Fleet::freighter, folder, "freighter");
    launch(Fleet::corvetteHull, folder, "corvette_hull");
    launch(Fleet::corvetteBridge, folder, "corvette_bridge");
    launch(Fleet::corvetteEngine, folder, "corvette_engine");
    launch(Fleet::corvetteTurret, folder, "corvette_turret");
    launch(Fleet::corvetteGuns, folder, "corvette_guns");
    launch(Fleet::station, folder, "station");
    launch(Fleet::beacon, folder, "beacon");
  }

  static void launch(Consumer<HullBuilder> design, Path folder, String name) throws IOException {
    ObjFile file = new ObjFile();
    design.accept(new HullBuilder(file));
    file.write(folder, name);
  }

  private static void fighter(HullBuilder builder) {
    builder.loft(
        HULL,
        rib(0, 0, -0.8, 0.26, 0.16),
        rib(0, 0.02, -0.35, 0.42, 0.28),
        rib(0, 0, 0.3, 0.28, 0.2),
        rib(0, -0.03, 0.8, 0.15, 0.1));
    builder.loft(ORANGE, rib(0, -0.03, 0.8, 0.15, 0.1), rib(0, -0.05, 1.15, 0.03, 0.02));
    builder.loft(
        CANOPY,
        rib(0, 0.13, -0.2, 0.1, 0.06),
        rib(0, 0.13, 0.1, 0.18, 0.17),
        rib(0, 0.06, 0.52, 0.08, 0.04));
    for (HullBuilder side : builder.bothSides()) {
      side.loft(
          HULL,
          foil(0.12, 0, -0.65, 0.35, 0.1),
          foil(0.42, -0.02, -0.62, -0.08, 0.07),
          foil(0.72, -0.07, -0.72, -0.32, 0.045));
      side.loft(
          ORANGE, foil(0.72, -0.07, -0.72, -0.32, 0.045), foil(0.95, -0.11, -0.8, -0.52, 0.03));
      side.loft(
          FRAME,
          rib(0.96, -0.11, -0.84, 0.06, 0.06),
          rib(0.96, -0.11, -0.35, 0.06, 0.06),
          rib(0.96, -0.11, 0.15, 0.02, 0.02));
      side.box(WARNING, 0.96, -0.11, -0.86, 0.045, 0.045, 0.05);
      side.placed(point -> new Vec3(0.26 + point.y() + point.x() * 0.4, point.x(), point.z()))
          .loft(ORANGE, foil(0.1, 0, -0.8, -0.35, 0.04), foil(0.46, 0, -0.95, -0.78, 0.02));
      side.loft(FRAME, rib(0.27, 0.03, -0.5, 0.22, 0.22), rib(0.27, 0.03, -0.12, 0.14, 0.14));
      engine(side, 0.27, 0.03, -0.5, 0.22);
    }
  }

  private static void freighter(HullBuilder builder) {
    builder.loft(FRAME, rib(0, 0, -1, 0.22, 0.3), rib(0, 0, 1, 0.22, 0.3));
    builder.loft(
        HULL,
        rib(0, 0, 0.85, 0.4, 0.34),
        rib(0, 0, 1, 0.68, 0.48),
        rib(0, 0, 1.35, 0.62, 0.44),
        rib(0, -0.08, 1.72, 0.3, 0.16));
    builder.loft(
        TEAL,
        rib(0, 0.28, 0.98, 0.36, 0.2),
        rib(0, 0.28, 1.22, 0.4, 0.2),
        rib(0, 0.22, 1.38, 0.3, 0.08));
    builder.box(WINDOW, 0, 0.31, 1.2, 0.41, 0.04, 0.16);
    builder.box(FRAME, 0.1, 0.52, 1.04, 0.015, 0.3, 0.015);
    builder.box(WARNING, 0.1, 0.68, 1.04, 0.035, 0.035, 0.035);
    builder.loft(
        HULL,
        rib(0, 0, -1.4, 0.6, 0.44),
        rib(0, 0, -1.05, 0.74, 0.54),
        rib(0, 0, -0.85, 0.4, 0.34));
    engine(builder, 0, 0, -1.05, 0.32);
    List<Material> cargo = List.of(ORANGE, TEAL, HULL, YELLOW, TEAL, ORANGE, YELLOW);
    int crate = 0;
    for (HullBuilder side : builder.bothSides()) {
      for (int bay = 0; bay < 4; bay++) {
        for (double y : new double[] {-0.14, 0.14}) {
          side.box(
              cargo.get(crate++ % cargo.size()), 0.26, y, -0.63 + bay * 0.42, 0.34, 0.25, 0.37);
        }
      }
      side.loft(
          TEAL,
          rib(0.48, 0, -1.25, 0.3, 0.3),
          rib(0.48, 0, -1.02, 0.3, 0.3),
          rib(0.45, 0, -0.88, 0.16, 0.16));
      engine(side, 0.48, 0, -1.25, 0.26);
      side.box(WINDOW, 0.325, 0.02, 1.16, 0.03, 0.04, 0.24);
    }
  }

  /** Pivots amidships. The deck is level at y = 0.18, and the pylons end at x = 0.62. */
  private static void corvetteHull(HullBuilder builder) {
    builder.loft(
        HULL,
        rib(0, 0, -1.1, 0.44, 0.28),
        rib(0, 0, -0.9, 0.66, 0.36),
        rib(0, 0, -0.1, 0.66, 0.36),
        rib(0, 0.02, 0.2, 0.5, 0.32),
        rib(0, 0.03, 0.72, 0.44, 0.3),
        rib(0, 0, 1.02, 0.34, 0.22));
    builder.loft(CRIMSON, rib(0, 0, 1.02, 0.34, 0.22), rib(0, -0.02, 1.16, 0.28, 0.17));
    builder.loft(HULL, rib(0, -0.02, 1.16, 0.28, 0.17), rib(0, -0.07, 1.6, 0.07, 0.04));
    builder.loft(
        FRAME,
        rib(0, -0.14, -0.95, 0.2, 0.1),
        rib(0, -0.2, -0.6, 0.34, 0.2),
        rib(0, -0.18, 0.3, 0.24, 0.18),
        rib(0, -0.08, 1, 0.1, 0.08));
    for (HullBuilder side : builder.bothSides()) {
      side.loft(
          CRIMSON,
          rib(0.31, 0, -0.86, 0.1, 0.16),
          rib(0.33, 0, -0.1, 0.12, 0.18),
          rib(0.24, 0, 0.24, 0.04, 0.1));
      side.loft(FRAME, foil(0.3, -0.03, -0.92, -0.2, 0.12), foil(0.62, -0.06, -0.9, -0.55, 0.07));
      side.loft(HULL, foil(0.18, -0.03, 0.45, 0.98, 0.08), foil(0.36, -0.06, 0.42, 0.68, 0.04));
      side.loft(
          FRAME,
          rib(0.37, -0.06, 0.34, 0.06, 0.06),
          rib(0.37, -0.06, 0.44, 0.09, 0.09),
          rib(0.37, -0.06, 0.86, 0.08, 0.08));
      side.box(WARNING, 0.37, -0.06, 0.865, 0.04, 0.04, 0.02);
      for (int port = 0; port < 4; port++) {
        double z = 0.3 + port * 0.11;
        side.box(WINDOW, 0.256 - z * 0.058, 0.055, z, 0.02, 0.03, 0.06);
      }
    }
  }

  /** Pivots at its foot. */
  private static void corvetteBridge(HullBuilder builder) {
    builder.loft(
        FRAME,
        rib(0, 0.02, -0.32, 0.26, 0.1),
        rib(0, 0.05, -0.22, 0.36, 0.18),
        rib(0, 0.05, 0.18, 0.34, 0.18),
        rib(0, 0, 0.36, 0.2, 0.06));
    builder.loft(
        HULL,
        rib(0, 0.17, -0.2, 0.18, 0.1),
        rib(0, 0.2, -0.08, 0.3, 0.16),
        rib(0, 0.2, 0.12, 0.32, 0.16),
        rib(0, 0.17, 0.24, 0.22, 0.08));
    builder.loft(
        WINDOW,
        rib(0, 0.215, 0, 0.32, 0.035),
        rib(0, 0.215, 0.125, 0.33, 0.035),
        rib(0, 0.215, 0.215, 0.24, 0.035));
    builder
        .placed(point -> new Vec3(point.y(), point.x(), point.z()))
        .loft(CRIMSON, foil(0.22, 0, -0.2, 0.06, 0.06), foil(0.46, 0, -0.25, -0.14, 0.025));
    builder.box(FRAME, 0, 0.4, -0.17, 0.26, 0.015, 0.03);
    builder.box(FRAME, 0, 0.52, -0.2, 0.012, 0.14, 0.012);
    builder.box(WARNING, 0, 0.6, -0.2, 0.03, 0.03, 0.03);
  }

  /** Pivots at the middle of the pod, and is symmetrical so that it fits either pylon. */
  private static void corvetteEngine(HullBuilder builder) {
    builder.loft(
        HULL,
        rib(0, 0, -0.32, 0.25, 0.25),
        rib(0, 0, -0.22, 0.29, 0.29),
        rib(0, 0, 0.18, 0.27, 0.27));
    builder.loft(CRIMSON, rib(0, 0, 0.18, 0.27, 0.27), rib(0, 0, 0.38, 0.19, 0.19));
    builder.loft(FRAME, rib(0, 0, 0.38, 0.14, 0.14), rib(0, 0, 0.5, 0.03, 0.03));
    builder.loft(DRIVE, rib(0, 0, -0.16, 0.296, 0.296), rib(0, 0, -0.125, 0.294, 0.294));
    engine(builder, 0, 0, -0.14, 0.23);
  }

  /** Pivots at its foot, to turn about Y. The guns go at (0, 0.09, 0.07). */
  private static void corvetteTurret(HullBuilder builder) {
    builder.loft(FRAME, deck(-0.02, 0.17), deck(0.02, 0.17), deck(0.045, 0.13));
    builder.loft(
        CRIMSON,
        rib(0, 0.09, -0.16, 0.18, 0.08),
        rib(0, 0.095, -0.08, 0.27, 0.13),
        rib(0, 0.095, 0.05, 0.27, 0.13),
        rib(0, 0.07, 0.14, 0.2, 0.06));
    builder.box(HULL, 0, 0.165, -0.025, 0.08, 0.025, 0.1);
  }

  /** Pivots between the breeches, to elevate about X. */
  private static void corvetteGuns(HullBuilder builder) {
    for (HullBuilder side : builder.bothSides()) {
      side.loft(HULL, rib(0.055, 0, -0.03, 0.075, 0.075), rib(0.055, 0, 0.15, 0.06, 0.06));
      side.loft(FRAME, rib(0.055, 0, 0.15, 0.038, 0.038), rib(0.055, 0, 0.42, 0.03, 0.03));
      side.loft(HULL, rib(0.055, 0, 0.42, 0.046, 0.046), rib(0.055, 0, 0.48, 0.046, 0.046));
    }
  }

  /** A nozzle and its exhaust, running backwards from (x, y, z). */
  private static void engine(HullBuilder builder, double x, double y, double z, double bore) {
    double mouth = z - bore * 1.7;
    builder.loft(
        FRAME,
        rib(x, y, z, bore, bore),
        rib(x, y, z - bore, bore, bore),
        rib(x, y, mouth, bore * 0.85, bore * 0.85));
    builder.loft(
        DRIVE,
        rib(x, y, mouth, bore * 0.6, bore * 0.6),
        rib(x, y, mouth - bore * 0.8, bore * 0.1, bore * 0.1));
    builder.loft(
        PLUME,
        rib(x, y, mouth - 0.005, bore * 0.74, bore * 0.74),
        rib(x, y, mouth - bore * 2, 0.01, 0.01));
  }

  private static void station(HullBuilder builder) {
    builder.loft(
        HULL,
        deck(-0.62, 0.08),
        deck(-0.5, 0.16),
        deck(-0.2, 0.16),
        deck(-0.1, 0.28),
        deck(0.1, 0.28),
        deck(0.2, 0.14),
        deck(0.42, 0.12),
        deck(0.5, 0.25),
        deck(0.6, 0.25),
        deck(0.7, 0.08));
    builder.loft(WINDOW, deck(0.53, 0.255), deck(0.57, 0.255));
    builder.loft(DRIVE, deck(-0.36, 0.166), deck(-0.31, 0.166));
    builder.loft(ORANGE, deck(0.26, 0.15), deck(0.34, 0.145));
    builder.loft(FRAME, deck(-1, 0.025), deck(-0.6, 0.05), deck(0.7, 0.025), deck(1.05, 0.008));
    builder.box(WARNING, 0, 1.06, 0, 0.04, 0.04, 0.04);
    for (int degrees = 0; degrees < 360; degrees += 15) {
      HullBuilder sector = builder.turned(degrees);
      boolean dock = degrees % 90 == 0;
      List<Vec3> section = dock ? rib(1, 0, 0, 0.27, 0.23) : rib(1, 0, 0, 0.2, 0.16);
      sector.loft(dock ? ORANGE : HULL, swung(section, -7.5), swung(section, 7.5));
      sector.box(dock ? DRIVE : WINDOW, 1, 0, 0, dock ? 0.28 : 0.206, 0.035, 0.15);
      if (dock) {
        sector.turned(90).loft(FRAME, rib(0, 0, 0.25, 0.09, 0.09), rib(0, 0, 0.9, 0.06, 0.06));
      } else {
        sector.box(WINDOW, 1, 0.08, 0, 0.025, 0.006, 0.1);
      }
    }
    for (HullBuilder side : builder.bothSides()) {
      side.box(FRAME, 0.55, -0.75, 0, 1.1, 0.025, 0.025);
      for (int panel = 0; panel < 3; panel++) {
        side.box(SOLAR, 0.34 + panel * 0.31, -0.75, 0, 0.28, 0.01, 0.5);
      }
    }
  }

  private static List<Vec3> swung(List<Vec3> section, double degrees) {
    return section.stream().map(point -> point.turnedAboutY(degrees)).toList();
  }

  private static void beacon(HullBuilder builder) {
    builder.loft(HULL, deck(-0.5, 0.07), deck(-0.25, 0.22), deck(0.15, 0.22), deck(0.35, 0.1));
    builder.loft(YELLOW, deck(-0.12, 0.235), deck(0.05, 0.235));
    builder.loft(FRAME, deck(-1, 0.01), deck(-0.5, 0.04), deck(0.55, 0.05));
    builder.loft(DRIVE, deck(0.52, 0.05), deck(0.64, 0.16), deck(0.76, 0.16), deck(0.88, 0.05));
    builder.loft(FRAME, deck(0.86, 0.1), deck(1, 0.01));
    for (int degrees = 0; degrees < 360; degrees += 120) {
      HullBuilder arm = builder.turned(degrees);
      arm.box(FRAME, 0.48, -0.04, 0, 0.6, 0.035, 0.035);
      arm.box(SOLAR, 0.56, -0.04, 0, 0.38, 0.55, 0.015);
      arm.box(WARNING, 0.8, -0.04, 0, 0.05, 0.05, 0.05);
    }
  }
}
