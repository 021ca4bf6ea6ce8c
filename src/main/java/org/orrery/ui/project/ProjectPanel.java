package org.orrery.ui.project;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.ui.common.CoalescedTask;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Lists;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.RowCell;
import org.orrery.ui.common.Views;

/** Lists the project's files under a heading for each kind. A click opens one in a tab. */
public final class ProjectPanel {
  private final EditorContext desk;
  private final Region view;
  private @Nullable EntityFile revealed;
  @FXML private ListView<Row> list;
  @FXML private Label name;
  @FXML private HBox tools;

  /** A heading, or a file under it. */
  private record Row(String heading, @Nullable EntityFile file) {}

  public ProjectPanel(EditorContext desk) {
    this.desk = desk;
    view = Views.load("project", this);
    name.setText(desk.project().name());
    name.setTooltip(Views.tooltip(desk.project().folder().toString()));
    list.setCellFactory(unused -> new FileCell());
    list.setPlaceholder(Views.hint(Messages.of("project.thisFolderHasNo")));
    Lists.onActivate(list, this::open);
    CoalescedTask refresh = new CoalescedTask(this::refresh);
    desk.workspace().addListener(refresh);
    desk.workspace().history().addListener(refresh);
    desk.project().saver().addListener(refresh);
    desk.model()
        .addListener(
            change -> {
              if (!change.reread().isEmpty()) {
                refresh.run();
              }
            });
    desk.project().problems().addListener(refresh);
    refresh();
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
      desk.attempt(() -> desk.workspace().show(file.document()));
    }
  }

  private void refresh() {
    Map<String, List<Row>> byHeading = new LinkedHashMap<>();
    Formats.all().forEach(format -> byHeading.put(format.heading(), new ArrayList<>()));
    for (EntityFile file : desk.model().files()) {
      String heading = file.format().heading();
      requireNonNull(byHeading.get(heading)).add(new Row(heading, file));
    }
    List<Row> rows = new ArrayList<>();
    byHeading.forEach(
        (heading, files) -> {
          if (!files.isEmpty()) {
            rows.add(new Row(heading, null));
            rows.addAll(files);
          }
        });
    Lists.update(list, rows);
    EntityFile active = desk.workspace().activeFile();
    int index = active == null ? -1 : rows.indexOf(new Row(active.format().heading(), active));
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
      Views.mark(this, "heading", file == null);
      Views.show(icon, file != null);
      if (file == null) {
        title.setText(item.heading());
        detail.setText("");
        Icons.badge(badge, null);
        return;
      }
      Document document = file.document();
      Icons.of(file.format()).applyTo(icon);
      title.setText(document.fileName() + (document.isModified() ? " *" : ""));
      detail.setText(desk.model().relative(document.folder()));
      Icons.badge(badge, desk.project().problems().worstIn(document));
    }
  }
}
