package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.document.Refusal;
import org.orrery.edit.ListEdits;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.scene.ViewProjection;
import org.orrery.session.ConstantEdit;
import org.orrery.session.Workspace;

/** Draws the hinted members of the selected entities, and edits them by their handles. */
public final class HintTool implements ViewportTool {
  /** A larger selection shows no members, as they would hide the scene. */
  private static final int MAX_SELECTED = 50;

  private static final double REACH_PIXELS = 8;

  private final ViewportTools tools;
  private final Workspace workspace;
  private final NearbyColliders nearby;
  private boolean showsAllColliders;
  private @Nullable List<HintedMember> members;
  private List<ColliderShape> colliders = List.of();
  private @Nullable Pointer pointer;
  private @Nullable HintDrag drag;

  /** The point that was pressed last. It has a handle for its height, and Delete removes it. */
  private @Nullable HintHandle chosen;

  private @Nullable SharedChange shared;

  /**
   * The latest edits of some instances' constants, which changed {@code reach} instances in all.
   */
  public record SharedChange(ConstantEdit edit, int reach) {}

  HintTool(ViewportTools tools) {
    this.tools = tools;
    workspace = tools.workspace();
    nearby = new NearbyColliders(tools.preview());
    tools.preview().addListener(this::refresh);
    workspace.selection().addListener(() -> chosen = null);
    workspace.history().addListener(() -> chosen = drag == null ? null : chosen);
  }

  @Override
  public void refresh() {
    members = null;
    nearby.clearCache();
  }

  /** Whether the colliders near the camera's target are outlined, selected or not. */
  public boolean showsAllColliders() {
    return showsAllColliders;
  }

  public void setShowsAllColliders(boolean shown) {
    showsAllColliders = shown;
    tools.notifyListeners();
  }

  private List<HintedMember> members() {
    if (members == null) {
      Set<Entity> all = workspace.selection().entities();
      List<Entity> selected =
          all.size() > MAX_SELECTED
              ? List.of()
              : all.stream().filter(each -> HintedMember.isInView(each, tools.preview())).toList();
      members =
          selected.stream()
              .flatMap(each -> HintedMember.of(each, tools.preview()).stream())
              .toList();
      colliders = selected.stream().flatMap(each -> ColliderShape.allOf(each).stream()).toList();
    }
    return members;
  }

  /** The present state of a member, or null if it is not drawn. */
  @Nullable HintedMember find(Entity entity, MemberPath path) {
    return members().stream()
        .filter(each -> each.entity() == entity && each.path().equals(path))
        .findFirst()
        .orElse(null);
  }

  private List<HintShape> shapes(ViewProjection view) {
    HintHandle point = chosen;
    List<HintShape> shapes =
        members().stream()
            .map(
                each ->
                    new HintShape(
                        each,
                        view,
                        point != null && point.of().isSameAs(each) ? point.index() : -1))
            .toList();
    if (tools.openTool() == null) {
      shapes.forEach(shape -> shape.addExtension(handlesOf(shapes)));
    }
    return shapes;
  }

  private static List<HintHandle> handlesOf(List<HintShape> shapes) {
    return shapes.stream().flatMap(shape -> shape.handles().stream()).toList();
  }

  /** The handle under the pointer, or null. */
  @Nullable HintHandle handleAt(@Nullable Pointer at) {
    return at == null
        ? null
        : handlesOf(shapes(at.projection())).stream()
            .filter(handle -> at.pixelsTo(handle.point()) <= REACH_PIXELS)
            .min(Comparator.comparingDouble(handle -> at.pixelsTo(handle.point())))
            .orElse(null);
  }

  @Override
  public void hover(@Nullable Pointer at) {
    pointer = at;
  }

  @Override
  public boolean press(Pointer at) {
    pointer = at;
    HintHandle handle = handleAt(at);
    if (handle == null) {
      deselect();
    } else if (handle.kind() == HintHandle.Kind.EXTEND) {
      tools.open(new PathTool(tools, handle.of().entity(), handle.of().path()));
    } else {
      startDrag(handle, at);
    }
    return handle != null;
  }

  void startDrag(HintHandle handle, Pointer at) {
    HintHandle.Kind kind = handle.kind();
    boolean adds = kind == HintHandle.Kind.INSERT || kind == HintHandle.Kind.EXTEND;
    drag =
        new HintDrag(
            handle,
            at,
            tools.surfaces(),
            workspace.history().begin(startStep(adds ? "Add a point to " : "Set ", handle.of())));
    chosen =
        kind == HintHandle.Kind.RADIUS || kind == HintHandle.Kind.SIDE
            ? null
            : HintHandle.inPlane(
                handle.of(), HintHandle.Kind.POINT, handle.index(), handle.point());
    try {
      drag.start();
    } catch (Refusal refusal) {
      cancelDrag();
      throw refusal;
    }
  }

