package org.orrery.ui.viewport;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.layout.TransformDrag;
import org.orrery.model.Phrases;
import org.orrery.scene.gizmo.Delta;
import org.orrery.scene.gizmo.Gizmo;
import org.orrery.scene.gizmo.GizmoDrag;
import org.orrery.scene.gizmo.Handle;
import org.orrery.scene.gizmo.Tool;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

/** The state of the selection's gizmo: the current tool, and any drag in progress. */
public final class Manipulator {
  private final EditorContext context;
  private final Runnable changed;
  private Tool tool = Tool.MOVE;
  private boolean local;
  private boolean snap;
  private @Nullable TransformDrag arrangement;
  private boolean stale = true;
  private @Nullable Handle activeHandle;
  private @Nullable Drag drag;
  private String readout = "";

  private record Drag(
      GizmoDrag maths,
      TransformDrag start,
      List<Vector3dc> axes,
      Gesture gesture,
      double precision) {}

  Manipulator(EditorContext context, Runnable changed) {
    this.context = context;
    this.changed = changed;
    context.preview().addListener(() -> stale = true);
  }

  public Tool tool() {
    return tool;
  }

  public void setTool(Tool chosen) {
    end(Gesture::commit);
    tool = chosen;
    changed.run();
  }

  /** Whether moving and rotating use the entity's own axes. Scaling always does. */
  public boolean isLocal() {
    return local;
  }

  public void setLocal(boolean chosen) {
    local = chosen;
    changed.run();
  }

  public boolean snaps() {
    return snap;
  }

  public void setSnap(boolean chosen) {
    snap = chosen;
  }

  boolean isDragging() {
    return drag != null;
  }

  /** The handle that is under the pointer or being dragged. */
  @Nullable Handle activeHandle() {
    return activeHandle;
  }

  /** The distance, angle or factor of the current drag as text, or an empty string. */
  String readout() {
    return readout;
  }

  @Nullable Gizmo gizmo(ViewProjection projection) {
    if (stale) {
      stale = false;
      arrangement = context.preview().newTransformDrag();
    }
    if (arrangement == null || tool == Tool.SELECT) {
      return null;
    }
    List<Vector3dc> axes =
        drag != null ? drag.axes() : arrangement.axes(local || tool == Tool.SCALE);
    return new Gizmo(
        tool,
        arrangement.pivot(),
        axes,
        projection.camera(),
        projection.width(),
        projection.height());
  }

  void hover(ViewProjection projection, double x, double y) {
    Gizmo gizmo = gizmo(projection);
    Handle under = gizmo == null ? null : gizmo.handleAt(x, y);
    if (under == null ? activeHandle != null : !under.isSame(activeHandle)) {
      activeHandle = under;
      changed.run();
    }
  }

  /** Starts dragging the handle at a pixel. Returns false if there is no handle there. */
  boolean begin(ViewProjection projection, double x, double y) {
    hover(projection, x, y);
    Gizmo gizmo = gizmo(projection);
    if (gizmo == null || activeHandle == null || arrangement == null) {
      return false;
    }
    String verb =
        tool == Tool.MOVE
            ? Messages.of("viewport.move")
            : tool == Tool.ROTATE ? Messages.of("viewport.rotate") : Messages.of("viewport.scale");
    Gesture gesture =
        context.workspace().history().begin(verb + Phrases.subject(arrangement.entities()));
    drag =
        new Drag(
            new GizmoDrag(gizmo, activeHandle, x, y),
            arrangement,
            gizmo.axes(),
            gesture,
            gizmo.pixelSize());
    return true;
  }

  /** Continues the drag. Holding Ctrl inverts the snap setting. */
  void dragTo(double x, double y, boolean invertSnap) {
    Drag held = drag;
    if (held != null) {
      Delta delta = held.maths().to(x, y, snap != invertSnap, context.model().settings().unit());
      readout = describe(delta);
      context.attempt(
          () -> held.gesture().update(edit -> held.start().apply(edit, delta, held.precision())));
      changed.run();
    }
  }

  void end(Consumer<Gesture> how) {
    Drag held = drag;
    drag = null;
    readout = "";
    if (held != null) {
      how.accept(held.gesture());
      changed.run();
    }
  }

  private static String describe(Delta delta) {
    if (delta instanceof Delta.Move move) {
      return Messages.of("viewport.moved", Numbers.format(move.offset().length(), 2));
    }
    if (delta instanceof Delta.Rotate turn) {
      return Messages.of("viewport.turned", Numbers.format(turn.degrees(), 1));
    }
    Vector3dc factors = ((Delta.Scale) delta).factors();
    return Messages.of(
        "viewport.scaled",
        Numbers.format(
            factors.x() != 1 ? factors.x() : factors.y() != 1 ? factors.y() : factors.z(), 2));
  }
}
