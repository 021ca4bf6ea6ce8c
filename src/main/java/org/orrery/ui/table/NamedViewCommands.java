package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Refusal;
import org.orrery.model.EntityFile;
import org.orrery.table.EntityTable;
import org.orrery.table.views.NamedView;
import org.orrery.table.views.TableState;
import org.orrery.table.views.ViewEdits;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;

/**
 * The commands that open, save, update, rename and delete the project's named views of the table.
 */
public final class NamedViewCommands extends PanelCommands {
  private final List<EditorCommand> edits;

  public NamedViewCommands(CommandHost host, Supplier<Optional<TablePanel>> panel) {
    super(host, panel);
    BooleanSupplier named = when(open -> state().view() != null);
    alwaysAvailable(CommandName.of("table.openView"), this::pickView)
        .icon("mdi2t-table-eye")
        .enabledWhen(() -> !context.model().settings().views().isEmpty())
        .in(CommandGroup.TABLE_VIEWS);
    edits =
        List.of(
            edit(CommandName.of("table.saveView"), this::save).icon("mdi2t-table-plus"),
            edit(CommandName.of("table.updateView"), this::update)
                .icon("mdi2c-content-save-outline")
                .enabledWhen(when(open -> state().isModified() || isForAnotherFile())),
            onTable(
                    CommandName.of("table.revertView"),
                    CommandGroup.TABLE_VIEWS,
                    () -> apply(state().view()))
                .icon("mdi2r-restore"),
            edit(CommandName.of("table.renameView"), this::rename).enabledWhen(named),
            edit(CommandName.of("table.deleteView"), this::delete)
                .icon("mdi2d-delete-outline")
                .enabledWhen(named));
  }

  private EditorCommand edit(CommandName name, Runnable action) {
    return command(name, action).enabledWhen(when(open -> true)).in(CommandGroup.TABLE_VIEWS);
  }

  private TableState state() {
    return panel().state().orElseThrow();
  }

  private NamedView view() {
    return requireNonNull(state().view());
  }

  private boolean isForAnotherFile() {
    return state().view() != null && !view().isFor(open().table().file());
  }

  /**
   * The menu of the table's bar: the views of this file, those of other files, and the commands.
   */
  List<MenuItem> menu() {
    EntityFile file = open().table().file();
    Map<Boolean, List<EditorCommand>> views =
        NamedView.allIn(context.model()).stream()
            .collect(
                Collectors.partitioningBy(
                    view -> view.isFor(file),
                    Collectors.mapping(view -> opener(view, file), Collectors.toList())));
    EditorCommand plain =
        new EditorCommand(Messages.of("table.defaultView"), () -> apply(null))
            .checked(() -> state().view() == null);
    List<List<EditorCommand>> groups =
        Stream.of(
                Stream.concat(Stream.of(plain), views.getOrDefault(true, List.of()).stream())
                    .toList(),
                views.getOrDefault(false, List.of()),
                edits)
            .filter(group -> !group.isEmpty())
            .toList();
    groups.forEach(group -> group.forEach(EditorCommand::refresh));
    return EditorCommand.menuItems(groups);
  }

  private EditorCommand opener(NamedView view, EntityFile file) {
    return new EditorCommand(
            view.isFor(file)
                ? view.name()
                : Messages.of("table.viewOfFile", view.name(), fileOf(view)),
            () -> context.attempt(() -> show(view)))
        .checked(() -> state().view() != null && view().element() == view.element());
  }

  private static String fileOf(NamedView view) {
    return view.file().isEmpty() ? Messages.of("table.wholeGame") : view.file();
  }

  private void pickView() {
    pick(
        Messages.of("table.openViewPrompt"),
        NamedView.allIn(context.model()),
        view -> new Picker.Entry(view.name(), fileOf(view), () -> new FontIcon("mdi2t-table-eye")),
        this::show);
  }

  /**
   * Opens a view's file as a table. If the file is gone, the view is applied to the table on
   * screen.
   */
  private void show(NamedView view) {
    EntityFile file = view.fileIn(context.model());
    if (file != null) {
      context.workspace().show(file.document());
      host.setViewMode(ViewMode.TABLE);
    } else if (when(open -> true).getAsBoolean()) {
      context.notices().warn(Messages.of("table.viewMoved", view.name(), fileOf(view)));
    } else {
      throw new Refusal(Messages.of("table.viewFileGone", view.name(), fileOf(view)));
    }
    apply(view);
  }

  private void apply(@Nullable NamedView view) {
    state().open(open().table().file(), view);
    change(query -> state().query());
    open().grid().scrollTo(new TableState.Scroll(0, 0));
    panel().focus();
  }

  private void save() {
    EntityTable table = open().table();
    TableState state = state();
    askName(
        Messages.of("table.saveViewTitle"),
        "",
        name -> {
          NamedView added =
              context
                  .workspace()
                  .history()
                  .call(
                      Messages.of("table.saveViewStep", name.strip()),
                      edit -> ViewEdits.add(edit, table.file(), name, table.query()));
          state.open(table.file(), added);
          state.follow(context.model());
        });
  }

  private void update() {
    EntityTable table = open().table();
    NamedView view = view();
    context.edit(
        Messages.of("table.updateViewStep", view.name()),
        edit -> ViewEdits.update(edit, view, table.file(), table.query()));
  }

  private void rename() {
    NamedView view = view();
    askName(
        Messages.of("table.renameViewTitle"),
        view.name(),
        name ->
            context
                .workspace()
                .history()
                .run(
                    Messages.of("table.renameViewStep", view.name()),
                    edit -> ViewEdits.rename(edit, context.model(), view, name)));
  }

  private void delete() {
    NamedView view = view();
    context.edit(
        Messages.of("table.deleteViewStep", view.name()),
        edit -> ViewEdits.delete(edit, context.model(), view));
  }

  private void askName(String title, String initial, Consumer<String> use) {
    context
        .dialogs()
        .showForm(
            title,
            Messages.of("table.viewExplanation"),
            List.of(new Dialogs.Field(Messages.of("table.viewName"), initial)),
            Messages.of("table.saveViewVerb"),
            values -> use.accept(values.get(0)));
  }
}
