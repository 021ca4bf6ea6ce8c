package org.orrery.art;

/**
 * One entry of an MTL file.
 *
 * @param texture a file in the sample's textures folder, or empty for none
 */
record Material(
    String name,
    int diffuse,
    int emission,
    double opacity,
    String texture,
    double metal,
    double roughness) {
  private static final String PLATING = "hull.png";

  /** A matte material. */
  Material(String name, int diffuse, int emission, double opacity, String texture) {
    this(name, diffuse, emission, opacity, texture, 0, 0.9);
  }

  Material finished(double newMetal, double newRoughness) {
    return new Material(name, diffuse, emission, opacity, texture, newMetal, newRoughness);
  }

  /**
   * Plating glows a little in its own tint, so that a ship stays visible with the sun behind it.
   */
  static Material plated(String name, int tint) {
    Rgb paint = Rgb.of(tint);
    return new Material(name, paint.times(0.8).argb(0), paint.times(0.2).argb(0), 1, PLATING, 1, 1);
  }

  static Material glowing(String name, int colour) {
    return new Material(name, 0, colour, 1, "");
  }

  String toMtl() {
    return "newmtl "
        + name
        + "\n"
        + "Kd "
        + channels(diffuse)
        + "\n"
        + "Ke "
        + channels(emission)
        + "\n"
        + "d "
        + ObjFile.numbers(opacity)
        + "\n"
        + "Pm "
        + ObjFile.numbers(metal)
        + "\nPr "
        + ObjFile.numbers(roughness)
        + "\n"
        + (texture.equals(PLATING)
            ? "map_Pm ../textures/hull_metal.png\nmap_Pr ../textures/hull_roughness.png\n"
                + "norm ../textures/hull_normal.png\n"
            : "")
        + (texture.isEmpty() ? "" : "map_Kd ../textures/" + texture + "\n")
        + (name.equals("ring") ? "map_d ../textures/" + texture + "\n" : "");
  }

  private static String channels(int hex) {
    Rgb colour = Rgb.of(hex);
    return ObjFile.numbers(colour.red(), colour.green(), colour.blue());
  }
}
