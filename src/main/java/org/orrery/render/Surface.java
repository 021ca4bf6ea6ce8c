package org.orrery.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.Binding;
import org.orrery.asset.Cell;
import org.orrery.asset.ImageData;
import org.orrery.asset.Material;
import org.orrery.asset.MeshPart;
import org.orrery.scene.Frame;
import org.orrery.scene.Instances;
import org.orrery.scene.Style;

/** A mesh part in one material, or with no part a sprite, and the chunks that show it. */
record Surface(Style style, @Nullable MeshPart part, Material material, List<Instances> chunks) {
  /** Batches that differ only in pose or cell come together, and so share their OpenGL state. */
  static List<Surface> of(Frame frame) {
    Map<Style, List<Instances>> groups = new LinkedHashMap<>();
    for (Frame.Batch batch : frame.batches()) {
      Style style = batch.style();
      if (style instanceof Style.Solid solid && solid.isPosed()) {
        style = new Style.Solid(solid.mesh(), solid.texture(), 0);
      } else if (style instanceof Style.Billboard card) {
        style = new Style.Billboard(card.image(), Cell.of(card.image(), 1, 1, 0));
      }
      groups.computeIfAbsent(style, key -> new ArrayList<>()).addAll(batch.chunks());
    }
    List<Surface> surfaces = new ArrayList<>();
    groups.forEach((style, chunks) -> add(style, chunks, surfaces));
    return surfaces;
  }

  private static void add(Style style, List<Instances> chunks, List<Surface> surfaces) {
    if (style instanceof Style.Solid solid) {
      ImageData texture = solid.texture();
      for (MeshPart part : solid.mesh().parts()) {
        Material own = part.material();
        surfaces.add(
            new Surface(style, part, texture == null ? own : own.withTexture(texture), chunks));
      }
    } else if (style instanceof Style.Billboard sheet) {
      Material card =
          new Material(0xffffffff, sheet.image(), 0, null, Material.Alpha.BLEND, 0, true);
      surfaces.add(new Surface(style, null, card, chunks));
    }
  }

  /** How the part moves, or null where it is drawn at rest. */
  @Nullable Binding binding() {
    boolean posed = style instanceof Style.Solid solid && solid.isPosed();
    return posed && part != null ? part.binding() : null;
  }
}
