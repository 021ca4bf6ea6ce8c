package org.orrery.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** The generated projects that are measured. Entities stand two units apart on a square. */
public enum GeneratedProject {
  /** One mesh, in groups of 100. */
  CUBES,
  /**
   * 50 meshes with textures, references and components. Half the entities are children of one
   * parent, and the rest are in trees ten levels deep.
   */
  MIXED;

  public static final String SAVE = "field.save.xml";
  public static final int GROUP = 100;
  static final int FIRST_TYPE = 2;
  private static final int MESHES = 50;
  private static final int TEXTURES = 10;
  private static final int LEVELS = 10;

  /** How many entities stand along one side. */
  public static int side(int count) {
    return (int) Math.ceil(Math.sqrt(count));
  }

  public static int x(int index, int count) {
    return 2 * (index % side(count) - side(count) / 2);
  }

  public static int z(int index, int count) {
    return 2 * (index / side(count) - side(count) / 2);
  }

  /**
   * Writes the project, with the entities Rock0, Rock1 and so on. The count must be a multiple of
   * 100.
   */
  public void write(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    try (Writer out = Files.newBufferedWriter(folder.resolve(SAVE))) {
      out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<save>\n  <entities>\n");
      if (this == CUBES) {
        writeCubeArt(folder);
        for (int first = 0; first < count; first += GROUP) {
          writeGroup(out, count, first, GROUP, 1);
        }
      } else {
        writeMixedArt(folder);
        int flat = count / 2 / GROUP * GROUP;
        writeGroup(out, count, 0, flat, 1);
        for (int first = flat; first < count; first += GROUP) {
          writeGroup(out, count, first, GROUP / LEVELS, LEVELS);
        }
      }
      out.write("  </entities>\n</save>\n");
    }
  }

  /** Writes nested groups, each with some rocks. */
  private void writeGroup(Writer out, int count, int first, int rocks, int levels)
      throws IOException {
    for (int level = 0; level < levels; level++) {
      int start = first + level * rocks;
      String open = "<entity type=\"1\" class=\"Entity\" id=\"" + (count + 1 + start) + "\">";
      write(
          out,
          level,
          open,
          "  <name>G" + start / GROUP + "_".repeat(level) + "</name>",
          "  <entities>");
      for (int i = start; i < start + rocks; i++) {
        writeRock(out, level + 1, i, count);
      }
    }
    for (int level = levels - 1; level >= 0; level--) {
      write(out, level, "  </entities>", "</entity>");
    }
  }

  private void writeRock(Writer out, int level, int index, int count) throws IOException {
    String kind =
        this == CUBES
            ? FIRST_TYPE + "\" class=\"StaticMesh"
            : (FIRST_TYPE + 1 + index % MESHES) + "\" class=\"Rock";
    write(
        out,
        level,
        "<entity type=\"" + kind + "\" id=\"" + (index + 1) + "\">",
        "  <name>Rock" + index + "</name>",
        "  <position>" + x(index, count) + " 0 " + z(index, count) + "</position>",
        "  <rotation>0 " + index % 360 + " 0</rotation>");
    if (this == MIXED && index % 5 == 0) {
      write(out, level, "  <orbits>" + (1 + (index * 31L + 7) % count) + "</orbits>");
    }
    if (this == MIXED && index % 4 == 0) {
      write(
          out,
          level,
          "  <components>",
          "    <component class=\"Health\"><health>" + (1 + index % 99) + "</health></component>",
          "  </components>");
    }
    write(out, level, "</entity>");
  }

  private static void write(Writer out, int level, String... lines) throws IOException {
    for (String line : lines) {
      out.append("    ".repeat(level + 1)).append(line).append('\n');
    }
  }

  private static void writeCubeArt(Path folder) throws IOException {
    Files.writeString(folder.resolve("cube.obj"), prism(4, false));
    writeLibrary(
        folder,
        "  <entity type=\"2\" class=\"StaticMesh\">\n    <mesh>cube.obj</mesh>\n  </entity>\n");
  }

  private static void writeMixedArt(Path folder) throws IOException {
    StringBuilder library =
        new StringBuilder(
            """
          <entity type="2" class="Rock">
            <components><component class="Health"/></components>
          </entity>
        """);
    for (int i = 0; i < MESHES; i++) {
      Files.writeString(folder.resolve("rock" + i + ".obj"), prism(3 + i % 5, true));
      library.append(
          """
            <entity type="%s" extends="2">
              <mesh>rock%s.obj</mesh>
              <texture>skin%s.png</texture>
            </entity>
          """
              .formatted(FIRST_TYPE + 1 + i, i, i % TEXTURES));
    }
    writeLibrary(folder, library.toString());
    for (int i = 0; i < TEXTURES; i++) {
      BufferedImage skin = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
      for (int pixel = 0; pixel < 64 * 64; pixel++) {
        skin.setRGB(
            pixel % 64,
            pixel / 64,
            (pixel / 8 + pixel / 512) % 2 == 0 ? 0xd0d0d0 : 0x3579bd * (i + 1));
      }
      ImageIO.write(skin, "png", folder.resolve("skin" + i + ".png").toFile());
    }
    Files.writeString(
        folder.resolve("field.schema.xml"),
        """
        <schema>
          <class name="Rock" extends="StaticMesh">
            <member name="orbits" type="entity" mutable="true"/>
          </class>
        </schema>
        """);
  }

  private static void writeLibrary(Path folder, String descriptors) throws IOException {
    Files.writeString(
        folder.resolve("field.entity.xml"),
        "<entities>\n  <entity type=\"1\" class=\"Entity\"/>\n" + descriptors + "</entities>\n");
  }

  /** A prism as an OBJ file. With four sides it is the unit cube. */
  private static String prism(int sides, boolean textured) {
    StringBuilder obj = new StringBuilder();
    StringBuilder bottom = new StringBuilder("f");
    StringBuilder top = new StringBuilder("f");
    StringBuilder walls = new StringBuilder();
    String corner = textured ? " %1$s/%1$s" : " %s";
    for (int i = 0; i < sides; i++) {
      double angle = (2 * i + 1) * Math.PI / sides;
      for (double y : new double[] {-0.5, 0.5}) {
        obj.append(
            String.format(
                Locale.ROOT,
                "v %.4f %.1f %.4f\n",
                Math.cos(angle) / Math.sqrt(2),
                y,
                Math.sin(angle) / Math.sqrt(2)));
        obj.append(textured ? "vt " + (double) i / sides + " " + (y + 0.5) + "\n" : "");
      }
      int next = (i + 1) % sides;
      walls.append('f');
      for (int index : new int[] {2 * i + 1, 2 * i + 2, 2 * next + 2, 2 * next + 1}) {
        walls.append(corner.formatted(index));
      }
      walls.append('\n');
      bottom.append(corner.formatted(2 * i + 1));
      top.append(corner.formatted(2 * (sides - i)));
    }
    return obj.append(walls).append(bottom).append('\n').append(top).append('\n').toString();
  }
}
