package org.orrery.ui.shell;

import java.util.List;
import org.orrery.ui.common.EditorCommand;

/** The commands of the table. */
final class TableCommands extends CommandSet {
  TableCommands(Workbench bench) {
    super(bench);
  }

  List<List<EditorCommand>> groups() {
    return List.of();
  }
}
