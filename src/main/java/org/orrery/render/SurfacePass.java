package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glLineWidth;
import static org.lwjgl.opengl.GL33C.glPolygonMode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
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
  private Runnable checkpoint = () -> {};

  SurfacePass(ShaderVariants programs, GpuResources resources) {
    this.programs = programs;
    this.resources = resources;
  }

  /** Sets what runs before each chunk is drawn. It may throw to abandon the frame. */
  void setCheckpoint(Runnable checkpoint) {
    this.checkpoint = checkpoint;
  }

  /** Draws the depth of the opaque meshes in a view. */
  void drawDepth(ViewUniforms view, boolean bothSides) {
    clampDepth(view);
    for (Surface surface : Surface.of(view.frame())) {
      Material own = surface.material();
      if (!isTranslucent(view, surface) && shows(surface, Choice.ALL)) {
        Material material =
            own.alpha() == Material.Alpha.MASK
                ? own
                : new Material(0, null, 0, null, own.alpha(), 0, own.twoSided());
        ShaderProgram program = prepare(view, surface, material, Shading.UNLIT, List.of());
        if (bothSides) {
          glDisable(GL_CULL_FACE);
        }
        drawChosen(program, surface, Choice.ALL);
      }
    }
    glDisable(GL_CULL_FACE);
  }

  /** Draws the depth, normals and roughness of the opaque meshes. */
  void drawOccluders(ViewUniforms view) {
    clampDepth(view);
    for (Surface surface : Surface.of(view.frame())) {
      if (!isTranslucent(view, surface) && shows(surface, Choice.ALL)) {
        drawChosen(
            prepare(view, surface, surface.material(), Shading.NORMALS, List.of("OCCLUDER")),
            surface,
            Choice.ALL);
      }
    }
    glDisable(GL_CULL_FACE);
  }

  /** An orthographic view also shows what lies beyond its range of depth. */
  static void clampDepth(ViewUniforms view) {
    if (view.camera().orthographic()) {
      glEnable(GL_DEPTH_CLAMP);
    } else {
      glDisable(GL_DEPTH_CLAMP);
    }
  }

  void drawOpaque(ViewUniforms view, Lighting lighting, List<Surface> surfaces, Choice choice) {
    glPolygonMode(GL_FRONT_AND_BACK, isWireframe(view) ? GL_LINE : GL_FILL);
    glLineWidth(1);
    for (Surface surface : surfaces) {
      resources.keep(surface.part(), surface.material());
      if (!isTranslucent(view, surface) && shows(surface, choice)) {
        Material material = isWireframe(view) ? Material.plain(WIRE) : surface.material();
        drawChosen(prepare(view, surface, material, lighting), surface, choice);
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
        drawChosen(
            prepare(view, surface, solid, Shading.UNLIT, List.of("LIFTED")),
            surface,
            Choice.SELECTED);
      }
    }
  }

  void drawTranslucent(ViewUniforms view, Lighting lighting, List<Surface> surfaces) {
    glEnable(GL_FRAMEBUFFER_SRGB);
    int prepared = -1;
    ShaderProgram program = null;
    for (Translucent item : backToFront(view, surfaces)) {
      Surface surface = surfaces.get(item.surface());
      if (program == null || item.surface() != prepared) {
        prepared = item.surface();
        program = prepare(view, surface, surface.material(), lighting);
      }
      draw(program, surface, item.chunk(), item.index(), item.index() + 1);
    }
    glDisable(GL_FRAMEBUFFER_SRGB);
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
    checkpoint.run();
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

  /** Sets the program and state for a surface in the frame's shading. */
  private ShaderProgram prepare(
      ViewUniforms view, Surface surface, Material material, Lighting lighting) {
    Shading shading = surface.part() == null ? Shading.UNLIT : view.options().shading();
    List<String> defines = new ArrayList<>();
    if (isTranslucent(view, surface) && RenderTarget.blendsLinearly(view.options())) {
      defines.add("LINEAR_BLEND");
    }
    if (shading != Shading.LIT && shading != Shading.PBR) {
      return prepare(view, surface, material, shading, defines);
    }
    if (material.details().unlit()) {
      return prepare(view, surface, material, Shading.UNLIT, defines);
    }
    defines.addAll(lighting.defines(material));
    ShaderProgram program = prepare(view, surface, material, shading, defines);
    lighting.apply(material, program);
    return program;
  }

  private ShaderProgram prepare(
      ViewUniforms view,
      Surface surface,
      Material material,
      Shading shading,
      List<String> extraDefines) {
    MeshPart part = surface.part();
    VertexBinding binding = surface.binding();
    boolean physical = !EnumSet.of(Shading.LIT, Shading.UNLIT, Shading.WIREFRAME).contains(shading);
    List<String> defines = new ArrayList<>(extraDefines);
    defines.add(part == null ? "SPRITE" : shading.name());
    if (binding != null) {
      defines.addAll(binding.morphs() ? List.of("POSED", "MORPHED") : List.of("POSED"));
    }

    MaterialUniforms uniforms = new MaterialUniforms(material, physical);
    uniforms.define(surface, defines);
    ShaderProgram program = programs.use(view, physical ? "physical" : "surface", defines);
    uniforms.apply(part, resources, program);
    if (binding != null && binding.morphs()) {
      resources.bindTargets(binding);
      program.setInt("vertexCount", binding.count());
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
