package org.orrery.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The application icon, drawn afresh at each size on a grid of 32 units centred on the sun. */
final class Icons {
  private static final Color BRASS = new Color(0xD9B26E);
  private static final float[] ENDS = {0, 1};

  private final Graphics2D graphics;
  private final int size;

  private Icons(Graphics2D graphics, int size) {
    this.graphics = graphics;
    this.size = size;
  }

  static void write(Path folder) throws IOException {
    Map<Integer, byte[]> pngs = new TreeMap<>();
    for (int size = 16; size <= 512; size *= 2) {
      BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
      Graphics2D graphics = image.createGraphics();
      graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      graphics.setRenderingHint(
          RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      graphics.scale(size / 32.0, size / 32.0);
      graphics.translate(16, 16);
      new Icons(graphics, size).draw();
      graphics.dispose();
      Path file = folder.resolve("orrery-" + size + ".png");
      Pictures.writePng(image, file);
      pngs.put(size, Files.readAllBytes(file));
    }
    Files.write(folder.resolve("orrery.ico"), IconFiles.ico(pngs));
    Files.write(folder.resolve("orrery.icns"), IconFiles.icns(pngs));
  }

  private void draw() {
    double half = size <= 32 ? 16 : 15;
    graphics.setPaint(new GradientPaint(0, -16, new Color(0x27305C), 0, 16, new Color(0x0C0F22)));
    graphics.fill(new RoundRectangle2D.Double(-half, -half, 2 * half, 2 * half, 13, 13));
    if (size == 16) {
      // Two orbits would run together at this size.
      orbit(11);
      ball(0, 0, 6, 0xFFE9A0, 0xFFA030);
      ball(8, -8, 4, 0x9CE6FF, 0x3C9CF0);
      ball(-9, 7, 3, 0xFFA078, 0xF06A48);
      return;
    }
    Color[] glow = {new Color(0xA0FF9A30, true), new Color(0x00FF7A30, true)};
    graphics.setPaint(new RadialGradientPaint(0, 0, 9, ENDS, glow));
    graphics.fill(circle(0, 0, 9));
    orbit(7.5);
    orbit(11.5);
    planet(11.5, -42, 2.9, 0xA8ECFF, 0x2470D8);
    planet(7.5, 152, 2, 0xFFB890, 0xD8482E);
    planet(11.5, 68, 1.6, 0xC8F8DC, 0x34A884);
    ball(0, 0, 4.2, 0xFFF6C8, 0xFF9A24);
  }

  private void orbit(double radius) {
    graphics.setPaint(BRASS.darker());
    graphics.setStroke(new BasicStroke(Math.max(0.55f, 32f / size)));
    graphics.draw(circle(0, 0, radius));
  }

  private void planet(double orbit, double degrees, double radius, int lit, int shaded) {
    double x = orbit * Math.cos(Math.toRadians(degrees));
    double y = orbit * Math.sin(Math.toRadians(degrees));
    if (size > 32) {
      graphics.setPaint(BRASS);
      graphics.setStroke(new BasicStroke(0.7f));
      graphics.draw(new Line2D.Double(0, 0, x, y));
    }
    ball(x, y, radius, lit, shaded);
  }

  private void ball(double x, double y, double radius, int lit, int shaded) {
    Point2D highlight = new Point2D.Double(x - radius * 0.35, y - radius * 0.35);
    Color[] colours = {new Color(lit), new Color(shaded)};
    graphics.setPaint(new RadialGradientPaint(highlight, (float) (radius * 1.4), ENDS, colours));
    graphics.fill(circle(x, y, radius));
  }

  private static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
