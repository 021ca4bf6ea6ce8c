package org.orrery.session.tool;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.Hit;
import org.orrery.scene.ViewProjection;
import org.orrery.session.HiddenAndLocked;

/** The eyedropper: passes on the entity that is clicked, and leaves the selection as it is. */
public final class PickTool implements ViewportTool {
  private final ViewportTools tools;
  private final MemberPath path;
  private final Function<Entity, @Nullable String> refusal;
  private final Consumer<Entity> action;
  private final Set<Entity> selected;
  private @Nullable Entity under;
  private Vector3dc point = new Vector3d();

  /**
   * Prepares to pick for a member of the selection.
   *
   * @param refusal gives the reason why an entity does not suit, or null if it does
   */
  public PickTool(
      ViewportTools tools,
      MemberPath path,
      Function<Entity, @Nullable String> refusal,
      Consumer<Entity> action) {
    this.tools = tools;
    this.path = path;
    this.refusal = refusal;
    this.action = action;
    selected = tools.workspace().selection().entities();
  }

  @Override
  public void refresh() {
    under = null;
    if (!selected.equals(tools.workspace().selection().entities())) {
      tools.close();
    }
  }

  /**
   * An entity that does not suit stands for its nearest ancestor that does, so a click on a gun can
   * pick its ship.
   */
  @Override
  public void hover(@Nullable Pointer pointer) {
    under = null;
    EntitySceneBinding hierarchy = tools.preview().hierarchy();
    if (pointer == null || hierarchy == null) {
      return;
    }
    ViewProjection view = pointer.projection();
    Hit hit =
        hierarchy
            .scene()
            .hit(
                view.camera(),
                view.width(),
                view.height(),
                pointer.x(),
                pointer.y(),
                node ->
                    node.owner() instanceof Entity entity
                        && !tools
                            .preview()
                            .marks()
                            .hasOrInherits(entity, HiddenAndLocked.Mark.LOCKED),
                false);
    if (hit != null) {
      Entity clicked = (Entity) hit.node().owner();
      point = hit.point();
      under =
          Stream.iterate(clicked, Objects::nonNull, Entity::parent)
              .filter(each -> refusal.apply(each) == null)
              .findFirst()
              .orElse(clicked);
    }
  }

  @Override
  public boolean press(Pointer pointer) {
    hover(pointer);
    String reason = under == null ? null : refusal.apply(under);
    if (reason != null) {
      throw new Refusal(reason);
    }
    return true;
  }

  @Override
  public void release() {
    Entity picked = under;
    if (picked != null) {
      tools.close();
      action.accept(picked);
    }
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    if (under == null) {
      return List.of();
    }
    boolean suits = refusal.apply(under) == null;
    return List.of(
        new Guide.Dot(point, suits),
        new Guide.Caption(
            point,
            ToolText.of(suits ? "viewport.pickThis" : "viewport.cannotPick", under.quoted())));
  }

  @Override
  public ToolText readout() {
    return ToolText.of("viewport.picking", path.toString());
  }

  @Override
  public ToolText help() {
    return ToolText.of("viewport.pickHelp");
  }
}
