package org.orrery.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.scene.DrawStyle;
import org.orrery.scene.Frame;
import org.orrery.scene.Instances;

/**
 * A mesh part with its material, or a sprite if the part is null, and the chunks of instances that
 * use it.
 */
record Surface(
    DrawStyle style, @Nullable MeshPart part, Material material, List<Instances> chunks) {
  /**
   * Lists a frame's surfaces. Batches that differ only in pose or cell are merged, so that they
   * share OpenGL state.
   */
  static List<Surface> of(Frame frame) {
    Map<DrawStyle, List<Instances>> groups = new LinkedHashMap<>();
    for (Frame.Batch batch : frame.batches()) {
      DrawStyle style = batch.style();
      if (style instanceof DrawStyle.Solid solid && solid.isPosed()) {
        style = new DrawStyle.Solid(solid.mesh(), solid.texture(), 0);
      } else if (style instanceof DrawStyle.Billboard card) {
        style = new DrawStyle.Billboard(card.image(), SpriteCell.of(card.image(), 1, 1, 0));
      }
      groups.computeIfAbsent(style, key -> new ArrayList<>()).addAll(batch.chunks());
    }
    List<Surface> surfaces = new ArrayList<>();
    groups.forEach((style, chunks) -> add(style, chunks, surfaces));
    return surfaces;
  }

  private static void add(DrawStyle style, List<Instances> chunks, List<Surface> surfaces) {
    if (style instanceof DrawStyle.Solid solid) {
      ImageData texture = solid.texture();
      for (MeshPart part : solid.mesh().parts()) {
        Material own = part.material();
        surfaces.add(
            new Surface(style, part, texture == null ? own : own.withTexture(texture), chunks));
      }
    } else if (style instanceof DrawStyle.Billboard sheet) {
      Material card =
          new Material(0xffffffff, sheet.image(), 0, null, Material.Alpha.BLEND, 0, true);
      surfaces.add(new Surface(style, null, card, chunks));
    }
  }

  /** The part's binding to its rig, or null if the part is drawn at rest. */
  @Nullable VertexBinding binding() {
    boolean posed = style instanceof DrawStyle.Solid solid && solid.isPosed();
    return posed && part != null ? part.binding() : null;
  }
}
