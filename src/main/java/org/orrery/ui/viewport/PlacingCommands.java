package org.orrery.ui.viewport;

import java.util.Random;
import java.util.function.Supplier;
import org.orrery.document.Refusal;
import org.orrery.model.Colliders;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.tool.AlignTool;
import org.orrery.session.tool.ColliderFit;
import org.orrery.session.tool.MeasureTool;
import org.orrery.session.tool.RepeatTool;
import org.orrery.session.tool.ScaleFit;
import org.orrery.session.tool.ScatterTool;
import org.orrery.session.tool.ViewportTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Messages;

/**
 * The commands that lay entities out: repeating, scattering, aligning, dropping to the floor and
 * measuring.
 */
public final class PlacingCommands extends CommandSet {
  private final Supplier<ViewportPanel> viewport;
  private final ViewportTools tools;

  public PlacingCommands(CommandHost host, Supplier<ViewportPanel> viewport) {
    super(host);
    this.viewport = viewport;
    tools = context.tools();
    ScatterTool.Settings brush = new ScatterTool.Settings();
    tool(CommandName.of("placing.repeat"), RepeatTool.class, () -> new RepeatTool(tools))
        .key("Shift+D")
        .icon("mdi2d-dots-grid")
        .enabledWhen(this::hasPlacedSelection);
    tool(
            CommandName.of("placing.scatter"),
            ScatterTool.class,
            () -> new ScatterTool(tools, brush, new Random()))
        .key("B")
        .icon("mdi2s-spray")
        .enabledWhen(this::showsHierarchy);
    tool(CommandName.of("placing.align"), AlignTool.class, () -> new AlignTool(tools))
        .key("L")
        .icon("mdi2a-align-horizontal-left")
        .enabledWhen(this::showsHierarchy);
    command(CommandName.of("placing.dropToFloor"), () -> AlignTool.dropToFloor(tools))
        .key("G")
        .icon("mdi2a-arrow-collapse-down")
        .enabledWhen(this::hasPlacedSelection)
        .in(CommandGroup.ENTITY_ARRANGE, CommandGroup.VIEWPORT_TOOLS);
    command(CommandName.of("placing.fitToScene"), this::fit)
        .enabledWhen(
            () ->
                hasPlacedSelection()
                    && !context
                        .preview()
                        .marks()
                        .hasOrInherits(lead(), HiddenAndLocked.Mark.LOCKED))
        .in(CommandGroup.ENTITY_ARRANGE);
    command(
            CommandName.of("placing.fitCollider"),
            () -> ColliderFit.apply(tools, component -> true))
        .enabledWhen(() -> hasMovableSelection() && !Colliders.of(lead()).isEmpty())
        .in(CommandGroup.ENTITY_ARRANGE);
    tool(CommandName.of("placing.measure"), MeasureTool.class, () -> new MeasureTool(tools))
        .key("M")
        .icon("mdi2r-ruler")
        .enabledWhen(this::showsHierarchy);
  }

  /** Declares a command that opens a tool, or closes it if it is open. */
  private <T extends ViewportTool> EditorCommand tool(
      CommandName name, Class<T> type, Supplier<T> tool) {
    return command(
            name,
            () -> {
              if (type.isInstance(tools.openTool())) {
                tools.close();
              } else {
                tools.open(tool.get());
              }
              viewport.get().focus();
            })
        .checked(() -> type.isInstance(tools.openTool()))
        .in(CommandGroup.ENTITY_PLACE, CommandGroup.VIEWPORT_TOOLS);
  }

  public boolean showsHierarchy() {
    return showsScene() && context.preview().hierarchy() != null;
  }

  private boolean hasPlacedSelection() {
    return showsHierarchy() && hasMovableSelection() && lead().isPlaced();
  }

  private void fit() {
    ScaleFit fit = ScaleFit.of(tools, lead());
    if (fit == null) {
      throw new Refusal(Messages.of("placing.hasNoMesh", lead().quoted()));
    }
    fit.apply(tools);
  }
}
