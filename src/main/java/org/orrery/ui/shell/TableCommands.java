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
import org.orrery.edit.Phrases;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.FileFault;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Picker;
import org.orrery.ui.table.CellCommands;
import org.orrery.ui.table.ImportPreview;
import org.orrery.ui.table.TablePanel;
import org.orrery.workspace.table.CsvImport;
import org.orrery.workspace.table.EntityTable;
import org.orrery.workspace.table.Outcome;
import org.orrery.workspace.table.Query;
import org.orrery.workspace.table.TableText;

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
            onCells("Copy cells", CellCommands::copy).icon("mdi2c-content-copy"),
            onCells("Paste cells", CellCommands::paste).icon("mdi2c-content-paste"),
            onCells("Fill down", CellCommands::fillDown).icon("mdi2a-arrow-collapse-down"),
            onCells("Reset to inherited", CellCommands::reset).icon("mdi2r-restore"));
    EditorCommand read =
        command("Import CSV…", this::importCsv).icon("mdi2t-table-arrow-left").when(hasRows);
    EditorCommand write =
        command("Export CSV…", () -> exportCsv(false))
            .icon("mdi2t-table-arrow-right")
            .when(hasRows);
    column =
        command("Go to column…", this::goToColumn)
            .key("Shortcut+J")
            .icon("mdi2t-table-column")
            .when(() -> bench.tabs().face() == DocumentTabs.Face.TABLE);
    files =
        List.of(
            read,
            write,
            command("Export CSV with semicolons and decimal commas…", () -> exportCsv(true))
                .when(hasRows));
    bench
        .tabs()
        .setTableTools(
            List.of(column.button("Column"), read.button("Import"), write.button("Export")));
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
        "Go to column",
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
    Path path = desk.dialogs().chooseFileToSave("Export CSV", folder(), file.shortName() + ".csv");
    if (path == null) {
      return;
    }
    if (Formats.named(path) != null) {
      throw new Refusal(path.getFileName() + " is a name for a project's file. End it in .csv.");
    }
    lastFolder = path.getParent();
    EntityTable table =
        bench
            .tabs()
            .table()
            .flatMap(TablePanel::table)
            .orElseGet(() -> new EntityTable(file, Query.ALL));
    try {
      AtomicFile.write(path, TableText.toCsv(table, semicolons));
    } catch (IOException failure) {
      throw new Refusal(
          path.getFileName() + " could not be written: " + FileFault.cause(failure) + ".");
    }
    desk.notices()
        .inform(
            "Wrote "
                + Phrases.count(table.rows().size(), "row", "rows")
                + " to "
                + path.getFileName());
  }

  private void importCsv() {
    EntityFile file = activeFile();
    Path path =
        desk.dialogs().chooseFile("Import CSV into " + file.document().fileName(), folder());
    if (path == null) {
      return;
    }
    lastFolder = path.getParent();
    String name = String.valueOf(path.getFileName());
    CsvImport csv = new CsvImport(file, desk.workspace().history(), bytesOf(path));
    Outcome preview = csv.preview();
    if (preview.changes().isEmpty() && preview.faults().isEmpty()) {
      desk.dialogs()
          .tell(
              "Nothing to import",
              List.of(name + " agrees with " + file.document().fileName() + "."));
      return;
    }
    desk.dialogs()
        .custom(
            "Import " + name + " into " + file.document().fileName(),
            ImportPreview.of(preview),
            preview.changes().isEmpty() ? "Close" : "Apply",
            () -> csv.apply("Import " + name));
  }

  private static byte[] bytesOf(Path path) {
    try {
      if (Files.size(path) > LARGEST_FILE) {
        throw new Refusal(path.getFileName() + " is over 256 MB, which is too large to import.");
      }
      return Files.readAllBytes(path);
    } catch (IOException failure) {
      throw new Refusal(
          path.getFileName() + " could not be read: " + FileFault.cause(failure) + ".");
    }
  }
}
