package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.mesh.Bounds;
import org.orrery.document.Transaction;
import org.orrery.layout.Alignment;
import org.orrery.layout.FloorDrop;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.ViewProjection;
import org.orrery.scene.gizmo.Gizmo;

/**
 * Aligns and distributes the selection. It takes no presses, so entities can be selected while it
 * is open.
 */
public final class AlignTool implements ViewportTool {
  private final ViewportTools tools;
  private int axis;

  public AlignTool(ViewportTools tools) {
    this.tools = tools;
  }

  /**
   * The selected entities that can move, with their bounds, and with the one selected last at the
   * end.
   */
  private static List<Alignment.Item> items(ViewportTools tools) {
    List<Entity> entities = tools.requireSelection().entities();
    EntitySceneBinding hierarchy = requireNonNull(tools.preview().hierarchy());
    return entities.stream()
        .map(each -> new Alignment.Item(each, hierarchy.extentOf(List.of(each))))
        .toList();
  }

  private static void edit(
      ViewportTools tools, String verb, BiConsumer<Transaction, List<Alignment.Item>> change) {
    List<Alignment.Item> items = items(tools);
    tools
        .workspace()
        .history()
        .run(
            verb + Phrases.subject(items.stream().map(Alignment.Item::entity).toList()),
            edit -> change.accept(edit, items));
  }

  /** Drops the selection to the floor, as one undo step. */
  public static void dropToFloor(ViewportTools tools) {
    edit(
        tools,
        "Drop ",
        (edit, items) ->
            FloorDrop.apply(edit, requireNonNull(tools.preview().hierarchy()).scene(), items));
  }

  @Override
  public List<ToolOption> options() {
    return List.of(
        new ToolOption.Choice(
            "placing.axis",
            List.of("placing.x", "placing.y", "placing.z"),
            () -> axis,
            chosen -> axis = chosen),
        align("placing.alignMin", Alignment.Side.MIN),
        align("placing.alignCentre", Alignment.Side.CENTRE),
        align("placing.alignMax", Alignment.Side.MAX),
        distribute("placing.evenCentres", false),
        distribute("placing.evenGaps", true));
  }

  private ToolOption align(String key, Alignment.Side side) {
    return new ToolOption.Action(
        key,
        () -> edit(tools, "Align ", (edit, items) -> Alignment.align(edit, items, axis, side)));
  }

  private ToolOption distribute(String key, boolean byGaps) {
    return new ToolOption.Action(
        key,
        () ->
            edit(
                tools,
                "Distribute ",
                (edit, items) -> Alignment.distribute(edit, items, axis, byGaps)));
  }

  /**
   * Shows the chosen axis through the entity that the others align to, with its two sides named.
   */
  @Override
  public List<Guide> guides(ViewProjection projection) {
    Entity lead = tools.workspace().selection().lead();
    EntitySceneBinding hierarchy = tools.preview().hierarchy();
    if (lead == null || hierarchy == null || !lead.isPlaced() || !hierarchy.isActive(lead)) {
      return List.of();
    }
    Bounds bounds = hierarchy.extentOf(List.of(lead));
    double reach =
        bounds.size().get(axis) / 2 + Gizmo.SIZE / 2 * projection.pixelSize(bounds.center());
    Vector3d arm = new Vector3d().setComponent(axis, reach);
    Vector3dc min = bounds.center().sub(arm);
    Vector3dc max = bounds.center().add(arm);
    return List.of(
        new Guide.Line(List.of(min, max), false),
        new Guide.Caption(min, ToolText.of("placing.min")),
        new Guide.Caption(max, ToolText.of("placing.max")));
  }

  @Override
  public ToolText help() {
    return ToolText.of("placing.alignHelp");
  }
}
