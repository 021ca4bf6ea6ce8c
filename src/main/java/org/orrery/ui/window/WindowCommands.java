package org.orrery.ui.window;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.model.EntityFile;
import org.orrery.session.Workspace;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;
import org.orrery.ui.dock.DockHost;
import org.orrery.ui.dock.DockPanel;
import org.orrery.ui.dock.FocusCycler;
import org.orrery.xml.Escapes;

/** The Window menu's commands, which arrange panels and move the focus between them. */
final class WindowCommands extends CommandSet {
  private static final Set<String> VIEWS = Set.of("viewport", "table", "chart", "xml", "script");

  private final DockHost dock;
  private final Layouts layouts;
  private final Panels panels;
  private final Workbench workbench;

  WindowCommands(Workbench workbench) {
    super(workbench);
    this.workbench = workbench;
    dock = workbench.dock();
    layouts = workbench.layouts();
    panels = workbench.panels();
    Workspace workspace = context.workspace();
    alwaysAvailable(CommandName.of("dock.openBesideAnother"), this::openBeside)
        .key("Shortcut+Shift+F4")
        .icon("mdi2v-view-split-vertical")
        .in(CommandGroup.WINDOW_SPLIT);
    alwaysAvailable(
            CommandName.of("dock.goToOtherFile"),
            () -> {
              workspace.activatePane(
                  workspace.activePane() == Workspace.Pane.MAIN
                      ? Workspace.Pane.SIDE
                      : Workspace.Pane.MAIN);
              FocusCycler.focusPanel(workbench.tabs().active().view());
            })
        .key("Shortcut+Shift+F5")
        .enabledWhen(panels.side::isOffered)
        .in(CommandGroup.WINDOW_SPLIT);
    command(CommandName.of("dock.pin"), () -> panels.pin(context.selection().entities()))
        .icon("mdi2p-pin-outline")
        .enabledWhen(() -> context.selection().lead() != null)
        .in(CommandGroup.WINDOW_SPLIT, CommandGroup.SHEET_TOOLS);

    ready(CommandName.of("dock.levelLayout"), Layouts.Ready.LEVEL, 1);
    ready(CommandName.of("dock.balanceLayout"), Layouts.Ready.BALANCE, 2);
    ready(CommandName.of("dock.artLayout"), Layouts.Ready.ART, 3);
    own(CommandName.of("dock.ownLayout"), name -> dock.setLayout(layouts.own(name)));
    alwaysAvailable(CommandName.of("dock.keepLayout"), this::keepLayout)
        .in(CommandGroup.WINDOW_OWN_LAYOUTS);
    own(
        CommandName.of("dock.deleteLayout"),
        name -> {
          layouts.delete(name);
          workbench.rememberSoon();
        });

    for (DockPanel panel : dock.panels()) {
      if (!panel.title().isEmpty() && panel != panels.side && panel != panels.pinned) {
        alwaysAvailable(
                CommandName.of("dock.panel", new CommandName(panel.name(), panel.title())),
                () -> {
                  if (dock.isOpen(panel)) {
                    dock.close(panel);
                  } else {
                    dock.show(panel);
                  }
                })
            .checked(() -> dock.isOpen(panel))
            .enabledWhen(panel::isOffered)
            .in(
                VIEWS.contains(panel.name())
                    ? CommandGroup.WINDOW_VIEWS
                    : CommandGroup.VIEW_PANELS);
      }
    }
    addNavigation(workbench.tabs());
  }

  private void addNavigation(DocumentTabs tabs) {
    Stream.of(
            alwaysAvailable(CommandName.of("window.nextPanel"), () -> dock.moveFocus(1))
                .key("Shortcut+F6"),
            alwaysAvailable(CommandName.of("window.previousPanel"), () -> dock.moveFocus(-1))
                .key("Shortcut+Shift+F6"),
            command(CommandName.of("window.nextTab"), () -> tabs.cycle(1))
                .key("Shortcut+Page Down")
                .enabledWhen(() -> tabs.count() > 1),
            command(CommandName.of("window.previousTab"), () -> tabs.cycle(-1))
                .key("Shortcut+Page Up")
                .enabledWhen(() -> tabs.count() > 1),
            goTo(CommandName.of("window.goToProblems"), panels.problems).key("Shortcut+Shift+M"),
            goTo(CommandName.of("window.goToLibrary"), panels.library).key("Shortcut+Shift+L"),
            goTo(CommandName.of("window.goToAssets"), panels.assets).key("Shortcut+Shift+E"),
            goTo(CommandName.of("changes.goTo"), panels.changes),
            goTo(CommandName.of("conflicts.goTo"), panels.conflicts),
            goTo(CommandName.of("window.goToActions"), panels.actions),
            goTo(CommandName.of("history.goTo"), panels.history))
        .forEach(command -> command.in(CommandGroup.VIEW_NAVIGATE));
  }

  private EditorCommand goTo(CommandName name, DockPanel panel) {
    return alwaysAvailable(name, () -> dock.focus(panel)).enabledWhen(panel::isOffered);
  }

  private void ready(CommandName name, Layouts.Ready layout, int number) {
    alwaysAvailable(name, () -> dock.setLayout(layout.layout()))
        .key("Shortcut+Shift+F" + number)
        .in(CommandGroup.WINDOW_LAYOUTS);
  }

  private void own(CommandName name, Consumer<String> use) {
    alwaysAvailable(
            name,
            () ->
                pick(
                    Messages.of("dock.searchLayouts"),
                    layouts.ownNames(),
                    each ->
                        new Picker.Entry(
                            each, "", () -> new FontIcon("mdi2v-view-dashboard-outline")),
                    use))
        .enabledWhen(() -> !layouts.ownNames().isEmpty())
        .in(CommandGroup.WINDOW_OWN_LAYOUTS);
  }

  private void keepLayout() {
    context
        .dialogs()
        .showForm(
            Messages.of("dock.keepLayoutTitle"),
            Messages.of("dock.keepLayoutHelp"),
            List.of(new Dialogs.Field(Messages.of("window.name"), "")),
            Messages.of("dock.keep"),
            typed -> {
              String name = typed.get(0).strip();
              if (name.isEmpty() || Escapes.refusal(name) != null) {
                throw new Refusal(Messages.of("dock.layoutNeedsName"));
              }
              layouts.keep(name, dock.layout());
              workbench.rememberSoon();
            });
  }

  /** Offers the open files first. */
  private void openBeside() {
    Workspace workspace = context.workspace();
    List<Document> open = workspace.openDocuments();
    List<EntityFile> files =
        context.model().files().stream()
            .filter(file -> file != workspace.fileIn(Workspace.Pane.MAIN))
            .sorted(
                Comparator.comparing((EntityFile file) -> !open.contains(file.document()))
                    .thenComparing(file -> file.document().path()))
            .toList();
    pick(
        Messages.of("dock.searchFiles"),
        files,
        Picker.Entry::of,
        file -> workspace.showBeside(file.document()));
  }
}
