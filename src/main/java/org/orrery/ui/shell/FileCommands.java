package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.settings.SettingsDialog;
import org.orrery.workspace.FileActions;

/** The File and Project menus' commands. */
final class FileCommands extends CommandSet {
  final EditorCommand newProject;
  final EditorCommand newLibrary;
  final EditorCommand newTemplate;
  final EditorCommand newGroup;
  final EditorCommand openFolder;
  final EditorCommand openFile;
  final EditorCommand openSample;
  final EditorCommand save;
  final EditorCommand saveAs;
  final EditorCommand compare;
  final EditorCommand closeTab;
  final EditorCommand closeProject;
  final EditorCommand quit;
  final EditorCommand newGame;
  final EditorCommand asTemplate;
  final EditorCommand importArt;
  final EditorCommand settings;
  final EditorCommand rescan;
  final EditorCommand reload;
  private final FileActions files;

  FileCommands(Shell shell, Workbench bench) {
    super(bench);
    files = new FileActions(desk.workspace());
    newProject =
        command("New project…", shell::newProject)
            .key("Shortcut+Shift+N")
            .icon("mdi2f-folder-plus-outline");
    newLibrary =
        command(
                "New library…",
                () ->
                    create(
                        Formats.LIBRARY,
                        "library",
                        "A library holds descriptors: what entities are made from."))
            .icon("mdi2b-book-plus-outline");
    newTemplate =
        command(
                "New template…",
                () ->
                    create(
                        Formats.TEMPLATE,
                        "new_game",
                        "A template is the world as a new game finds it."))
            .key("Shortcut+N")
            .icon("mdi2f-file-plus-outline");
    newGroup =
        command(
                "New group…",
                () ->
                    create(
                        Formats.GROUP,
                        "group",
                        "A group is a ship or other object made of named parts, which a descriptor gives to its entities."))
            .icon("mdi2s-shape-plus-outline");
    openFolder =
        anyTime("Open folder…", shell::chooseFolder)
            .key("Shortcut+O")
            .icon("mdi2f-folder-open-outline");
    openFile = command("Open file…", shell::chooseFile).key("Shortcut+Shift+O");
    openSample = command("Open the sample", shell::openSample);
    save =
        anyTime("Save", bench.saving()::save)
            .key("Shortcut+S")
            .icon("mdi2c-content-save-outline")
            .when(bench.saving()::hasChanges);
    saveAs =
        command("Save a copy as…", () -> bench.saving().saveAs(activeFile().document()))
            .key("Shortcut+Shift+S")
            .when(() -> desk.workspace().activeFile() != null);
    compare =
        command("Compare and restore…", () -> bench.enter(bench.below().compare))
            .key("Shortcut+K")
            .icon("mdi2h-history")
            .when(() -> desk.workspace().activeFile() != null);
    closeTab =
        command("Close tab", bench.tabs()::closeActive)
            .key("Shortcut+W")
            .when(
                () ->
                    desk.workspace().activeFile() != null
                        || desk.workspace().activeAsset() != null);
    importArt =
        command("Create descriptors from files…", bench.importing()::chooseFiles)
            .key("Shortcut+I")
            .icon("mdi2i-import");
    settings =
        command("Settings…", () -> new SettingsDialog(desk).show()).icon("mdi2c-cog-outline");
    closeProject = anyTime("Close project", shell::closeProject);
    quit = anyTime("Quit", shell::quit).key("Shortcut+Q");
    newGame =
        command("Start new game…", this::startNewGame)
            .icon("mdi2f-flag-checkered")
            .when(() -> activeHas(Format.Trait.INSTANCES) && !activeHas(Format.Trait.IDS));
    asTemplate =
        command("Save as template…", this::saveAsTemplate)
            .icon("mdi2f-file-tree")
            .when(() -> activeHas(Format.Trait.IDS));
    rescan = command("Look for changed assets", this::rescan).key("F5").icon("mdi2r-refresh");
    reload = command("Reload from disk", () -> shell.load(desk.project().folder()));
  }

  private void rescan() {
    desk.project().rescanAssets();
    desk.notices().inform("The assets are up to date");
  }

  private void create(Format format, String name, String explanation) {
    ask(
        "New " + format.noun(),
        explanation,
        files.freeName(name, format),
        format,
        path -> files.create(format, path));
  }

  private void startNewGame() {
    EntityFile template = activeFile();
    FileActions.refuseErrors(desk.project(), template);
    convert(
        "Start new game",
        "Writes a save from this template: fresh ids, names turned into ids, and every mutable member.",
        Formats.SAVE,
        path -> files.startNewGame(template, path));
  }

  private void saveAsTemplate() {
    EntityFile source = activeFile();
    convert(
        "Save as template",
        "Writes a template from this save: no ids, and references by name.",
        Formats.TEMPLATE,
        path -> files.saveAsTemplate(source, path));
  }

  /** Makes a file beside the active one, and writes it at once. */
  private void convert(String title, String explanation, Format format, Consumer<Path> make) {
    String name =
        desk.model().relative(activeFile().document().folder().resolve(activeFile().shortName()));
    ask(
        title,
        explanation,
        files.freeName(name, format),
        format,
        path -> {
          bench.saving().confirmReplacing(path, files);
          make.accept(path);
        });
  }

  /** A new file is written at once, so that it is there for the game and for other tools. */
  private void ask(
      String title, String explanation, String name, Format format, Consumer<Path> make) {
    List<Document> made = new ArrayList<>();
    desk.dialogs()
        .form(
            title,
            explanation + " Its name ends in " + format.suffix() + ".",
            List.of(new Dialogs.Field("Name", name)),
            "Create",
            typed -> {
              make.accept(files.pathFor(typed.get(0), format));
              made.add(activeFile().document());
            });
    made.forEach(bench.saving()::saveOnly);
    if (!made.isEmpty()
        && desk.project().saver().unsaved().stream()
            .flatMap(document -> Stream.ofNullable(desk.model().file(document)))
            .anyMatch(file -> file.has(Format.Trait.DESCRIPTORS))
        && format.has(Format.Trait.IDS)) {
      desk.notices().warn("A library has unsaved changes. Save them before the game loads this.");
    }
  }
}
