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
import org.orrery.session.FileActions;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.settings.SettingsDialog;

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
        command(Messages.of("shell.newProject"), shell::newProject)
            .key("Shortcut+Shift+N")
            .icon("mdi2f-folder-plus-outline");
    newLibrary =
        command(
                Messages.of("shell.newLibrary"),
                () ->
                    create(
                        Formats.LIBRARY,
                        "library",
                        Messages.of("shell.libraryHoldsDescriptorsWhat")))
            .icon("mdi2b-book-plus-outline");
    newTemplate =
        command(
                Messages.of("shell.newTemplate"),
                () -> create(Formats.TEMPLATE, "new_game", Messages.of("shell.templateIsWorldAs")))
            .key("Shortcut+N")
            .icon("mdi2f-file-plus-outline");
    newGroup =
        command(
                Messages.of("shell.newGroup"),
                () -> create(Formats.GROUP, "group", Messages.of("shell.groupIsShipOr")))
            .icon("mdi2s-shape-plus-outline");
    openFolder =
        anyTime(Messages.of("shell.openFolder"), shell::chooseFolder)
            .key("Shortcut+O")
            .icon("mdi2f-folder-open-outline");
    openFile = command(Messages.of("shell.openFile"), shell::chooseFile).key("Shortcut+Shift+O");
    openSample = command(Messages.of("shell.openSample"), shell::openSample);
    save =
        anyTime(Messages.of("shell.save"), bench.saving()::save)
            .key("Shortcut+S")
            .icon("mdi2c-content-save-outline")
            .when(bench.saving()::hasChanges);
    saveAs =
        command(
                Messages.of("shell.saveCopyAs"),
                () -> bench.saving().saveAs(activeFile().document()))
            .key("Shortcut+Shift+S")
            .when(() -> desk.workspace().activeFile() != null);
    compare =
        command(Messages.of("shell.compareAndRestore"), () -> bench.enter(bench.below().compare))
            .key("Shortcut+K")
            .icon("mdi2h-history")
            .when(() -> desk.workspace().activeFile() != null);
    closeTab =
        command(Messages.of("shell.closeTab"), bench.tabs()::closeActive)
            .key("Shortcut+W")
            .when(
                () ->
                    desk.workspace().activeFile() != null
                        || desk.workspace().activeAsset() != null);
    importArt =
        command(Messages.of("shell.createDescriptorsFromFiles"), bench.importing()::chooseFiles)
            .key("Shortcut+I")
            .icon("mdi2i-import");
    settings =
        command(Messages.of("shell.settings"), () -> new SettingsDialog(desk).show())
            .icon("mdi2c-cog-outline");
    closeProject = anyTime(Messages.of("shell.closeProject"), shell::closeProject);
    quit = anyTime(Messages.of("shell.quit"), shell::quit).key("Shortcut+Q");
    newGame =
        command(Messages.of("shell.startNewGame"), this::startNewGame)
            .icon("mdi2f-flag-checkered")
            .when(() -> activeHas(Format.Trait.INSTANCES) && !activeHas(Format.Trait.IDS));
    asTemplate =
        command(Messages.of("shell.saveAsTemplate"), this::saveAsTemplate)
            .icon("mdi2f-file-tree")
            .when(() -> activeHas(Format.Trait.IDS));
    rescan =
        command(Messages.of("shell.lookForChangedAssets"), this::rescan)
            .key("F5")
            .icon("mdi2r-refresh");
    reload =
        command(Messages.of("shell.reloadFromDisk"), () -> shell.load(desk.project().folder()));
  }

  private void rescan() {
    desk.project().rescanAssets();
    desk.notices().inform(Messages.of("shell.assetsAreUpTo"));
  }

  private void create(Format format, String name, String explanation) {
    ask(
        Messages.of("shell.new", format.noun()),
        explanation,
        files.freeName(name, format),
        format,
        path -> files.create(format, path));
  }

  private void startNewGame() {
    EntityFile template = activeFile();
    FileActions.refuseErrors(desk.project(), template);
    convert(
        Messages.of("shell.startNewGameTitle"),
        Messages.of("shell.writesSaveFromThis"),
        Formats.SAVE,
        path -> files.startNewGame(template, path));
  }

  private void saveAsTemplate() {
    EntityFile source = activeFile();
    convert(
        Messages.of("shell.saveAsTemplateTitle"),
        Messages.of("shell.writesTemplateFromThis"),
        Formats.TEMPLATE,
        path -> files.saveAsTemplate(source, path));
  }

  /** Makes a file beside the active one, and writes it at once. */
  private void convert(String title, String explanation, Format format, Consumer<Path> make) {
    String name = nameBesideActive();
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
            Messages.of("shell.itsNameEndsIn", explanation, format.suffix()),
            List.of(new Dialogs.Field(Messages.of("shell.name"), name)),
            Messages.of("shell.create"),
            typed -> {
              make.accept(files.pathFor(typed.get(0), format));
              made.add(activeFile().document());
            });
    made.forEach(document -> bench.saving().saveOnly(List.of(document)));
    if (!made.isEmpty()
        && desk.project().saver().unsaved().stream()
            .flatMap(document -> Stream.ofNullable(desk.model().file(document)))
            .anyMatch(file -> file.has(Format.Trait.DESCRIPTORS))
        && format.has(Format.Trait.IDS)) {
      desk.notices().warn(Messages.of("shell.libraryHasUnsavedChanges"));
    }
  }
}
