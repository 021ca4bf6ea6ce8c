package org.orrery.ui.viewport;

import java.util.function.Supplier;
import org.orrery.session.tool.MeasureTool;
import org.orrery.session.tool.ViewportTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Messages;

/**
 * The commands that lay entities out: repeating, scattering, aligning, dropping to the floor and
 * measuring.
 */
public final class PlacingCommands extends CommandSet {
  private final ViewportPanel viewport;
  private final ViewportTools tools;

  public PlacingCommands(CommandHost host, ViewportPanel viewport) {
    super(host);
    this.viewport = viewport;
    tools = viewport.tools();
    tool(Messages.of("placing.measure"), MeasureTool.class, () -> new MeasureTool(tools))
        .key("M")
        .icon("mdi2r-ruler")
        .enabledWhen(this::showsHierarchy);
  }

  /** Declares a command that opens a tool, or closes it if it is open. */
  private <T extends ViewportTool> EditorCommand tool(
      String name, Class<T> type, Supplier<T> tool) {
    return command(
            name,
            () -> {
              if (type.isInstance(tools.openTool())) {
                tools.close();
              } else {
                tools.open(tool.get());
              }
              viewport.focus();
            })
        .checked(() -> type.isInstance(tools.openTool()))
        .in(CommandGroup.ENTITY_PLACE, CommandGroup.TOOLBAR_PLACE);
  }

  private boolean showsHierarchy() {
    return showsScene() && context.preview().hierarchy() != null;
  }
}
