package org.orrery.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The XML of small Irrlicht scenes. A value is given as {@code tag Name=text}. */
public final class Nodes {
  private Nodes() {}

  public static String scene(String... nodes) {
    return "<irr_scene>\n" + String.join("\n", nodes) + "\n</irr_scene>\n";
  }

  /** The values are apart by semicolons. What is inside may be materials and nodes. */
  public static String node(String type, String name, String values, String... inside) {
    return "<node type=\""
        + type
        + "\">"
        + attributes("string Name=" + name + ";" + values + missing(type, values))
        + String.join("", inside)
        + "</node>";
  }

  /** The values that Irrlicht would read as zero, for the types whose problems are tested. */
  private static String missing(String type, String values) {
    String own = type.equals("cube") ? ";float Size=10" : "";
    return Stream.of(("vector3d Scale=1, 1, 1;bool Visible=true" + own).split(";"))
        .filter(each -> !values.contains(each.substring(each.indexOf(' '), each.indexOf('=') + 1)))
        .map(each -> ";" + each)
        .collect(Collectors.joining());
  }

  /** Each has the usual flags after its own values. */
  public static String materials(String... values) {
    return Stream.of(values)
        .map(each -> attributes(each + ";bool ZWriteEnable=true;bool BackfaceCulling=true"))
        .collect(Collectors.joining("", "<materials>", "</materials>"));
  }

  public static String textures(String... paths) {
    return materials(
        Stream.of(paths).map(path -> "texture Texture1=" + path).toArray(String[]::new));
  }

  public static String attributes(String values) {
    return "<attributes>"
        + values
            .replaceAll(";+", ";")
            .replaceAll("(\\w+) (\\w+)=([^;]*);?", "<$1 name=\"$2\" value=\"$3\"/>")
        + "</attributes>";
  }

  /** A picture of one colour. */
  public static byte[] png(int argb) {
    BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 2, 2, new int[] {argb, argb, argb, argb}, 0, 2);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }
}
