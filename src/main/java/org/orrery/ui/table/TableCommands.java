package org.orrery.ui.table;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.document.Refusal;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.project.OutputFile;
import org.orrery.storage.FileFault;
import org.orrery.table.BatchResult;
import org.orrery.table.EntityTable;
import org.orrery.table.TableExport;
import org.orrery.table.TableImport;
import org.orrery.table.TableQuery;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;

/** The Table menu's commands. While the grid has the focus, it handles their keys itself. */
public final class TableCommands extends CommandSet {
  private static final long LARGEST_FILE = 256L << 20;

  private final Supplier<Optional<TablePanel>> panel;
  private final Supplier<List<Button>> tools;
  private @Nullable Path lastFolder;

  public TableCommands(CommandHost host, Supplier<Optional<TablePanel>> panel) {
    super(host);
    BooleanSupplier hasRows = this::hasEntities;
    this.panel = panel;
    onCells(CommandName.of("window.copyCells"), CellCommands::copy).icon("mdi2c-content-copy");
    onCells(CommandName.of("window.pasteCells"), CellCommands::paste).icon("mdi2c-content-paste");
    onCells(CommandName.of("table.pasteAsNewRows"), CellCommands::pasteAsNewRows)
        .enabledWhen(() -> host.shows(ViewMode.TABLE) && activeHas(Format.Trait.DESCRIPTORS));
    onCells(CommandName.of("window.fillDown"), CellCommands::fillDown)
        .icon("mdi2a-arrow-collapse-down");
    onCells(CommandName.of("window.resetToInherited"), CellCommands::reset).icon("mdi2r-restore");
    EditorCommand read =
        command(CommandName.of("window.importTable"), this::importTable)
            .icon("mdi2t-table-arrow-left")
            .enabledWhen(hasRows)
            .in(CommandGroup.TABLE_CSV);
    EditorCommand write =
        command(CommandName.of("window.exportXlsx"), () -> export("xlsx", TableExport::toXlsx))
            .icon("mdi2t-table-arrow-right")
            .enabledWhen(hasRows)
            .in(CommandGroup.TABLE_CSV);
    EditorCommand column =
        command(CommandName.of("window.goToColumn"), this::goToColumn)
            .key("Shortcut+J")
            .icon("mdi2t-table-column")
            .enabledWhen(() -> host.shows(ViewMode.TABLE))
            .in(CommandGroup.TABLE_COLUMN);
    command(CommandName.of("window.exportCsv"), () -> export("csv", table -> table.toCsv(false)))
        .enabledWhen(hasRows)
        .in(CommandGroup.TABLE_CSV);
    command(
            CommandName.of("window.exportCsvWithSemicolons"),
            () -> export("csv", table -> table.toCsv(true)))
        .enabledWhen(hasRows)
        .in(CommandGroup.TABLE_CSV);
    tools =
        () ->
            List.of(
                column.button(Messages.of("window.column")),
                read.button(Messages.of("window.import")),
                write.button(Messages.of("window.export")));
  }

  /** Makes the buttons of one table's toolbar. */
  public List<Button> tools() {
    return tools.get();
  }

  private EditorCommand onCells(CommandName name, Consumer<CellCommands> action) {
    return command(name, () -> panel.get().flatMap(TablePanel::commands).ifPresent(action))
        .enabledWhen(() -> host.shows(ViewMode.TABLE) && hasMovableSelection())
        .in(CommandGroup.TABLE_CELLS);
  }

  private void goToColumn() {
    TablePanel shown = panel.get().orElseThrow();
    pick(
        Messages.of("window.goToColumnTitle"),
        shown.table().orElseThrow().allColumns(),
        each ->
            new Picker.Entry(
                each.title(), each.type().word(), () -> new FontIcon("mdi2t-table-column")),
        each -> shown.goToColumn(each.path()));
  }

  private Path folder() {
    return requireNonNullElse(lastFolder, context.project().folder());
  }

  /**
   * Asks for a file and writes it. A name that ends in the other format's extension gets that
   * format.
   */
  private void export(String extension, Function<TableExport, byte[]> writer) {
    EntityFile file = activeFile();
    Path path =
        context
            .dialogs()
            .chooseFileToSave(
                Messages.of("window.exportTableTitle"),
                folder(),
                file.shortName() + "." + extension);
    if (path == null) {
      return;
    }
    if (Formats.named(path) != null) {
      throw new Refusal(Messages.of("window.isNameForProjects", path.getFileName(), extension));
    }
    lastFolder = path.getParent();
    EntityTable table =
        panel
            .get()
            .flatMap(TablePanel::table)
            .orElseGet(() -> new EntityTable(file, TableQuery.ALL));
    try {
      String named = AssetKind.extension(path);
      String kind = named.equals("csv") || named.equals("xlsx") ? named : extension;
      OutputFile output = kind.equals("csv") ? OutputFile.csv(path) : OutputFile.workbook(path);
      TableExport export = new TableExport(table);
      output.write(
          kind.equals(extension)
              ? writer.apply(export)
              : kind.equals("csv") ? export.toCsv(false) : export.toXlsx(),
          context.notices()::warn);
    } catch (IOException failure) {
      throw new Refusal(
          Messages.of("window.couldNotBeWritten", path.getFileName(), FileFault.cause(failure)));
    }
    context
        .notices()
        .inform(
            Messages.of(
                "window.wroteTo",
                Messages.count("count.row", table.matching()),
                path.getFileName()));
  }

  private void importTable() {
    EntityFile file = activeFile();
    Path path =
        context
            .dialogs()
            .chooseFile(
                Messages.of("window.importTableInto", file.document().fileName()), folder());
    if (path == null) {
      return;
    }
    lastFolder = path.getParent();
    String name = String.valueOf(path.getFileName());
    TableImport imported = read(file, path);
    BatchResult preview = imported.preview();
    if (preview.changes().isEmpty() && preview.faults().isEmpty()) {
      context
          .dialogs()
          .showMessage(
              Messages.of("window.nothingToImport"),
              Stream.concat(
                      Stream.of(
                          imported.keptCells() == 0
                              ? Messages.of("window.agreesWith", name, file.document().fileName())
                              : Messages.of("table.noEditsIn", name)),
                      ImportPreview.notes(imported).stream())
                  .toList());
      return;
    }
    context
        .dialogs()
        .showCustom(
            Messages.of("window.importInto", name, file.document().fileName()),
            new ImportPreview(imported).view(),
            preview.changes().isEmpty() ? Messages.of("window.close") : Messages.of("window.apply"),
            () -> imported.apply(Messages.of("window.importWith", name)));
  }

  private TableImport read(EntityFile file, Path path) {
    byte[] bytes = bytesOf(path);
    try {
      return new TableImport(file, context.workspace().history(), bytes);
    } catch (Refusal refusal) {
      throw new Refusal(Messages.of("table.notImported", path.getFileName(), refusal.reason()));
    }
  }

  private static byte[] bytesOf(Path path) {
    try {
      if (Files.size(path) > LARGEST_FILE) {
        throw new Refusal(Messages.of("window.isOver256Mb", path.getFileName()));
      }
      return Files.readAllBytes(path);
    } catch (IOException failure) {
      throw new Refusal(
          Messages.of("window.couldNotBeRead", path.getFileName(), FileFault.cause(failure)));
    }
  }
}
