package org.orrery.ui.table;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.orrery.table.TableQuery;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;

/**
 * Commands that act on the table on screen. They change no entity, so they work while a game plays.
 */
abstract class PanelCommands extends CommandSet {
  private final Supplier<Optional<TablePanel>> panel;

  PanelCommands(CommandHost host, Supplier<Optional<TablePanel>> panel) {
    super(host);
    this.panel = panel;
  }

  final TablePanel panel() {
    return panel.get().orElseThrow();
  }

  final OpenTable open() {
    return panel().openTable().orElseThrow();
  }

  /** A condition that holds if a table is on screen and passes a test. */
  final BooleanSupplier when(Predicate<OpenTable> test) {
    return () -> panel.get().flatMap(TablePanel::openTable).filter(test).isPresent();
  }

  final EditorCommand onTable(CommandName name, CommandGroup group, Runnable action) {
    return alwaysAvailable(name, action).enabledWhen(when(open -> true)).in(group);
  }

  final void change(UnaryOperator<TableQuery> change) {
    panel().changeQuery(change);
  }
}
