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
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.scene.Camera;
import org.orrery.scene.DrawStyle;
import org.orrery.scene.Instances;
import org.orrery.scene.Shading;

/**
 * Draws meshes and sprites: opaque surfaces a chunk at a time, and translucent surfaces from back
 * to front.
 */
final class SurfacePass {
  private static final int WIRE = 0xffc4d0de;

  /** Which instances to draw. */
  enum Choice {
    ALL,
    SELECTED,
    UNSELECTED
  }

  private record Translucent(int surface, Instances chunk, int index, double distance) {}

  private final ShaderVariants programs;
  private final GpuResources resources;
  private final Geometry square = Geometry.square();

  SurfacePass(ShaderVariants programs, GpuResources resources) {
    this.programs = programs;
    this.resources = resources;
  }

  void drawOpaque(ViewUniforms view, List<Surface> surfaces, Choice choice) {
    glPolygonMode(GL_FRONT_AND_BACK, isWireframe(view) ? GL_LINE : GL_FILL);
    glLineWidth(1);
    for (Surface surface : surfaces) {
      resources.keep(surface.part(), surface.material());
      if (!isTranslucent(view, surface) && shows(surface, choice)) {
        Material material = isWireframe(view) ? Material.plain(WIRE) : surface.material();
        drawChosen(prepare(view, surface, material, false), surface, choice);
      }
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_CULL_FACE);
  }

  /**
   * Draws the depth of the selected wireframe and translucent surfaces, which {@link #drawOpaque}
   * does not fill.
   */
  void drawSilhouettes(ViewUniforms view, List<Surface> surfaces) {
    for (Surface surface : surfaces) {
      if ((isWireframe(view) || isTranslucent(view, surface)) && shows(surface, Choice.SELECTED)) {
        // A sprite is outlined around its opaque pixels, and a translucent mesh around its whole
        // shape.
        ImageData holes = surface.part() == null ? surface.material().texture() : null;
        Material solid = new Material(0xffffffff, holes, 0, null, Material.Alpha.MASK, 0.5f, true);
        drawChosen(prepare(view, surface, solid, true), surface, Choice.SELECTED);
      }
    }
  }

  void drawTranslucent(ViewUniforms view, List<Surface> surfaces) {
    int prepared = -1;
    ShaderProgram program = null;
    for (Translucent item : backToFront(view, surfaces)) {
      Surface surface = surfaces.get(item.surface());
      if (program == null || item.surface() != prepared) {
        prepared = item.surface();
        program = prepare(view, surface, surface.material(), false);
      }
      draw(program, surface, item.chunk(), item.index(), item.index() + 1);
    }
    glDisable(GL_CULL_FACE);
  }

  private static List<Translucent> backToFront(ViewUniforms view, List<Surface> surfaces) {
    List<Translucent> items = new ArrayList<>();
    Camera camera = view.camera();
    Vector3d forward = camera.forward();
    Vector3d offset = new Vector3d();
    for (int at = 0; at < surfaces.size(); at++) {
      if (!isTranslucent(view, surfaces.get(at))) {
        continue;
      }
      for (Instances chunk : surfaces.get(at).chunks()) {
        for (int i = 0; i < chunk.count(); i++) {
          chunk.position(i, offset).sub(camera.eye());
          double distance = camera.orthographic() ? offset.dot(forward) : offset.length();
          items.add(new Translucent(at, chunk, i, distance));
        }
      }
    }
    items.sort(Comparator.comparingDouble(Translucent::distance).reversed());
    return items;
  }

  private void drawChosen(ShaderProgram program, Surface surface, Choice choice) {
    for (Instances chunk : surface.chunks()) {
      switch (choice) {
        case ALL -> draw(program, surface, chunk, 0, chunk.count());
        case SELECTED -> draw(program, surface, chunk, chunk.selectedFrom(), chunk.selectedTo());
        case UNSELECTED -> {
          draw(program, surface, chunk, 0, chunk.selectedFrom());
          draw(program, surface, chunk, chunk.selectedTo(), chunk.count());
        }
      }
    }
  }