  /** Notes that an undo step begins, and returns its name. */
  private String startStep(String verb, HintedMember member) {
    String name = verb + member.path().withinComponent() + " of " + member.owner().quoted();
    SharedChange last = sharedChange();
    if (member.owner() != member.entity()) {
      List<Entity> instance = List.of(member.entity());
      shared =
          last != null
                  && last.edit().instances().equals(instance)
                  && last.edit().covers(member.path())
              ? last
              : new SharedChange(
                  new ConstantEdit(workspace.project(), instance, List.of(member.path())),
                  member.reach());
      shared.edit().include(name);
    }
    return name;
  }

  /** The last edit, if it changed a selected instance's constant for other instances too. */
  public @Nullable SharedChange sharedChange() {
    return shared != null
            && !shared.edit().instances().isEmpty()
            && shared.reach() > shared.edit().instances().size()
            && workspace.selection().entities().containsAll(shared.edit().instances())
            && shared.edit().isLatestFor(shared.edit().instances())
        ? shared
        : null;
  }

  /** Offers to limit an edit that was made without a handle. */
  void offer(SharedChange change) {
    shared = change;
    tools.notifyListeners();
  }

  public void dismissSharedChange() {
    shared = null;
  }

  @Override
  public void drag(Pointer at) {
    pointer = at;
    if (drag != null) {
      drag.moveTo(at);
    }
  }

  @Override
  public void release() {
    end(Gesture::commit);
  }

  @Override
  public void cancelDrag() {
    end(Gesture::cancel);
    chosen = null;
  }

  private void end(Consumer<Gesture> how) {
    if (drag != null) {
      try {
        how.accept(drag.gesture());
      } finally {
        drag = null;
      }
    }
  }

  public boolean hasChosenPoint() {
    return chosen != null;
  }

  /** Forgets the chosen point, and returns whether there was one. */
  boolean deselect() {
    boolean had = chosen != null;
    chosen = null;
    if (had) {
      tools.notifyListeners();
    }
    return had;
  }

  /** Removes the chosen point from its list. */
  @Override
  public boolean removeLast() {
    HintHandle point = chosen;
    HintedMember list = point == null ? null : find(point.of().entity(), point.of().path());
    if (point == null || list == null) {
      return false;
    }
    if (!list.member().isList()) {
      throw new Refusal(
          list.path()
              + " is not a list, so its point cannot be removed. To delete the entity, press Escape first.");
    }
    remove(list, point.index());
    // Otherwise one press too many would delete the entity.
    chosen =
        list.size() < 2
            ? null
            : HintHandle.inPlane(
                list, HintHandle.Kind.POINT, Math.max(0, point.index() - 1), point.point());
    return true;
  }

  void remove(HintedMember list, int index) {
    if (index >= 0 && index < list.size()) {
      workspace
          .history()
          .run(
              startStep("Remove a point from ", list),
              edit -> new ListEdits(edit, list.owner(), list.path()).remove(index));
    }
  }

  /** The handle that is dragged, or else under the pointer. */
  private @Nullable HintHandle active() {
    if (drag == null) {
      return handleAt(pointer);
    }
    return chosen != null && drag.handle().kind() != HintHandle.Kind.HEIGHT
        ? chosen
        : drag.handle();
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    List<HintShape> shapes = shapes(projection);
    List<Guide> guides = new ArrayList<>();
    if (showsAllColliders) {
      nearby.around(projection.camera().target()).stream()
          .filter(each -> !colliders.contains(each))
          .forEach(each -> guides.add(each.outline(projection.camera(), false)));
    }
    colliders.forEach(each -> guides.add(each.outline(projection.camera(), true)));
    shapes.forEach(shape -> guides.addAll(shape.lines()));
    HintHandle active = active();
    for (HintHandle handle : handlesOf(shapes)) {
      boolean isActive = handle.isSameAs(active);
      guides.add(
          switch (handle.kind()) {
            case INSERT, EXTEND -> new Guide.Plus(handle.point(), isActive);
            default -> new Guide.Dot(handle.point(), isActive || handle.isSameAs(chosen));
          });
      if (isActive) {
        guides.add(new Guide.Caption(handle.point(), caption(handle)));
      }
    }
    return guides;
  }

  private static ToolText caption(HintHandle handle) {
    Member member = handle.of().member();
    String name = member.path().toString();
    return switch (handle.kind()) {
      case INSERT -> ToolText.of("viewport.insertPoint", name);
      case EXTEND -> ToolText.of("viewport.addPoints", name);
      default ->
          member.isList()
              ? ToolText.of(
                  "viewport.memberValue",
                  name + "[" + (handle.index() + 1) + "]",
                  member.values().get(handle.index()))
              : ToolText.of("viewport.memberValue", name, member.value());
    };
  }

  @Override
  public @Nullable ToolText readout() {
    HintHandle active = active();
    return active == null || active.of().owner() == active.of().entity()
        ? null
        : ToolText.of(
            "viewport.changesDescriptor",
            active.of().owner().quoted(),
            Phrases.entities(active.of().reach()));
  }

  @Override
  public @Nullable ToolText help() {
    return chosen == null
        ? null
        : ToolText.of(
            chosen.of().member().isList() ? "viewport.listPointHelp" : "viewport.pointHelp");
  }
}
