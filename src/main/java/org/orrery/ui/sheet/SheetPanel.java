package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.rules.Problem;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Views;
import org.orrery.ui.sheet.editors.ValueEditor;
import org.orrery.ui.sheet.editors.ValueEditors;

/** The members of the selected entity, in a property sheet. */
public final class SheetPanel {
  private static final int MOST_KEPT = 300;

  private final Desk desk;
  private final Region view;
  private final PropertySheet sheet = new PropertySheet();
  private final SheetSkin skin;
  private final Map<SheetRow.Key, MemberItem> items = new LinkedHashMap<>(16, 0.75f, true);
  private final Later refresh = new Later(this::refresh);
  private @Nullable Entity shown;
  @FXML private VBox body;
  @FXML private FontIcon icon;
  @FXML private Label title;
  @FXML private Label subtitle;
  @FXML private Label problems;
  @FXML private Label empty;
  @FXML private HBox tools;

  public SheetPanel(Desk desk) {
    this.desk = desk;
    view = Views.load("sheet", this);
    skin =
        new SheetSkin(sheet, entity -> desk.attempt(() -> desk.workspace().reveal(entity, null)));
    sheet.setSkin(skin);
    sheet.setPropertyEditorFactory(item -> editorFor((MemberItem) item));
    VBox.setVgrow(sheet, Priority.ALWAYS);
    body.getChildren().add(sheet);
    desk.selection().addListener(refresh);
    desk.model().addListener(change -> refresh.run());
    desk.project().problems().addListener(refresh);
    desk.project().assets().onArrival(file -> refresh.run());
    desk.workspace().onRevealMember(this::reveal);
    refresh.run();
  }

  public Region view() {
    return view;
  }

  public void setTools(Node... buttons) {
    tools.getChildren().setAll(buttons);
  }

  private static ValueEditor editorFor(MemberItem item) {
    if (!item.isEditable()) {
      return ValueEditors.readOnly(item.slot(0));
    }
    return item.row().member().isList() ? new ListEditor(item) : ValueEditors.create(item.slot(0));
  }

  private void reveal(MemberPath path) {
    refresh();
    sheet.getItems().stream()
        .map(MemberItem.class::cast)
        .filter(item -> item.row().path().equals(path))
        .max(Comparator.comparing(item -> item.row().problems().size()))
        .ifPresent(skin::reveal);
  }

  private void refresh() {
    Entity entity = desk.selection().lead();
    if (entity != shown) {
      shown = entity;
      desk.typing().commit();
      items.values().forEach(MemberItem::dropDrafts);
    }
    body.setVisible(entity != null);
    empty.setVisible(entity == null);
    List<MemberItem> current = new ArrayList<>();
    if (entity != null) {
      describe(entity);
      SheetRow.of(entity, desk.project().problems()).forEach(row -> current.add(itemFor(row)));
    }
    if (!sheet.getItems().equals(current)) {
      sheet.getItems().setAll(current);
    }
    skin.show();
    Iterator<MemberItem> oldest = items.values().iterator();
    while (items.size() > Math.max(MOST_KEPT, current.size())) {
      skin.forget(oldest.next());
      oldest.remove();
    }
  }

  private MemberItem itemFor(SheetRow row) {
    MemberItem item =
        items.computeIfAbsent(row.key(), key -> new MemberItem(desk, row, refresh::flush));
    item.rowProperty().set(row);
    return item;
  }

  private void describe(Entity entity) {
    Icons.of(entity).applyTo(icon);
    title.setText(Views.oneLine(entity.title()));
    int others = desk.selection().entities().size() - 1;
    String kind =
        switch (entity.role()) {
          case ROOT ->
              "The "
                  + entity.file().format().noun()
                  + " itself, with "
                  + Phrases.entities(entity.file().size());
          case WORLD -> "A world";
          case DEFINITION, DECLARATION -> entity.element().name();
          case DESCRIPTOR, INSTANCE ->
              entity.classDef().name() + " (type " + entity.attribute(MemberPath.TYPE) + ")";
        };
    subtitle.setText(
        others > 0
            ? kind + " · the last of " + Phrases.count(others + 1, "selected", "selected")
            : kind);
    String general =
        desk.project().problems().of(entity).stream()
            .filter(problem -> problem.member() == null)
            .map(Problem::message)
            .collect(Collectors.joining("\n"));
    problems.setText(general);
    Views.show(problems, !general.isEmpty());
  }
}
