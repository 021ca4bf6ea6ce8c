package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SkinBase;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import org.orrery.model.Entity;
import org.orrery.ui.common.Views;
import org.orrery.ui.sheet.editors.ValueEditor;

/**
 * Lays a property sheet out with every section open. Unlike the stock skin it keeps each item's
 * editor for as long as the item lives, so selecting another entity builds nothing.
 */
final class SheetSkin extends SkinBase<PropertySheet> {
  private final Consumer<Entity> goTo;
  private final VBox content = new VBox();
  private final VBox page = new VBox(content);
  private final ScrollPane scroller = new ScrollPane(page);
  private final Map<MemberItem, RowView> rows = new HashMap<>();
  private final Map<Section, SectionHeader> headers = new EnumMap<>(Section.class);
  private final Map<List<Object>, Label> components = new HashMap<>();

  /** The footer scrolls with the rows, below them. */
  SheetSkin(PropertySheet sheet, Consumer<Entity> goTo, Node... footer) {
    super(sheet);
    this.goTo = goTo;
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    page.getStyleClass().add("members");
    page.getChildren().addAll(footer);
    getChildren().add(scroller);
  }

  /** Shows the sheet's items, touching the scene only where they differ from the last. */
  void show() {
    Map<Section, List<MemberItem>> bySection = new EnumMap<>(Section.class);
    for (PropertySheet.Item each : getSkinnable().getItems()) {
      MemberItem item = (MemberItem) each;
      bySection.computeIfAbsent(item.row().section(), absent -> new ArrayList<>()).add(item);
    }
    List<Node> nodes = new ArrayList<>();
    bySection.forEach(
        (section, items) -> {
          SectionHeader header = headers.computeIfAbsent(section, SectionHeader::new);
          header.show(items.stream().map(MemberItem::row).toList(), goTo);
          nodes.add(header);
          String component = "";
          for (MemberItem item : items) {
            if (!component.equals(item.row().path().component())) {
              String name = item.row().path().component();
              nodes.add(
                  components.computeIfAbsent(
                      List.of(section, name), key -> Views.label(name, "component")));
              component = name;
            }
            RowView row = rows.computeIfAbsent(item, this::createRow);
            row.show();
            nodes.add(row);
          }
        });
    content.getChildren().retainAll(nodes);
    for (int i = 0; i < nodes.size(); i++) {
      if (i == content.getChildren().size() || content.getChildren().get(i) != nodes.get(i)) {
        content.getChildren().remove(nodes.get(i));
        content.getChildren().add(i, nodes.get(i));
      }
    }
  }

  private RowView createRow(MemberItem item) {
    return new RowView(item, (ValueEditor) getSkinnable().getPropertyEditorFactory().call(item));
  }

  void forget(MemberItem item) {
    rows.remove(item);
  }

  /** Scrolls an item's row into view and puts the keyboard in it. */
  void reveal(MemberItem item) {
    RowView row = rows.get(item);
    if (row != null) {
      scroller.applyCss();
      scroller.layout();
      double room = scroller.getViewportBounds().getHeight();
      double hidden = page.getHeight() - room;
      scroller.setVvalue(
          hidden <= 0 ? 0 : Math.max(0, Math.min(1, (row.getLayoutY() - room / 2) / hidden)));
      row.focusEditor();
    }
  }
}