  private void draw(ShaderProgram program, Surface surface, Instances chunk, int from, int to) {
    if (from == to) {
      return;
    }
    VertexBinding binding = surface.binding();
    Pose pose = chunk.pose();
    if (binding != null && pose != null) {
      resources.bind(pose);
      if (binding.morphs()) {
        program.setInt("firstBlend", BufferTexture.firstBlend(pose, binding.morph()));
        program.setInt("blendCount", pose.morphs().get(binding.morph()).size());
      }
    }
    SpriteCell cell = chunk.cell();
    if (cell != null && surface.style() instanceof DrawStyle.Billboard card) {
      resources.bind(card.image(), cell);
    }
    Geometry geometry = surface.part() == null ? square : resources.geometry(surface.part());
    int buffer = resources.buffer(chunk);
    int turn = Math.max(from, Math.min(to, chunk.unmirrored()));
    glFrontFace(GL_CCW);
    geometry.draw(buffer, from, turn - from);
    glFrontFace(GL_CW);
    geometry.draw(buffer, turn, to - turn);
  }

  /** Sets the program and state for a surface. */
  private ShaderProgram prepare(
      ViewUniforms view, Surface surface, Material material, boolean silhouette) {
    MeshPart part = surface.part();
    VertexBinding binding = surface.binding();
    boolean lit = part != null && !silhouette && view.options().shading() == Shading.LIT;
    List<String> defines = new ArrayList<>(List.of("ALPHA_" + material.alpha()));
    if (material.linearTint()) {
      defines.add("LINEAR_TINT");
    }
    if (silhouette) {
      defines.add("LIFTED");
    }
    if (binding != null) {
      defines.addAll(binding.morphs() ? List.of("POSED", "MORPHED") : List.of("POSED"));
    }
    if (part == null) {
      defines.add("SPRITE");
    }
    if (lit) {
      defines.add("LIGHTS " + Lighting.count(view, material));
    }
    if (material.texture() != null) {
      defines.add("TEXTURE");
      // A sprite's texture depends on its cell, so it is bound for each chunk instead.
      if (part != null) {
        resources.bind(material.texture(), material, TextureUnits.BASE);
      }
    }
    if (material.emissionTexture() != null) {
      defines.add("EMISSION_TEXTURE");
      resources.bind(material.emissionTexture(), material, TextureUnits.EMISSION);
    }
    ShaderProgram program = programs.use(view, "surface", defines);
    program.setInt("emissionTexture", TextureUnits.EMISSION);
    program.setInt("pose", TextureUnits.POSE);
    if (binding != null && binding.morphs()) {
      resources.bindTargets(binding);
      program.setInt("targets", TextureUnits.TARGETS);
      program.setInt("vertexCount", binding.count());
    }
    program.setColour("baseColour", material.argb());
    program.setColour("emission", material.emissionRgb());
    program.set("cutoff", material.cutoff());
    if (lit) {
      Lighting.apply(view, material, program);
    }
    if (material.twoSided() || isWireframe(view)) {
      glDisable(GL_CULL_FACE);
    } else {
      glEnable(GL_CULL_FACE);
    }
    return program;
  }

  private static boolean shows(Surface surface, Choice choice) {
    return surface.chunks().stream()
        .anyMatch(chunk -> choice != Choice.SELECTED || chunk.selectedBounds() != null);
  }

  private static boolean isTranslucent(ViewUniforms view, Surface surface) {
    Material material = surface.material();
    return (material.alpha() == Material.Alpha.BLEND || !material.writesDepth())
        && !isWireframe(view);
  }

  private static boolean isWireframe(ViewUniforms view) {
    return view.options().shading() == Shading.WIREFRAME;
  }
}
