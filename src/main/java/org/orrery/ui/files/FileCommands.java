package org.orrery.ui.files;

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
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/** The commands that create and save files. */
public final class FileCommands extends CommandSet {
  private final FileActions files;

  public FileCommands(CommandHost host, SaveController saveController, Runnable showCompare) {
    super(host);
    files = new FileActions(context.workspace());

    command(
            CommandName.of("window.newLibrary"),
            () ->
                create(
                    Formats.LIBRARY, "library", Messages.of("window.libraryHoldsDescriptorsWhat")))
        .icon("mdi2b-book-plus-outline")
        .in(CommandGroup.FILE_NEW, CommandGroup.PROJECT_PANEL_TOOLS);
    command(
            CommandName.of("window.newTemplate"),
            () -> create(Formats.TEMPLATE, "new_game", Messages.of("window.templateIsWorldAs")))
        .key("Shortcut+N")
        .icon("mdi2f-file-plus-outline")
        .in(CommandGroup.FILE_NEW, CommandGroup.PROJECT_PANEL_TOOLS);
    command(
            CommandName.of("window.newGroup"),
            () -> create(Formats.GROUP, "prefab", Messages.of("window.groupIsShipOr")))
        .icon("mdi2s-shape-plus-outline")
        .in(CommandGroup.FILE_NEW);
    command(CommandName.of("variant.new"), this::newVariant)
        .icon("mdi2s-source-branch-plus")
        .enabledWhen(() -> hasEntities() && activeFile().format().takesVariants())
        .in(CommandGroup.FILE_NEW);

    alwaysAvailable(CommandName.of("window.save"), saveController::save)
        .key("Shortcut+S")
        .icon("mdi2c-content-save-outline")
        .enabledWhen(saveController::hasChanges)
        .in(CommandGroup.FILE_SAVE, CommandGroup.TOOLBAR_FILE);
    command(
            CommandName.of("window.saveCopyAs"),
            () -> saveController.saveAs(activeFile().document()))
        .key("Shortcut+Shift+S")
        .enabledWhen(
            () -> context.workspace().activeFile() != null && !activeHas(Format.Trait.INDEX))
        .in(CommandGroup.FILE_SAVE);
    command(CommandName.of("window.compareAndRestore"), showCompare)
        .key("Shortcut+K")
        .icon("mdi2h-history")
        .enabledWhen(
            () -> context.workspace().activeFile() != null && !activeHas(Format.Trait.INDEX))
        .in(CommandGroup.FILE_SAVE);

    command(CommandName.of("window.startNewGame"), this::startNewGame)
        .icon("mdi2f-flag-checkered")
        .enabledWhen(() -> activeHas(Format.Trait.INSTANCES) && !activeHas(Format.Trait.IDS))
        .in(CommandGroup.FILE_CONVERT, CommandGroup.TOOLBAR_GO);
    command(CommandName.of("window.saveAsTemplate"), this::saveAsTemplate)
        .icon("mdi2f-file-tree")
        .enabledWhen(() -> activeHas(Format.Trait.IDS))
        .in(CommandGroup.FILE_CONVERT);
  }

  private void create(Format format, String name, String explanation) {
    ask(
        Messages.of("window.new", format.noun()),
        explanation,
        files.freeName(name, format),
        format,
        path -> files.create(format, path));
  }

  private void newVariant() {
    EntityFile base = activeFile();
    ask(
        Messages.of("variant.newOf", base.document().fileName()),
        Messages.of("variant.explanation"),
        files.freeName(nameBesideActive() + "_variant", base.format()),
        base.format(),
        path -> files.createVariant(base, path));
  }

  private void startNewGame() {
    EntityFile template = activeFile();
    FileActions.refuseErrors(context.project(), template);
    convert(
        Messages.of("window.startNewGameTitle"),
        Messages.of("window.writesSaveFromThis"),
        Formats.SAVE,
        path -> files.startNewGame(template, path));
  }

  private void saveAsTemplate() {
    EntityFile source = activeFile();
    convert(
        Messages.of("window.saveAsTemplateTitle"),
        Messages.of("window.writesTemplateFromThis"),
        Formats.TEMPLATE,
        path -> files.saveAsTemplate(source, path));
  }

  /** Asks for a name, and converts the active file into a new file in the same folder. */
  private void convert(String title, String explanation, Format format, Consumer<Path> make) {
    String name = nameBesideActive();
    ask(
        title,
        explanation,
        files.freeName(name, format),
        format,
        path -> {
          host.confirmReplacing(path);
          make.accept(path);
        });
  }

  /**
   * Asks for a name and creates the file. The file is saved at once, so that the game and other
   * tools can see it.
   */
  private void ask(
      String title, String explanation, String name, Format format, Consumer<Path> make) {
    List<Document> made = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            title,
            Messages.of("window.itsNameEndsIn", explanation, format.suffix()),
            List.of(new Dialogs.Field(Messages.of("window.name"), name)),
            Messages.of("window.create"),
            typed -> {
              make.accept(files.pathFor(typed.get(0), format));
              made.add(activeFile().document());
            });
    made.forEach(document -> host.saveOnly(List.of(document)));
    if (!made.isEmpty()
        && context.project().saver().unsaved().stream()
            .flatMap(document -> Stream.ofNullable(context.model().file(document)))
            .anyMatch(file -> file.has(Format.Trait.DESCRIPTORS))
        && format.has(Format.Trait.IDS)) {
      context.notices().warn(Messages.of("window.libraryHasUnsavedChanges"));
    }
  }
}
