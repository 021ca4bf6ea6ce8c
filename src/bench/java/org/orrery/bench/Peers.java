package org.orrery.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;

/** Measures Godot 3 and Irrlicht on the cubes. A program that is not installed gives no figure. */
final class Peers {
  static final double FOV = 57;
  private static final Path SOURCES = Path.of("src/bench/peers");

  private Peers() {}

  /** The camera's height and distance at which it sees the whole scene. */
  static int reach(int count) {
    return 2 * GeneratedProject.side(count) + 3;
  }

  static Map<String, Double> godotFiles(Path folder, int count)
      throws IOException, InterruptedException {
    writeScene(folder, count);
    return Launch.optional(folder, List.of("godot3-server", "-s", "files.gd"));
  }

  static Map<String, Double> godotFrames(Path folder, int count)
      throws IOException, InterruptedException {
    writeScene(folder, count);
    return Launch.optional(
        folder,
        List.of(
            "godot3",
            "--audio-driver",
            "Dummy",
            "--video-driver",
            "GLES2",
            "-s",
            "frames.gd",
            "reach=" + reach(count)));
  }

  static Map<String, Double> irrlichtFrames(Path folder, int count)
      throws IOException, InterruptedException {
    Files.createDirectories(folder);
    String source = SOURCES.resolve("frames.cpp").toAbsolutePath().toString();
    Launch.optional(folder, List.of("g++", "-O2", source, "-o", "frames", "-lIrrlicht", "-lGL"));
    return Launch.optional(
        folder,
        List.of(
            folder.resolve("frames").toString(),
            "" + count,
            "" + GeneratedProject.side(count),
            "" + reach(count)));
  }

  private static void writeScene(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (String name : List.of("project.godot", "files.gd", "frames.gd")) {
      Files.copy(SOURCES.resolve(name), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }
    try (Writer out = Files.newBufferedWriter(folder.resolve("field.tscn"))) {
      out.write(
          """
          [gd_scene load_steps=2 format=2]

          [sub_resource type="CubeMesh" id=1]
          size = Vector3( 1, 1, 1 )

          [node name="Field" type="Spatial"]
          """);
      for (int i = 0; i < count; i++) {
        if (i % GeneratedProject.GROUP == 0) {
          out.write(
              "\n[node name=\"G%s\" type=\"Spatial\" parent=\".\"]\n"
                  .formatted(i / GeneratedProject.GROUP));
        }
        out.write(
            """

            [node name="Rock%s" type="MeshInstance" parent="G%s"]
            transform = Transform( 1, 0, 0, 0, 1, 0, 0, 0, 1, %s, 0, %s )
            mesh = SubResource( 1 )
            """
                .formatted(
                    i,
                    i / GeneratedProject.GROUP,
                    GeneratedProject.x(i, count),
                    GeneratedProject.z(i, count)));
      }
    }
  }
}
