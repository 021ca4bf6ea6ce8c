package org.orrery.ui.shell;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Refusal;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.project.OutputFile;
import org.orrery.storage.FileFault;
import org.orrery.table.BatchResult;
import org.orrery.table.CsvImport;
import org.orrery.table.EntityTable;
import org.orrery.table.TableQuery;
import org.orrery.table.TableText;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;
import org.orrery.ui.table.CellCommands;
import org.orrery.ui.table.ImportPreview;
import org.orrery.ui.table.TablePanel;

/** The Table menu's commands. Inside the table, the grid itself takes the keys for its cells. */
final class TableCommands extends CommandSet {
  private static final long LARGEST_FILE = 256L << 20;

  private final List<EditorCommand> cells;
  private final List<EditorCommand> files;
  private final EditorCommand column;
  private @Nullable Path lastFolder;

  TableCommands(Workbench bench) {
    super(bench);
    BooleanSupplier hasRows = () -> hasEntities() && !activeHas(Format.Trait.PARTS);
    cells =
        List.of(
            onCells(Messages.of("shell.copyCells"), CellCommands::copy).icon("mdi2c-content-copy"),
            onCells(Messages.of("shell.pasteCells"), CellCommands::paste)
                .icon("mdi2c-content-paste"),
            onCells(Messages.of("shell.fillDown"), CellCommands::fillDown)
                .icon("mdi2a-arrow-collapse-down"),
            onCells(Messages.of("shell.resetToInherited"), CellCommands::reset)
                .icon("mdi2r-restore"));
    EditorCommand read =
        command(Messages.of("shell.importCsv"), this::importCsv)
            .icon("mdi2t-table-arrow-left")
            .when(hasRows);
    EditorCommand write =
        command(Messages.of("shell.exportCsv"), () -> exportCsv(false))
            .icon("mdi2t-table-arrow-right")
            .when(hasRows);
    column =
        command(Messages.of("shell.goToColumn"), this::goToColumn)
            .key("Shortcut+J")
            .icon("mdi2t-table-column")
            .when(() -> bench.tabs().face() == DocumentTabs.Face.TABLE);
    files =
        List.of(
            read,
            write,
            command(Messages.of("shell.exportCsvWithSemicolons"), () -> exportCsv(true))
                .when(hasRows));
    bench
        .tabs()
        .setTableTools(
            List.of(
                column.button(Messages.of("shell.column")),
                read.button(Messages.of("shell.import")),
                write.button(Messages.of("shell.export"))));
  }

  List<List<EditorCommand>> groups() {
    return List.of(List.of(column), cells, files);
  }

  private EditorCommand onCells(String name, Consumer<CellCommands> action) {
    return command(name, () -> bench.tabs().table().flatMap(TablePanel::commands).ifPresent(action))
        .when(() -> bench.tabs().face() == DocumentTabs.Face.TABLE && hasSubject());
  }

  private void goToColumn() {
    TablePanel panel = bench.tabs().table().orElseThrow();
    pick(
        Messages.of("shell.goToColumnTitle"),
        panel.table().orElseThrow().columns(),
        each ->
            new Picker.Entry(
                each.title(), each.type().word(), () -> new FontIcon("mdi2t-table-column")),
        each -> panel.goToColumn(each.path()));
  }

  private Path folder() {
    return requireNonNullElse(lastFolder, desk.project().folder());
  }

  private void exportCsv(boolean semicolons) {
    EntityFile file = activeFile();
    Path path =
        desk.dialogs()
            .chooseFileToSave(
                Messages.of("shell.exportCsvTitle"), folder(), file.shortName() + ".csv");
    if (path == null) {
      return;
    }
    if (Formats.named(path) != null) {
      throw new Refusal(Messages.of("shell.isNameForProjects", path.getFileName()));
    }
    lastFolder = path.getParent();
    EntityTable table =
        bench
            .tabs()
            .table()
            .flatMap(TablePanel::table)
            .orElseGet(() -> new EntityTable(file, TableQuery.ALL));
    try {
      OutputFile.csv(path).write(TableText.toCsv(table, semicolons), desk.notices()::warn);
    } catch (IOException failure) {
      throw new Refusal(
          Messages.of("shell.couldNotBeWritten", path.getFileName(), FileFault.cause(failure)));
    }
    desk.notices()
        .inform(
            Messages.of(
                "shell.wroteTo",
                Messages.count("count.row", table.rows().size()),
                path.getFileName()));
  }

  private void importCsv() {
    EntityFile file = activeFile();
    Path path =
        desk.dialogs()
            .chooseFile(Messages.of("shell.importCsvInto", file.document().fileName()), folder());
    if (path == null) {
      return;
    }
    lastFolder = path.getParent();
    String name = String.valueOf(path.getFileName());
    CsvImport csv = new CsvImport(file, desk.workspace().history(), bytesOf(path));
    BatchResult preview = csv.preview();
    if (preview.changes().isEmpty() && preview.faults().isEmpty()) {
      desk.dialogs()
          .tell(
              Messages.of("shell.nothingToImport"),
              List.of(Messages.of("shell.agreesWith", name, file.document().fileName())));
      return;
    }
    desk.dialogs()
        .custom(
            Messages.of("shell.importInto", name, file.document().fileName()),
            ImportPreview.of(preview),
            preview.changes().isEmpty() ? Messages.of("shell.close") : Messages.of("shell.apply"),
            () -> csv.apply(Messages.of("shell.importWith", name)));
  }

  private static byte[] bytesOf(Path path) {
    try {
      if (Files.size(path) > LARGEST_FILE) {
        throw new Refusal(Messages.of("shell.isOver256Mb", path.getFileName()));
      }
      return Files.readAllBytes(path);
    } catch (IOException failure) {
      throw new Refusal(
          Messages.of("shell.couldNotBeRead", path.getFileName(), FileFault.cause(failure)));
    }
  }
}
