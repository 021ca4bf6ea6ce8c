package org.orrery.ui.controls;

import org.orrery.scene.Shading;

/** The shadings' names in the window. */
public final class ShadingNames {
  private ShadingNames() {}

  public static String of(Shading shading) {
    return switch (shading) {
      case PBR -> Messages.of("window.physicallyBased");
      case LIT -> Messages.of("window.lit");
      case UNLIT -> Messages.of("window.unlit");
      case WIREFRAME -> Messages.of("window.wireframe");
      case BASE_COLOR -> Messages.of("window.baseColour");
      case NORMALS -> Messages.of("window.normals");
      case ROUGHNESS -> Messages.of("window.roughness");
      case UVS -> Messages.of("window.uvs");
    };
  }
}
