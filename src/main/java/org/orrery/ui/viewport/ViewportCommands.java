package org.orrery.ui.viewport;
import java.util.function.Supplier;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.scene.Shading;
import org.orrery.scene.gizmo.Tool;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.Playback;
import org.orrery.session.tool.GizmoTool;
import org.orrery.session.tool.HintTool;
import org.orrery.session.tool.SurfacePicker;
import org.orrery.session.tool.ViewStyle;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.ShadingNames;

/**
 * The viewport's commands: framing, the gizmo's tools, the camera's views, shading, hiding and
 * locking.
 */
public final class ViewportCommands extends CommandSet {

  private final Supplier<ViewportPanel> viewport;

  public ViewportCommands(CommandHost host, Supplier<ViewportPanel> viewport) {
    super(host);
    this.viewport = viewport;
    framing();
    gizmoAndSnapping();
    views();
    shading();
    hidingAndLocking();
    animation();
  }

  private void framing() {
    command(Messages.of("window.frameSelection"), () -> viewport.get().frameSelection())
        .key("F")
        .icon("mdi2i-image-filter-center-focus")
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_FRAME, CommandGroup.TOOLBAR_VIEW, CommandGroup.TREE_MENU_VIEW);
    command(Messages.of("window.frameEverything"), () -> viewport.get().frame(List.of()))
        .key("Shift+F")
        .icon("mdi2a-arrow-expand-all")
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_FRAME);
  }

  private void gizmoAndSnapping() {
    GizmoTool gizmo = context.tools().gizmo();
    SurfacePicker surfaces = context.tools().surfaces();
    tool(Messages.of("window.select"), Tool.SELECT, "Q", "mdi2c-cursor-default-outline");
    tool(Messages.of("window.move"), Tool.MOVE, "W", "mdi2c-cursor-move");
    tool(Messages.of("window.rotate"), Tool.ROTATE, "E", "mdi2r-rotate-3d-variant");
    tool(Messages.of("window.scale"), Tool.SCALE, "R", "mdi2a-arrow-expand");
    command(
            Messages.of("window.localAxes"),
            () -> {
              gizmo.setLocal(!gizmo.isLocal());
              context.tools().notifyListeners();
            })
        .key("T")
        .icon("mdi2c-cube-scan")
        .checked(gizmo::isLocal)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_TOOL_OPTIONS, CommandGroup.TOOLBAR_GIZMO);
    command(Messages.of("window.snap"), () -> surfaces.setSnapToGrid(!surfaces.snapsToGrid()))
        .key("Y")
        .icon("mdi2m-magnet")
        .checked(surfaces::snapsToGrid)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_TOOL_OPTIONS, CommandGroup.TOOLBAR_GIZMO);
    command(
            Messages.of("placing.snapToVertices"),
            () -> {
              surfaces.setSnapToVertices(!surfaces.snapsToVertices());
              context.tools().hover(null);
            })
        .key("V")
        .icon("mdi2v-vector-triangle")
        .checked(surfaces::snapsToVertices)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_TOOL_OPTIONS, CommandGroup.VIEWPORT_TOOLS);
  }

  private void views() {
    side(Messages.of("window.front"), Messages.of("window.back"), 1, new Vector3d(0, 0, -1));
    side(Messages.of("window.right"), Messages.of("window.left"), 3, new Vector3d(1, 0, 0));
    side(Messages.of("window.top"), Messages.of("window.bottom"), 7, new Vector3d(0, 1, 0));
    command(
            Messages.of("window.orthographic"),
            () -> viewport.get().setOrthographic(!viewport.get().isOrthographic()))
        .key("5")
        .key("Numpad 5")
        .checked(() -> viewport.get().isOrthographic())
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_OPTIONS);
    command(Messages.of("window.grid"), () -> context.style().toggle(ViewStyle.Option.GRID))
        .key("Shortcut+G")
        .icon("mdi2g-grid")
        .checked(() -> context.style().has(ViewStyle.Option.GRID))
        .in(CommandGroup.VIEW_OPTIONS, CommandGroup.TOOLBAR_VIEW);
    HintTool hints = context.tools().hints();
    command(
            Messages.of("viewport.allColliders"),
            () -> hints.setShowsAllColliders(!hints.showsAllColliders()))
        .checked(hints::showsAllColliders)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.VIEW_OPTIONS);
  }

  private void shading() {
    ViewStyle style = context.style();
    for (Shading shading : Shading.values()) {
      alwaysAvailable(ShadingNames.of(shading), () -> style.setShading(shading))
          .checked(() -> style.shading() == shading)
          .in(CommandGroup.VIEW_SHADING);
    }
    command(Messages.of("viewport.skeleton"), () -> style.toggle(ViewStyle.Option.SKELETON))
        .checked(() -> style.has(ViewStyle.Option.SKELETON))
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_OPTIONS);
    exposure(Messages.of("viewport.brighter"), stops -> stops + 0.5);
    exposure(Messages.of("viewport.darker"), stops -> stops - 0.5);
    exposure(Messages.of("viewport.resetExposure"), stops -> 0);
  }

  private void animation() {
    Playback playback = context.playback();
    command(Messages.of("window.playAnimation"), () -> playback.setPlaying(!playback.isPlaying()))
        .key("K")
        .checked(playback::isPlaying)
        .enabledWhen(playback::isAvailable)
        .in(CommandGroup.VIEW_OPTIONS);
  }

  private void hidingAndLocking() {
    HiddenAndLocked marks = context.preview().marks();
    BooleanSupplier onInstance = () -> hasMovableSelection() && lead().isPlaced();
    command(
            Messages.of("window.hideOrShow"),
            () -> marks.toggle(context.actions().topSelected(), HiddenAndLocked.Mark.HIDDEN))
        .key("H")
        .icon("mdi2e-eye-off-outline")
        .enabledWhen(onInstance)
        .in(CommandGroup.ENTITY_VISIBILITY, CommandGroup.TREE_MENU_VIEW);
    command(
            Messages.of("placing.isolate"),
            () ->
                marks.isolate(
                    context.preview().isIsolating() ? List.of() : context.actions().topSelected()))
        .key("I")
        .icon("mdi2e-eye-circle-outline")
        .checked(context.preview()::isIsolating)
        .enabledWhen(() -> context.preview().isIsolating() || onInstance.getAsBoolean())
        .in(CommandGroup.ENTITY_VISIBILITY, CommandGroup.TREE_MENU_VIEW);
    command(
            Messages.of("window.showAll"),
            () -> {
              marks.isolate(List.of());
              marks.clear(HiddenAndLocked.Mark.HIDDEN);
            })
        .key("Shift+H")
        .icon("mdi2e-eye-outline")
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_VISIBILITY);
    command(
            Messages.of("window.lockOrUnlock"),
            () -> marks.toggle(context.actions().topSelected(), HiddenAndLocked.Mark.LOCKED))
        .key("Shortcut+L")
        .icon("mdi2l-lock-outline")
        .enabledWhen(onInstance)
        .in(CommandGroup.ENTITY_VISIBILITY, CommandGroup.TREE_MENU_VIEW);
    command(Messages.of("placing.unlockAll"), () -> marks.clear(HiddenAndLocked.Mark.LOCKED))
        .icon("mdi2l-lock-open-outline")
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_VISIBILITY);
  }

  private boolean showsHierarchy() {
    return showsScene() && context.preview().hierarchy() != null;
  }

  private void tool(String name, Tool tool, String key, String icon) {
    ViewportTools tools = context.tools();

    command(
            name,
            () -> {
              tools.gizmo().setTool(tool);
              tools.close();
            })
        .key(key)
        .icon(icon)
        .checked(() -> tools.openTool() == null && tools.gizmo().tool() == tool)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_TOOL, CommandGroup.TOOLBAR_GIZMO);
  }

  /**
   * Declares the views from two opposite sides. The front is the side from which X points right, in
   * either handedness.
   */
  private void side(String name, String opposite, int digit, Vector3dc from) {
    for (boolean near : new boolean[] {true, false}) {
      String modifier = near ? "" : "Shortcut+";
      Runnable look =
          () ->
              viewport.get().lookFrom(
                  from.mul(1, 1, context.model().settings().rightHanded() ? -1 : 1, new Vector3d())
                      .mul(near ? 1 : -1));

      command(Messages.of("window.view", near ? name : opposite), look)
          .key(modifier + digit)
          .key(modifier + "Numpad " + digit)
          .enabledWhen(this::showsScene)
          .in(CommandGroup.VIEW_DIRECTION);
    }
  }

  private void exposure(String name, DoubleUnaryOperator change) {
    ViewStyle style = context.style();
    command(name, () -> style.setStops(change.applyAsDouble(style.stops())))
        .enabledWhen(() -> showsScene() && style.shading() == Shading.PBR)
        .in(CommandGroup.VIEW_EXPOSURE);
  }
}
