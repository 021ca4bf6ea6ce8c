package org.orrery.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rewrites the sample's images and meshes, and the icons. The sample's XML is left alone. */
public final class SampleArt {
  private SampleArt() {}

  /** Takes one argument, the root of the repository. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("Usage: SampleArt <repository root>");
      System.exit(2);
    }
    System.setProperty("java.awt.headless", "true");
    Path root = Path.of(args[0]);
    Path sample = root.resolve("resources/sample");
    Path textures = Files.createDirectories(sample.resolve("textures"));
    Path meshes = Files.createDirectories(sample.resolve("meshes"));
    Icons.write(Files.createDirectories(root.resolve("icons")));
    Bodies.write(meshes);
    Fleet.write(meshes);
    Props.write(meshes);
    Sentinel.write(meshes);
    PlanetTextures.write(textures);
    FlatTextures.write(textures);
    Bolt.write(textures);
    Skies.write(Files.createDirectories(sample.resolve("skies")));
  }
}
