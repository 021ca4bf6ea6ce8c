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
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;

/** The gizmo on the selection: which tool it is, and the drag under way. */
public final class Manipulator {
  private final EditorContext desk;
  private final Runnable changed;
  private Tool tool = Tool.MOVE;
  private boolean local;
  private boolean snap;
  private @Nullable TransformDrag arrangement;
  private boolean stale = true;
  private @Nullable Handle hot;
  private @Nullable Drag drag;
  private String readout = "";

  private record Drag(
      GizmoDrag maths, TransformDrag start, List<Vector3dc> axes, Gesture gesture, double grain) {}

  Manipulator(EditorContext desk, Runnable changed) {
    this.desk = desk;
    this.changed = changed;
    desk.preview().addListener(() -> stale = true);
  }

  public Tool tool() {
    return tool;
  }

  public void setTool(Tool chosen) {
    end(Gesture::commit);
    tool = chosen;
    changed.run();
  }

  /** Whether moving and rotating go by the entity's own axes. Scaling always does. */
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
  @Nullable Handle hot() {
    return hot;
  }

  /** How far the drag has gone, in words, or nothing. */
  String readout() {
    return readout;
  }

  @Nullable Gizmo gizmo(ViewProjection lens) {
    if (stale) {
      stale = false;
      arrangement = desk.preview().arrangement();
    }
    if (arrangement == null || tool == Tool.SELECT) {
      return null;
    }
    List<Vector3dc> axes =
        drag != null ? drag.axes() : arrangement.axes(local || tool == Tool.SCALE);
    return new Gizmo(tool, arrangement.pivot(), axes, lens.camera(), lens.width(), lens.height());
  }

  void hover(ViewProjection lens, double x, double y) {
    Gizmo gizmo = gizmo(lens);
    Handle under = gizmo == null ? null : gizmo.handleAt(x, y);
    if (under == null ? hot != null : !under.isSame(hot)) {
      hot = under;
      changed.run();
    }
  }

  /** Takes hold of the handle at a pixel, and returns whether there is one. */
  boolean begin(ViewProjection lens, double x, double y) {
    hover(lens, x, y);
    Gizmo gizmo = gizmo(lens);
    if (gizmo == null || hot == null || arrangement == null) {
      return false;
    }
    String verb =
        tool == Tool.MOVE
            ? Messages.of("viewport.move")
            : tool == Tool.ROTATE ? Messages.of("viewport.rotate") : Messages.of("viewport.scale");
    Gesture gesture =
        desk.workspace().history().begin(verb + Phrases.subject(arrangement.entities()));
    drag =
        new Drag(
            new GizmoDrag(gizmo, hot, x, y), arrangement, gizmo.axes(), gesture, gizmo.pixelSize());
    return true;
  }

  /** Holding Ctrl turns snapping the other way. */
  void dragTo(double x, double y, boolean invertSnap) {
    Drag held = drag;
    if (held != null) {
      Delta delta = held.maths().to(x, y, snap != invertSnap, desk.model().settings().unit());
      readout = describe(delta);
      desk.attempt(
          () -> held.gesture().update(edit -> held.start().apply(edit, delta, held.grain())));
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
    if (delta instanceof Delta.Turn turn) {
      return Messages.of("viewport.turned", Numbers.format(turn.degrees(), 1));
    }
    Vector3dc factors = ((Delta.Stretch) delta).factors();
    return Messages.of(
        "viewport.scaled",
        Numbers.format(
            factors.x() != 1 ? factors.x() : factors.y() != 1 ? factors.y() : factors.z(), 2));
  }
}
