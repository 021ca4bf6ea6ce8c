package org.orrery.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.scene.gizmo.Tool;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.Playback;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.viewport.Manipulator;
import org.orrery.ui.viewport.ViewportPanel;

/**
 * The commands for laying a scene out: the gizmo's tools, the camera's views, hiding and locking.
 */
final class LayoutCommands extends CommandSet {
  final List<EditorCommand> tools = new ArrayList<>();
  final List<EditorCommand> sides = new ArrayList<>();
  final EditorCommand local;
  final EditorCommand snap;
  final EditorCommand orthographic;
  final EditorCommand hide;
  final EditorCommand showAll;
  final EditorCommand lock;
  final EditorCommand play;

  LayoutCommands(Workbench bench) {
    super(bench);
    ViewportPanel viewport = bench.viewport();
    Manipulator gizmo = viewport.manipulator();
    tool(Messages.of("shell.select"), Tool.SELECT, "Q", "mdi2c-cursor-default-outline");
    tool(Messages.of("shell.move"), Tool.MOVE, "W", "mdi2c-cursor-move");
    tool(Messages.of("shell.rotate"), Tool.ROTATE, "E", "mdi2r-rotate-3d-variant");
    tool(Messages.of("shell.scale"), Tool.SCALE, "R", "mdi2a-arrow-expand");
    local =
        command(Messages.of("shell.localAxes"), () -> gizmo.setLocal(!gizmo.isLocal()))
            .key("T")
            .icon("mdi2c-cube-scan")
            .ticked(gizmo::isLocal)
            .when(this::showsHierarchy);
    snap =
        command(Messages.of("shell.snap"), () -> gizmo.setSnap(!gizmo.snaps()))
            .key("Y")
            .icon("mdi2m-magnet")
            .ticked(gizmo::snaps)
            .when(this::showsHierarchy);
    side(Messages.of("shell.front"), Messages.of("shell.back"), 1, new Vector3d(0, 0, -1));
    side(Messages.of("shell.right"), Messages.of("shell.left"), 3, new Vector3d(1, 0, 0));
    side(Messages.of("shell.top"), Messages.of("shell.bottom"), 7, new Vector3d(0, 1, 0));
    orthographic =
        command(
                Messages.of("shell.orthographic"),
                () -> viewport.setOrthographic(!viewport.isOrthographic()))
            .key("5")
            .key("Numpad 5")
            .ticked(viewport::isOrthographic)
            .when(this::showsPicture);
    HiddenAndLocked marks = desk.preview().marks();
    BooleanSupplier onInstance = () -> hasSubject() && lead().isPlaced();
    hide =
        command(
                Messages.of("shell.hideOrShow"),
                () -> marks.toggle(desk.actions().subjects(), HiddenAndLocked.Mark.HIDDEN))
            .key("H")
            .icon("mdi2e-eye-off-outline")
            .when(onInstance);
    showAll =
        command(Messages.of("shell.showAll"), () -> marks.clear(HiddenAndLocked.Mark.HIDDEN))
            .key("Shift+H")
            .icon("mdi2e-eye-outline")
            .when(this::showsHierarchy);
    lock =
        command(
                Messages.of("shell.lockOrUnlock"),
                () -> marks.toggle(desk.actions().subjects(), HiddenAndLocked.Mark.LOCKED))
            .key("Shortcut+L")
            .icon("mdi2l-lock-outline")
            .when(onInstance);
    Playback playback = viewport.playback();
    play =
        command(
                Messages.of("shell.playAnimation"),
                () -> playback.setPlaying(!playback.isPlaying()))
            .key("K")
            .ticked(playback::isPlaying)
            .when(playback::isAvailable);
  }

  private boolean showsHierarchy() {
    return showsPicture() && desk.preview().hierarchy() != null;
  }

  private void tool(String name, Tool tool, String key, String icon) {
    Manipulator gizmo = bench.viewport().manipulator();
    tools.add(
        command(name, () -> gizmo.setTool(tool))
            .key(key)
            .icon(icon)
            .ticked(() -> gizmo.tool() == tool)
            .when(this::showsHierarchy));
  }

  /** The front is the side from which X runs to the right, in either handedness. */
  private void side(String name, String opposite, int digit, Vector3dc from) {
    for (boolean near : new boolean[] {true, false}) {
      String modifier = near ? "" : "Shortcut+";
      Runnable look =
          () ->
              bench
                  .viewport()
                  .lookFrom(
                      from.mul(1, 1, desk.model().settings().rightHanded() ? -1 : 1, new Vector3d())
                          .mul(near ? 1 : -1));
      sides.add(
          command(Messages.of("shell.view", near ? name : opposite), look)
              .key(modifier + digit)
              .key(modifier + "Numpad " + digit)
              .when(this::showsPicture));
    }
  }
}
