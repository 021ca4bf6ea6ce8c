package org.orrery.art;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The sample's skies: four panoramas and one set of cube faces. */
final class Skies {
  private static final Nebula.Look EMBER =
      new Nebula.Look(
          11, 34_000, 0.36, 1.1, 0x1C4472, 0x05050D, 0x241029, 0x5E1C38, 0xAC3A34, 0xE67A3C,
          0xFBBF76, 0xFFF0D2);
  private static final Nebula.Look AZURE =
      new Nebula.Look(
          27, 28_000, -0.2, 1.0, 0x432470, 0x03050E, 0x0A1636, 0x123872, 0x1E6CAE, 0x48AAD8,
          0xA2E2F2, 0xF0FCFF);
  private static final Nebula.Look VERDANT =
      new Nebula.Look(
          43, 20_000, 0.8, 0.95, 0x1A305E, 0x030709, 0x082024, 0x0E4842, 0x22805A, 0x6CB868,
          0xCCE294, 0xFAFAD8);
  private static final Nebula.Look DEEP =
      new Nebula.Look(
          58, 32_000, 0.25, 0.95, 0x0C1226, 0x020206, 0x0D0F1A, 0x222434, 0x484454, 0x847678,
          0xC8B4A0);

  private static final int FACE_SIZE = 1024;

  /** A cube face as seen from inside, in left-handed space. */
  private record Face(String suffix, Vec3 forward, Vec3 up) {
    Vec3 direction(double u, double v) {
      return forward.plus(up.cross(forward).times(2 * u - 1)).plus(up.times(1 - 2 * v)).unit();
    }
  }

  private static final List<Face> FACES =
      List.of(
          new Face("px", new Vec3(1, 0, 0), new Vec3(0, 1, 0)),
          new Face("nx", new Vec3(-1, 0, 0), new Vec3(0, 1, 0)),
          new Face("py", new Vec3(0, 1, 0), new Vec3(0, 0, -1)),
          new Face("ny", new Vec3(0, -1, 0), new Vec3(0, 0, 1)),
          new Face("pz", new Vec3(0, 0, 1), new Vec3(0, 1, 0)),
          new Face("nz", new Vec3(0, 0, -1), new Vec3(0, 1, 0)));

  private Skies() {}

  static void write(Path folder) throws IOException {
    panorama(EMBER, 4096, 0.89, folder.resolve("ember_nebula.jpg"));
    panorama(VERDANT, 3072, 0.8, folder.resolve("verdant_drift.jpg"));
    panorama(DEEP, 3072, 0.8, folder.resolve("deep_field.jpg"));
    Daylight.write(folder.resolve("daylight.hdr"));
    Nebula azure = new Nebula(AZURE, 1.7 / FACE_SIZE);
    for (Face face : FACES) {
      Pictures.Shader shader = (u, v) -> azure.colour(face.direction(u, v)).argb(1);
      Pictures.writeJpeg(
          Pictures.opaque(FACE_SIZE, FACE_SIZE, shader),
          0.86,
          folder.resolve("azure_" + face.suffix() + ".jpg"));
    }
  }

  private static void panorama(Nebula.Look look, int width, double quality, Path file)
      throws IOException {
    Nebula nebula = new Nebula(look, 2 * Math.PI / width);
    Pictures.writeJpeg(Pictures.panorama(width, nebula::colour), quality, file);
  }
}
