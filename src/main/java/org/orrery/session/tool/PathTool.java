package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.scene.ViewProjection;
import org.orrery.schema.Hint;

/**
 * Adds a point to the end of a hinted list at each click. The handles of {@link HintTool} stay in
 * use.
 */
public final class PathTool implements ViewportTool {
  private final ViewportTools tools;
  private final HintTool hints;
  private final Entity entity;
  private final MemberPath path;

  /** The pointer, if a click there would add a point. */
  private @Nullable Pointer free;

  /** Throws a refusal unless the viewport shows the list with its handles. */
  public PathTool(ViewportTools tools, Entity entity, MemberPath path) {
    this.tools = tools;
    hints = tools.hints();
    this.entity = entity;
    this.path = path;
    if (list() == null) {
      throw new Refusal(
          "Points can be clicked out only while "
              + entity.quoted()
              + " is in view, and neither hidden nor locked.");
    }
  }

  private @Nullable HintedMember list() {
    HintedMember list = hints.find(entity, path);
    return list != null && list.editable() && list.member().isList() ? list : null;
  }

  /**
   * The list's last point, or the entity if there is none. A new point that is on no mesh is level
   * with it.
   */
  private static HintHandle end(HintedMember list) {
    return HintHandle.inPlane(
        list,
        HintHandle.Kind.EXTEND,
        list.size(),
        Objects.requireNonNullElse(list.pointAt(list.size() - 1), list.origin()));
  }

  @Override
  public boolean needsHierarchy() {
    return false;
  }

  @Override
  public void refresh() {
    hints.refresh();
    if (list() == null) {
      tools.close();
    }
  }

  @Override
  public void hover(@Nullable Pointer pointer) {
    hints.hover(pointer);
    free = hints.handleAt(pointer) == null ? pointer : null;
  }

  @Override
  public boolean press(Pointer pointer) {
    HintedMember list = list();
    free = null;
    if (!hints.press(pointer) && list != null) {
      hints.startDrag(end(list), pointer);
    }
    return true;
  }

  @Override
  public void drag(Pointer pointer) {
    hints.drag(pointer);
  }

  @Override
  public void release() {
    hints.release();
  }

  @Override
  public void cancelDrag() {
    hints.cancelDrag();
  }

  @Override
  public void confirm() {
    tools.close();
  }

  @Override
  public void close() {
    hints.deselect();
  }

  @Override
  public boolean removeLast() {
    HintedMember list = list();
    if (!hints.removeLast() && list != null) {
      hints.remove(list, list.size() - 1);
    }
    return true;
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    List<Guide> guides = new ArrayList<>(hints.guides(projection));
    HintedMember list = list();
    if (list != null && free != null) {
      Vector3dc next = HintDrag.target(end(list), free, tools.surfaces(), true).point();
      guides.add(
          new Guide.Line(
              List.of(list.hint() == Hint.PATH ? end(list).point() : list.origin(), next), true));
      guides.add(new Guide.Plus(next, true));
    }
    return guides;
  }

  @Override
  public List<ToolOption> options() {
    return List.of(
        new ToolOption.Action("viewport.removePoint", this::removeLast),
        new ToolOption.Action("viewport.done", this::confirm));
  }

  @Override
  public ToolText readout() {
    return ToolText.of("viewport.addingPoints", path.toString());
  }

  @Override
  public ToolText help() {
    return ToolText.of("viewport.pathHelp");
  }
}
