package org.orrery.ui.library;

import java.util.List;
import java.util.Locale;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.orrery.edit.Phrases;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.TypeId;
import org.orrery.ui.common.DescriptorDrag;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Lists;
import org.orrery.ui.common.RowCell;
import org.orrery.ui.common.Views;

/** Every descriptor of the project, to drag or double-click into a template or save. */
public final class LibraryPanel {
  private final Desk desk;
  private final Region view;
  @FXML private ListView<Entity> list;
  @FXML private TextField filter;
  @FXML private Button add;
  @FXML private Button edit;

  public LibraryPanel(Desk desk) {
    this.desk = desk;
    view = Views.load("library", this);
    list.setCellFactory(unused -> new DescriptorCell());
    Lists.onActivate(list, 2, this::add);
    ReadOnlyObjectProperty<Entity> chosen = list.getSelectionModel().selectedItemProperty();
    add.disableProperty().bind(chosen.isNull());
    edit.disableProperty().bind(chosen.isNull());
    add.setOnAction(event -> add(chosen.get()));
    edit.setOnAction(event -> desk.attempt(() -> desk.workspace().reveal(chosen.get(), null)));
    Later refresh = new Later(this::refresh);
    filter.textProperty().addListener(text -> refresh.run());
    desk.model().addListener(change -> refresh.run());
    desk.project().problems().addListener(refresh);
    refresh();
  }

  public Region view() {
    return view;
  }

  private void add(Entity descriptor) {
    desk.attempt(() -> desk.actions().add(descriptor, desk.actions().placeForInstance()));
  }

  private void refresh() {
    String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
    List<Entity> all = desk.model().catalog().descriptors();
    list.setPlaceholder(
        Views.hint(
            all.isEmpty()
                ? "There are no descriptors yet. Open a library and choose Entity > Add descriptor."
                : "Nothing matches the filter."));
    Lists.update(
        list,
        all.stream()
            .filter(
                each ->
                    (each.title() + " " + facts(each)).toLowerCase(Locale.ROOT).contains(wanted))
            .toList());
  }

  private static String facts(Entity descriptor) {
    return descriptor.classDef().name()
        + " · type "
        + descriptor.type()
        + " · "
        + descriptor.document().fileName();
  }

  private final class DescriptorCell extends RowCell<Entity> {
    DescriptorCell() {
      title.setMinWidth(170);
      setOnDragDetected(
          event -> {
            if (getItem() != null) {
              DescriptorDrag.start(this, getItem());
            }
          });
    }

    @Override
    protected void show(Entity descriptor) {
      TypeId type = descriptor.type();
      Catalog catalog = desk.model().catalog();
      int uses =
          type == null
              ? 0
              : catalog.family(type).stream()
                  .mapToInt(each -> catalog.instancesOf(each).size())
                  .sum();
      Icons.of(descriptor).applyTo(icon);
      title.setText(Views.oneLine(descriptor.title()));
      detail.setText(facts(descriptor) + " · " + Phrases.entities(uses));
      Icons.badge(badge, desk.project().problems().worstIn(descriptor));
    }
  }
}
