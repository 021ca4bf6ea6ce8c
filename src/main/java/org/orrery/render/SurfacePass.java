package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glLineWidth;
import static org.lwjgl.opengl.GL33C.glPolygonMode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.ImageData;
import org.orrery.asset.Material;
import org.orrery.asset.MeshPart;
import org.orrery.scene.Frame;
import org.orrery.scene.Instances;
import org.orrery.scene.Shading;
import org.orrery.scene.Style;

/** Draws meshes and sprites: the opaque ones a chunk at a time, the others from back to front. */
final class SurfacePass {
  private static final int WIRE = 0xffc4d0de;

  /** A mesh part in a batch's texture, or with no part a sprite. */
  private record Surface(Frame.Batch batch, @Nullable MeshPart part, Material material) {}

  private record Translucent(Surface surface, Instances chunk, int index, double distance) {}

  private final Programs programs;
  private final Uploads uploads;
  private final Geometry square = Geometry.square();

  SurfacePass(Programs programs, Uploads uploads) {
    this.programs = programs;
    this.uploads = uploads;
  }

  void drawOpaque(View view) {
    glPolygonMode(GL_FRONT_AND_BACK, isWireframe(view) ? GL_LINE : GL_FILL);
    glLineWidth(1);
    for (Surface surface : surfaces(view)) {
      uploads.keep(surface.part(), surface.material());
      if (!isTranslucent(view, surface) && !surface.batch().chunks().isEmpty()) {
        Geometry geometry = prepare(view, surface);
        for (Instances chunk : surface.batch().chunks()) {
          draw(geometry, chunk, 0, chunk.count());
        }
      }
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_CULL_FACE);
  }

  void drawTranslucent(View view) {
    List<Translucent> items = new ArrayList<>();
    Vector3d position = new Vector3d();
    for (Surface surface : surfaces(view)) {
      if (isTranslucent(view, surface)) {
        for (Instances chunk : surface.batch().chunks()) {
          for (int i = 0; i < chunk.count(); i++) {
            double distance = chunk.position(i, position).distance(view.camera().eye());
            items.add(new Translucent(surface, chunk, i, distance));
          }
        }
      }
    }
    items.sort(Comparator.comparingDouble(Translucent::distance).reversed());
    Surface prepared = null;
    Geometry geometry = square;
    for (Translucent item : items) {
      if (!item.surface().equals(prepared)) {
        prepared = item.surface();
        geometry = prepare(view, prepared);
      }
      draw(geometry, item.chunk(), item.index(), item.index() + 1);
    }
    glDisable(GL_CULL_FACE);
  }

  private void draw(Geometry geometry, Instances chunk, int from, int to) {
    int buffer = uploads.buffer(chunk);
    int turn = Math.max(from, Math.min(to, chunk.unmirrored()));
    glFrontFace(GL_CCW);
    geometry.draw(buffer, from, turn - from);
    glFrontFace(GL_CW);
    geometry.draw(buffer, turn, to - turn);
  }

  /** Sets the program and state for a surface, and returns what to draw. */
  private Geometry prepare(View view, Surface surface) {
    Material material = isWireframe(view) ? Material.plain(WIRE) : surface.material();
    MeshPart part = surface.part();
    boolean lit = part != null && view.options().shading() == Shading.LIT;
    List<String> defines = new ArrayList<>(List.of("ALPHA_" + material.alpha()));
    if (part == null) {
      defines.add("SPRITE");
    }
    if (lit) {
      defines.add("LIGHTS " + Lighting.count(view));
    }
    if (material.texture() != null) {
      defines.add("TEXTURE");
      uploads.bind(material.texture(), 0);
    }
    if (material.emissionTexture() != null) {
      defines.add("EMISSION_TEXTURE");
      uploads.bind(material.emissionTexture(), 1);
    }
    Program program = programs.use(view, "surface", defines);
    program.setUnit("emissionTexture", 1);
    program.setColour("baseColour", material.argb());
    program.setColour("emission", material.emissionRgb());
    program.set("cutoff", material.cutoff());
    if (surface.batch().style() instanceof Style.Billboard sheet) {
      program.set("cell", 1.0 / sheet.columns(), 1.0 / sheet.rows());
    }
    if (lit) {
      Lighting.apply(view, program);
    }
    if (material.twoSided() || isWireframe(view)) {
      glDisable(GL_CULL_FACE);
    } else {
      glEnable(GL_CULL_FACE);
    }
    return part == null ? square : uploads.geometry(part);
  }

  private static List<Surface> surfaces(View view) {
    List<Surface> surfaces = new ArrayList<>();
    for (Frame.Batch batch : view.frame().batches()) {
      if (batch.style() instanceof Style.Solid solid) {
        ImageData texture = solid.texture();
        for (MeshPart part : solid.mesh().parts()) {
          Material own = part.material();
          surfaces.add(new Surface(batch, part, texture == null ? own : own.withTexture(texture)));
        }
      } else if (batch.style() instanceof Style.Billboard sheet) {
        Material card =
            new Material(0xffffffff, sheet.image(), 0, null, Material.Alpha.BLEND, 0, true);
        surfaces.add(new Surface(batch, null, card));
      }
    }
    return surfaces;
  }

  private static boolean isTranslucent(View view, Surface surface) {
    return surface.material().alpha() == Material.Alpha.BLEND && !isWireframe(view);
  }

  private static boolean isWireframe(View view) {
    return view.options().shading() == Shading.WIREFRAME;
  }
}
