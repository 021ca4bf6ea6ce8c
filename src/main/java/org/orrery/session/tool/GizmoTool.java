package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.document.Gesture;
import org.orrery.layout.SurfacePoint;
import org.orrery.layout.TransformDrag;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.scene.ViewProjection;
import org.orrery.scene.gizmo.Delta;
import org.orrery.scene.gizmo.Gizmo;
import org.orrery.scene.gizmo.GizmoDrag;
import org.orrery.scene.gizmo.Handle;
import org.orrery.scene.gizmo.Tool;
import org.orrery.schema.value.Numbers;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;

/**
 * Moves, rotates and scales the selection: by the gizmo's handles, by one of its vertices, or by
 * sliding it over surfaces.
 */
public final class GizmoTool implements ViewportTool {
  private final Workspace workspace;
  private final Preview preview;
  private final SurfacePicker surfaces;
  private Tool tool = Tool.MOVE;
  private boolean local;
  private @Nullable TransformDrag selection;
  private boolean stale = true;
  private @Nullable Handle activeHandle;

  /** The selection's vertex under the pointer, or during a drag the vertex that it snaps to. */
  private @Nullable Vector3dc vertex;

  private @Nullable Drag drag;
  private @Nullable ToolText readout;

  /**
   * A drag in progress.
   *
   * @param maths the dragged handle's maths, or null if a vertex is dragged
   * @param held the point that snaps: the dragged vertex, or the last entity's position
   * @param bounds the selection's bounds if it slides over surfaces, and otherwise null
   */
  private record Drag(
      @Nullable GizmoDrag maths,
      Gizmo gizmo,
      TransformDrag start,
      Vector3dc held,
      @Nullable Bounds bounds,
      Predicate<Entity> others,
      Gesture gesture) {}

  GizmoTool(Workspace workspace, Preview preview, SurfacePicker surfaces) {
    this.workspace = workspace;
    this.preview = preview;
    this.surfaces = surfaces;
    preview.addListener(() -> stale = true);
  }

  public Tool tool() {
    return tool;
  }

  public void setTool(Tool chosen) {
    tool = chosen;
  }

  /** Whether moving and rotating use the entity's own axes. Scaling always does. */
  public boolean isLocal() {
    return local;
  }

  public void setLocal(boolean chosen) {
    local = chosen;
  }

  private @Nullable Gizmo gizmo(ViewProjection projection) {
    if (stale) {
      stale = false;
      selection = preview.newTransformDrag();
    }
    if (selection == null || tool == Tool.SELECT) {
      return null;
    }
    List<Vector3dc> axes =
        drag != null ? drag.gizmo().axes() : selection.axes(local || tool == Tool.SCALE);
    return new Gizmo(
        tool,
        selection.pivot(),
        axes,
        projection.camera(),
        projection.width(),
        projection.height());
  }

  private boolean movesByVertices() {
    return tool == Tool.MOVE && surfaces.snapsToVertices();
  }

  private static Predicate<Entity> within(List<Entity> entities) {
    Set<Entity> tops = new HashSet<>(entities);
    return entity -> tops.contains(entity) || entity.hasAncestorIn(tops);
  }

  @Override
  public void hover(@Nullable Pointer pointer) {
    activeHandle = null;
    vertex = null;
    Gizmo gizmo = pointer == null ? null : gizmo(pointer.projection());
    if (pointer == null || gizmo == null || selection == null) {
      return;
    }
    activeHandle = gizmo.handleAt(pointer.x(), pointer.y());
    if (activeHandle == null && movesByVertices()) {
      SurfacePoint own = surfaces.vertexAt(pointer, within(selection.entities()));
      vertex = own == null ? null : own.point();
    }
  }

  @Override
  public boolean press(Pointer pointer) {
    hover(pointer);
    Gizmo gizmo = gizmo(pointer.projection());
    if (gizmo == null || selection == null || (activeHandle == null && vertex == null)) {
      return false;
    }
    Vector3dc held = vertex != null ? vertex : selection.anchor();
    boolean slides =
        tool == Tool.MOVE
            && pointer.shift()
            && activeHandle != null
            && activeHandle.kind() == Handle.Kind.CENTRE;
    String verb = tool == Tool.MOVE ? "Move " : tool == Tool.ROTATE ? "Rotate " : "Scale ";
    drag =
        new Drag(
            activeHandle == null
                ? null
                : new GizmoDrag(gizmo, activeHandle, held, pointer.x(), pointer.y()),
            gizmo,
            selection,
            held,
            slides ? requireNonNull(preview.hierarchy()).extentOf(selection.entities()) : null,
            within(selection.entities()).negate(),
            workspace.history().begin(verb + Phrases.subject(selection.entities())));
    return true;
  }

  @Override
  public void drag(Pointer pointer) {
    Drag held = drag;
    if (held == null) {
      return;
    }
    Delta delta = deltaAt(held, pointer);
    double precision =
        delta instanceof Delta.Move move && move.snapped()
            ? surfaces.snappedPrecision()
            : held.gizmo().pixelSize();
    readout = describe(delta);
    held.gesture().update(edit -> held.start().apply(edit, delta, precision));
  }

  private Delta deltaAt(Drag held, Pointer pointer) {
    GizmoDrag maths = held.maths();
    Bounds bounds = held.bounds();
    if (bounds != null) {
      return new Delta.Move(
          surfaces
              .pointAt(pointer, held.others())
              .restingPosition(bounds, held.held())
              .sub(held.held()),
          true);
    }
    if (maths == null) {
      vertex = surfaces.pointAt(pointer, held.others()).point();
      return new Delta.Move(vertex.sub(held.held(), new Vector3d()), true);
    }
    SurfacePoint target = movesByVertices() ? surfaces.vertexAt(pointer, held.others()) : null;
    vertex = target == null ? null : target.point();
    return target != null
        ? new Delta.Move(maths.constrained(target.point().sub(held.held(), new Vector3d())), true)
        : maths.to(pointer.x(), pointer.y(), surfaces.snapsToGrid(pointer), surfaces.unit());
  }

  @Override
  public void release() {
    end(Gesture::commit);
  }

  @Override
  public void cancelDrag() {
    end(Gesture::cancel);
  }

  private void end(Consumer<Gesture> how) {
    Drag held = drag;
    drag = null;
    vertex = null;
    readout = null;
    if (held != null) {
      how.accept(held.gesture());
    }
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    Gizmo gizmo = gizmo(projection);
    if (gizmo == null) {
      return List.of();
    }
    Guide handles = new Guide.Handles(gizmo, activeHandle, drag != null);
    return vertex == null ? List.of(handles) : List.of(handles, new Guide.Dot(vertex, true));
  }

  @Override
  public @Nullable ToolText readout() {
    return readout;
  }

  @Override
  public @Nullable ToolText help() {
    return movesByVertices() && preview.hierarchy() != null
        ? ToolText.of("placing.vertexHelp")
        : null;
  }

  private static ToolText describe(Delta delta) {
    if (delta instanceof Delta.Move move) {
      return ToolText.of("viewport.moved", Numbers.format(move.offset().length(), 2));
    }
    if (delta instanceof Delta.Rotate turn) {
      return ToolText.of("viewport.turned", Numbers.format(turn.degrees(), 1));
    }
    Vector3dc factors = ((Delta.Scale) delta).factors();
    return ToolText.of(
        "viewport.scaled",
        Numbers.format(
            factors.x() != 1 ? factors.x() : factors.y() != 1 ? factors.y() : factors.z(), 2));
  }
}
