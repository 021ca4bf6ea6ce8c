package org.orrery.ui.viewport;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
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
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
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
    command(CommandName.of("window.frameSelection"), () -> viewport.get().frameSelection())
        .key("F")
        .icon("mdi2i-image-filter-center-focus")
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_FRAME, CommandGroup.TOOLBAR_VIEW, CommandGroup.TREE_MENU_VIEW);
    command(CommandName.of("window.frameEverything"), () -> viewport.get().frame(List.of()))
        .key("Shift+F")
        .icon("mdi2a-arrow-expand-all")
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_FRAME);
  }

  private void gizmoAndSnapping() {
    GizmoTool gizmo = context.tools().gizmo();
    SurfacePicker surfaces = context.tools().surfaces();
    tool(CommandName.of("window.select"), Tool.SELECT, "Q", "mdi2c-cursor-default-outline");
    tool(CommandName.of("window.move"), Tool.MOVE, "W", "mdi2c-cursor-move");
    tool(CommandName.of("window.rotate"), Tool.ROTATE, "E", "mdi2r-rotate-3d-variant");
    tool(CommandName.of("window.scale"), Tool.SCALE, "R", "mdi2a-arrow-expand");
    command(
            CommandName.of("window.localAxes"),
            () -> {
              gizmo.setLocal(!gizmo.isLocal());
              context.tools().notifyListeners();
            })
        .key("T")
        .icon("mdi2c-cube-scan")
        .checked(gizmo::isLocal)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_TOOL_OPTIONS, CommandGroup.TOOLBAR_GIZMO);
    command(CommandName.of("window.snap"), () -> surfaces.setSnapToGrid(!surfaces.snapsToGrid()))
        .key("Y")
        .icon("mdi2m-magnet")
        .checked(surfaces::snapsToGrid)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_TOOL_OPTIONS, CommandGroup.TOOLBAR_GIZMO);
    command(
            CommandName.of("placing.snapToVertices"),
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
    side(CommandName.of("window.front"), CommandName.of("window.back"), 1, new Vector3d(0, 0, -1));
    side(CommandName.of("window.right"), CommandName.of("window.left"), 3, new Vector3d(1, 0, 0));
    side(CommandName.of("window.top"), CommandName.of("window.bottom"), 7, new Vector3d(0, 1, 0));
    command(
            CommandName.of("window.orthographic"),
            () -> viewport.get().setOrthographic(!viewport.get().isOrthographic()))
        .key("5")
        .key("Numpad 5")
        .checked(() -> viewport.get().isOrthographic())
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_OPTIONS);
    command(CommandName.of("window.grid"), () -> context.style().toggle(ViewStyle.Option.GRID))
        .key("Shortcut+G")
        .icon("mdi2g-grid")
        .checked(() -> context.style().has(ViewStyle.Option.GRID))
        .in(CommandGroup.VIEW_OPTIONS, CommandGroup.TOOLBAR_VIEW);
    HintTool hints = context.tools().hints();
    command(
            CommandName.of("viewport.allColliders"),
            () -> hints.setShowsAllColliders(!hints.showsAllColliders()))
        .checked(hints::showsAllColliders)
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.VIEW_OPTIONS);
  }

  private void shading() {
    ViewStyle style = context.style();
    for (Shading shading : Shading.values()) {
      alwaysAvailable(
              new CommandName("shading/" + shading.name(), ShadingNames.of(shading)),
              () -> style.setShading(shading))
          .checked(() -> style.shading() == shading)
          .in(CommandGroup.VIEW_SHADING);
    }
    command(CommandName.of("viewport.skeleton"), () -> style.toggle(ViewStyle.Option.SKELETON))
        .checked(() -> style.has(ViewStyle.Option.SKELETON))
        .enabledWhen(this::showsScene)
        .in(CommandGroup.VIEW_OPTIONS);
    exposure(CommandName.of("viewport.brighter"), stops -> stops + 0.5);
    exposure(CommandName.of("viewport.darker"), stops -> stops - 0.5);
    exposure(CommandName.of("viewport.resetExposure"), stops -> 0);
  }

  private void animation() {
    Playback playback = context.playback();
    command(
            CommandName.of("window.playAnimation"),
            () -> playback.setPlaying(!playback.isPlaying()))
        .key("K")
        .checked(playback::isPlaying)
        .enabledWhen(playback::isAvailable)
        .in(CommandGroup.VIEW_OPTIONS);
  }

  private void hidingAndLocking() {
    HiddenAndLocked marks = context.preview().marks();
    BooleanSupplier onInstance = () -> hasMovableSelection() && lead().isPlaced();
    command(
            CommandName.of("window.hideOrShow"),
            () -> marks.toggle(context.actions().topSelected(), HiddenAndLocked.Mark.HIDDEN))
        .key("H")
        .icon("mdi2e-eye-off-outline")
        .enabledWhen(onInstance)
        .in(CommandGroup.ENTITY_VISIBILITY, CommandGroup.TREE_MENU_VIEW);
    command(
            CommandName.of("placing.isolate"),
            () ->
                marks.isolate(
                    context.preview().isIsolating() ? List.of() : context.actions().topSelected()))
        .key("I")
        .icon("mdi2e-eye-circle-outline")
        .checked(context.preview()::isIsolating)
        .enabledWhen(() -> context.preview().isIsolating() || onInstance.getAsBoolean())
        .in(CommandGroup.ENTITY_VISIBILITY, CommandGroup.TREE_MENU_VIEW);
    command(
            CommandName.of("window.showAll"),
            () -> {
              marks.isolate(List.of());
              marks.clear(HiddenAndLocked.Mark.HIDDEN);
            })
        .key("Shift+H")
        .icon("mdi2e-eye-outline")
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_VISIBILITY);
    command(
            CommandName.of("window.lockOrUnlock"),
            () -> marks.toggle(context.actions().topSelected(), HiddenAndLocked.Mark.LOCKED))
        .key("Shortcut+L")
        .icon("mdi2l-lock-outline")
        .enabledWhen(onInstance)
        .in(CommandGroup.ENTITY_VISIBILITY, CommandGroup.TREE_MENU_VIEW);
    command(CommandName.of("placing.unlockAll"), () -> marks.clear(HiddenAndLocked.Mark.LOCKED))
        .icon("mdi2l-lock-open-outline")
        .enabledWhen(this::showsHierarchy)
        .in(CommandGroup.ENTITY_VISIBILITY);
  }

  private boolean showsHierarchy() {
    return showsScene() && context.preview().hierarchy() != null;
  }

  private void tool(CommandName name, Tool tool, String key, String icon) {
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
  private void side(CommandName name, CommandName opposite, int digit, Vector3dc from) {
    for (boolean near : new boolean[] {true, false}) {
      String modifier = near ? "" : "Shortcut+";
      Runnable look =
          () ->
              viewport
                  .get()
                  .lookFrom(
                      from.mul(
                              1,
                              1,
                              context.model().settings().rightHanded() ? -1 : 1,
                              new Vector3d())
                          .mul(near ? 1 : -1));

      command(CommandName.of("window.view", near ? name : opposite), look)
          .key(modifier + digit)
          .key(modifier + "Numpad " + digit)
          .enabledWhen(this::showsScene)
          .in(CommandGroup.VIEW_DIRECTION);
    }
  }

  private void exposure(CommandName name, DoubleUnaryOperator change) {
    ViewStyle style = context.style();
    command(name, () -> style.setStops(change.applyAsDouble(style.stops())))
        .enabledWhen(() -> showsScene() && style.shading() == Shading.PBR)
        .in(CommandGroup.VIEW_EXPOSURE);
  }
}
