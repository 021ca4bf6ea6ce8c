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
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/** Lists the project's files under a heading for each kind. A click opens a file in a tab. */
public final class ProjectPanel {
  private final EditorContext context;
  private final Region view;
  private @Nullable EntityFile revealed;
  @FXML private ListView<Row> list;
  @FXML private Label name;
  @FXML private HBox tools;

  /** A heading, or a file under it. */
  private record Row(String heading, @Nullable EntityFile file) {}

  public ProjectPanel(EditorContext context) {
    this.context = context;
    view = Views.load("project", this);
    name.setText(context.project().name());
    name.setTooltip(Views.tooltip(context.project().folder().toString()));
    list.setCellFactory(unused -> new FileCell());
    list.setPlaceholder(Views.hint(Messages.of("project.thisFolderHasNo")));
    Lists.onActivate(list, this::open);
    CoalescedTask refresh = new CoalescedTask(this::refresh);
    context.workspace().addListener(refresh);
    context.workspace().history().addListener(refresh);
    context.project().saver().addListener(refresh);
    context
        .model()
        .addListener(
            change -> {
              if (!change.reread().isEmpty()) {
                refresh.run();
              }
            });
    context.project().problems().addListener(refresh);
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
      context.attempt(() -> context.workspace().show(file.document()));
    }
  }

  private void refresh() {
    Map<String, List<Row>> byHeading = new LinkedHashMap<>();
    Formats.all().forEach(format -> byHeading.put(format.heading(), new ArrayList<>()));
    for (EntityFile file : context.model().files()) {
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
    EntityFile active = context.workspace().activeFile();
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
      Views.setPseudoClass(this, "heading", file == null);
      Views.setShown(icon, file != null);
      if (file == null) {
        title.setText(item.heading());
        detail.setText("");
        Icons.badge(badge, null);
        return;
      }
      Document document = file.document();
      Icons.of(file.format()).applyTo(icon);
      title.setText(document.fileName() + (document.isModified() ? " *" : ""));
      detail.setText(context.model().relative(document.folder()));
      Icons.badge(badge, context.project().problems().worstIn(document));
    }
  }
}
