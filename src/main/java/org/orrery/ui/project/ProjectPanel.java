package org.orrery.ui.project;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.BackgroundTask;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.project.FileRows.Row;

/**
 * Lists the project's files and those of its lower layers, with a filter. A click opens a file in a
 * tab, and the {@link FileMenu} changes it.
 */
public final class ProjectPanel {
  private static final int INDENT = 12;

  private final EditorContext context;
  private final Region view;
  private final FileRows files;
  private @Nullable EntityFile revealed;
  private int listing;
  @FXML private ListView<Row> list;
  @FXML private Label name;
  @FXML private HBox tools;

  @FXML private TextField filter;

  public ProjectPanel(EditorContext context) {
    this.context = context;
    files = new FileRows(context.model());
    view = Views.load("project", this);
    name.setText(context.project().name());
    name.setTooltip(Views.tooltip(context.project().folder().toString()));
    list.setCellFactory(unused -> new FileCell());
    Label empty = Views.hint(Messages.of("project.thisFolderHasNo"));
    list.setPlaceholder(empty);
    filter
        .textProperty()
        .addListener(
            (text, before, now) -> {
              empty.setText(
                  now.isBlank()
                      ? Messages.of("project.thisFolderHasNo")
                      : Messages.of("common.nothingMatches"));
              refresh();
              list.scrollTo(0);
            });
    filter.setOnAction(
        event -> list.getItems().stream().filter(Row::isFile).findFirst().ifPresent(this::open));
    Lists.onActivate(list, this::open);
    FileMenu.install(context, list);
    CoalescedTask refresh = new CoalescedTask(this::refresh);
    context.workspace().addListener(refresh);
    context.project().saver().addListener(refresh);
    // An edit inside a file changes only its marks, so the rows are not listed again.
    CoalescedTask refreshMarks = new CoalescedTask(() -> Lists.refresh(list));
    context.workspace().history().addListener(refreshMarks);
    context
        .model()
        .addListener(
            change -> {
              if (!change.reread().isEmpty()) {
                refresh.run();
              }
            });
    context.project().problems().addListener(refreshMarks);
    context.project().onAssetsChanged(this::listOtherFiles);
    listOtherFiles();
    refresh();
  }

  private void listOtherFiles() {
    int asked = ++listing;
    BackgroundTask.run(
        "orrery-file-list",
        context.project()::otherFiles,
        found -> {
          if (asked == listing) {
            files.setOtherFiles(found);
            refresh();
          }
        });
  }

  public Region view() {
    return view;
  }

  public void setTools(Node... buttons) {
    tools.getChildren().setAll(buttons);
  }

  private void open(Row row) {
    EntityFile file = row.file();
    if (file != null) {
      context.attempt(() -> context.workspace().show(file.document()));
    } else if (!row.isFile()) {
      files.toggle(row);
      refresh();
    } else if (isArt(row)) {
      context.attempt(() -> context.workspace().showAsset(Objects.requireNonNull(row.path())));
    }
  }

  private static boolean isArt(Row row) {
    Path path = row.path();
    return path != null && (AssetKind.MESH.matches(path) || AssetKind.IMAGE.matches(path));
  }

  /**
   * The index of a row after the list has changed, or -1. A document has two rows, so the nearer is
   * taken.
   */
  private static int indexAfterChange(List<Row> rows, Row old, int oldIndex) {
    return IntStream.range(0, rows.size())
        .filter(
            index ->
                rows.get(index).key().equals(old.key())
                    && Objects.equals(rows.get(index).path(), old.path()))
        .boxed()
        .min(Comparator.comparingInt(index -> Math.abs(index - oldIndex)))
        .orElse(-1);
  }

  private void refresh() {
    EntityFile active = context.workspace().activeFile();
    if (active != null && active != revealed) {
      files.reveal(active);
    }
    List<Row> rows = files.rows(filter.getText());
    Row chosen = list.getSelectionModel().getSelectedItem();
    // While the list has the focus, the row that the keys act on must not jump to the active file.
    int kept =
        chosen != null
                && Views.hasFocusWithin(list)
                && (active == revealed || active == null || active == chosen.file())
            ? indexAfterChange(rows, chosen, list.getSelectionModel().getSelectedIndex())
            : -1;
    Lists.update(list, rows);
    int index =
        kept >= 0
            ? kept
            : active == null ? -1 : rows.stream().map(Row::file).toList().indexOf(active);
    if (index < 0) {
      list.getSelectionModel().clearSelection();
    } else {
      list.getSelectionModel().select(index);
      if (active != revealed) {
        revealed = active;
        Lists.reveal(list, index);
      }
    }
  }

  private final class FileCell extends RowCell<Row> {
    @Override
    protected void show(Row item) {
      EntityFile file = item.file();
      boolean heading = file == null && item.key().equals(item.title() + "/");
      Views.setPseudoClass(this, "heading", heading);
      Views.setShown(icon, !heading || !item.open());
      Insets indent = new Insets(0, 0, 0, INDENT * (double) item.depth());
      if (!indent.equals(row.getPadding())) {
        row.setPadding(indent);
      }
      detail.setText(item.detail());
      if (file == null && item.isFile()) {
        new Icons.Glyph(
                !isArt(item)
                    ? "mdi2f-file-outline"
                    : AssetKind.MESH.matches(Objects.requireNonNull(item.path()))
                        ? "mdi2c-cube-outline"
                        : "mdi2i-image-outline",
                "muted")
            .applyTo(icon);
        title.setText(item.title());
        Icons.badge(badge, null);
        return;
      }
      if (file == null) {
        new Icons.Glyph(
                heading
                    ? "mdi2c-chevron-right"
                    : item.open() ? "mdi2f-folder-open-outline" : "mdi2f-folder-outline",
                "muted")
            .applyTo(icon);
        title.setText(item.title());
        Icons.badge(badge, null);
        return;
      }
      Document document = file.document();
      Icons.of(file.format()).applyTo(icon);
      title.setText(item.title() + (document.isModified() ? " *" : ""));
      Icons.badge(badge, context.project().problems().worstIn(document));
    }
  }
}
