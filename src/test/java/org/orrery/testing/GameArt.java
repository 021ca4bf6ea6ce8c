package org.orrery.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Writes tiny meshes and images in the formats of games. */
public final class GameArt {
  private final ByteBuffer bytes = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);

  private GameArt(String signature) {
    bytes.put(signature.getBytes(StandardCharsets.US_ASCII));
  }

  private GameArt ints(int... values) {
    Arrays.stream(values).forEach(bytes::putInt);
    return this;
  }

  private GameArt floats(double... values) {
    Arrays.stream(values).forEach(value -> bytes.putFloat((float) value));
    return this;
  }

  private GameArt raw(int... values) {
    Arrays.stream(values).forEach(value -> bytes.put((byte) value));
    return this;
  }

  private GameArt text(String text, int length) {
    bytes.put(Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), length));
    return this;
  }

  private byte[] done() {
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  /**
   * A triangle from the origin to (size, 0, 0) and (0, size, 0), facing -Z. A skinned one follows
   * one bone at (0, 1, 0). The prop point "hand" is at (2, 0, 0) from that bone, or else from the
   * origin.
   */
  public static byte[] pmd(double size, boolean skinned) {
    GameArt file = new GameArt("PSMD").ints(4, 0, 3, 1);
    for (double[] at : new double[][] {{0, 0}, {size, 0}, {0, size}}) {
      file.floats(at[0], at[1], 0, 0, 0, -1, 0.5, 0.25)
          .raw(skinned ? 0 : 255, 255, 255, 255)
          .floats(skinned ? 1 : 0, 0, 0, 0);
    }
    file.ints(1).raw(0, 0, 1, 0, 2, 0).ints(skinned ? 1 : 0);
    if (skinned) {
      file.floats(0, 1, 0, 0, 0, 0, 1);
    }
    return file.ints(1, 4)
        .text("hand", 4)
        .floats(2, 0, 0, 0, 0, 0, 1)
        .raw(skinned ? 0 : 255)
        .done();
  }

  /**
   * Two frames of a second each. Every bone starts at (0, 1, 0), and then is at (0, 1, 5) and
   * turned a quarter about Z.
   */
  public static byte[] psa(int bones) {
    GameArt file = new GameArt("PSSA").ints(1, 0, 4).text("sway", 4).floats(1000).ints(bones, 2);
    IntStream.range(0, bones).forEach(bone -> file.floats(0, 1, 0, 0, 0, 0, 1));
    IntStream.range(0, bones)
        .forEach(bone -> file.floats(0, 1, 5, 0, 0, Math.sqrt(0.5), Math.sqrt(0.5)));
    return file.done();
  }

  /**
   * A team-coloured triangle that faces +Z, and is at Z = 0 in its first frame and Z = 2 in its
   * second.
   */
  public static byte[] g3d(String texture) {
    GameArt file =
        new GameArt("G3D")
            .raw(4, 1, 0, 0)
            .text("body", 64)
            .ints(2, 3, 3)
            .floats(1, 1, 1, 0, 0, 0, 0, 1)
            .ints(1, 1)
            .text(texture, 64);
    file.floats(0, 0, 0, 1, 0, 0, 0, 1, 0).floats(0, 0, 2, 1, 0, 2, 0, 1, 2);
    IntStream.range(0, 6).forEach(normal -> file.floats(0, 0, 1));
    return file.floats(0, 0, 1, 0, 0, 1).ints(0, 1, 2).done();
  }

  /**
   * A Collada file in inches with Z up, whose mesh is that of {@link #pmd} with size 1. An animated
   * one moves as in {@link #psa}.
   */
  public static String collada(boolean skinned, boolean animated) {
    String skin =
        """
        <library_controllers><controller id="skin"><skin source="#shape">
          %s%s%s
          <joints><input semantic="JOINT" source="#joints"/><input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
          <vertex_weights count="3"><input semantic="JOINT" source="#joints" offset="0"/><input semantic="WEIGHT" source="#weights" offset="1"/>
            <vcount>1 1 1</vcount><v>0 0 0 0 0 0</v></vertex_weights>
        </skin></controller></library_controllers>"""
            .formatted(
                source("joints", "Name", 1, "hip", "name"),
                source("binds", "float", 16, "1 0 0 0 0 1 0 0 0 0 1 -1 0 0 0 1", "float4x4"),
                source("weights", "float", 1, "1", "float"));
    String animation =
        """
        <library_animations><animation id="sway">%s%s
          <sampler id="keys"><input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#places"/></sampler>
          <channel source="#keys" target="Armature_hip/transform"/>
        </animation></library_animations>"""
            .formatted(
                source("times", "float", 1, "0 1", "float"),
                source(
                    "places",
                    "float",
                    16,
                    "1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 1 0 0 -1 0 0 1 0 5 1 0 0 1 0 0 0 1",
                    "float4x4"));
    String hand = "<node name=\"prop-hand\"><translate>2 0 0</translate></node>";
    String nodes =
        skinned
            ? """
        <node id="Armature_hip" name="hip" sid="hip" type="JOINT"><matrix sid="transform">1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 1</matrix>%s</node>
        <node id="body"><instance_controller url="#skin"><skeleton>#Armature_hip</skeleton></instance_controller></node>"""
                .formatted(hand)
            : "<node id=\"body\"><instance_geometry url=\"#shape\"/>" + hand + "</node>";
    return """
        <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
        <asset><unit name="inch" meter="0.0254"/><up_axis>Z_UP</up_axis></asset>
        <library_geometries><geometry id="shape"><mesh>
          <source id="points"><float_array id="xyz" count="9">0 0 0 1 0 0 0 0 1</float_array><technique_common>
            <accessor source="#xyz" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor>
          </technique_common></source>
          <vertices id="corners"><input semantic="POSITION" source="#points"/></vertices>
          <triangles count="1"><input semantic="VERTEX" source="#corners" offset="0"/><p>0 1 2</p></triangles>
        </mesh></geometry></library_geometries>%s%s
        <library_visual_scenes><visual_scene id="all">%s</visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#all"/></scene></COLLADA>"""
        .formatted(skinned ? skin : "", animated ? animation : "", nodes);
  }

  private static String source(String id, String kind, int stride, String values, String type) {
    int count = values.split(" ").length;
    return """
        <source id="%1$s"><%2$s_array id="%1$s-array" count="%3$d">%4$s</%2$s_array><technique_common>
          <accessor source="#%1$s-array" count="%5$d" stride="%6$d"><param type="%7$s"/></accessor>
        </technique_common></source>"""
        .formatted(id, kind, count, values, count / stride, stride, type);
  }

  public static byte[] png(int argb) {
    return png(4, (x, y) -> argb);
  }

  public static byte[] png(int side, IntBinaryOperator argb) {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    IntStream.range(0, side * side)
        .forEach(i -> image.setRGB(i % side, i / side, argb.applyAsInt(i % side, i / side)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", out);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return out.toByteArray();
  }
}
