package org.orrery.ui.shell;

/** The commands that fix and build a project. */
final class BuildCommands extends CommandSet {
  BuildCommands(Workbench bench) {
    super(bench);
  }
}
