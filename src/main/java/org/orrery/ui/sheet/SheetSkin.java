package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SkinBase;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import org.orrery.model.Entity;
import org.orrery.schema.MemberDef;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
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

  private final Set<String> unfolded = new HashSet<>();
  private final Map<String, Hyperlink> folds = new HashMap<>();

  /** The header and the footer scroll with the rows. */
  SheetSkin(PropertySheet sheet, Consumer<Entity> goTo, List<Node> header, List<Node> footer) {
    super(sheet);
    this.goTo = goTo;
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    page.getStyleClass().add("members");
    page.getChildren().addAll(0, header);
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
          Map<String, List<MemberItem>> byComponent = new LinkedHashMap<>();
          items.forEach(
              item ->
                  byComponent
                      .computeIfAbsent(item.row().path().component(), absent -> new ArrayList<>())
                      .add(item));
          byComponent.forEach(
              (name, own) -> {
                if (!name.isEmpty()) {
                  nodes.add(
                      components.computeIfAbsent(
                          List.of(section, name), key -> Views.label(name, "component")));
                }
                addRows(name, own, nodes);
              });
        });
    content.getChildren().retainAll(nodes);
    for (int i = 0; i < nodes.size(); i++) {
      if (i == content.getChildren().size() || content.getChildren().get(i) != nodes.get(i)) {
        content.getChildren().remove(nodes.get(i));
        content.getChildren().add(i, nodes.get(i));
      }
    }
  }

  /** Minor rows wait behind a link, unless they have a problem. */
  private void addRows(String component, List<MemberItem> items, List<Node> nodes) {
    int minor = 0;
    for (MemberItem item : items) {
      boolean foldable =
          item.row().member().def().flags().contains(MemberDef.Flag.MINOR)
              && item.row().problems().isEmpty();
      minor += foldable ? 1 : 0;
      if (!foldable || unfolded.contains(component)) {
        RowView row = rows.computeIfAbsent(item, this::createRow);
        row.show();
        nodes.add(row);
      }
    }
    if (minor > 0) {
      Hyperlink fold = folds.computeIfAbsent(component, this::createFold);
      fold.setText(
          unfolded.contains(component)
              ? Messages.of("sheet.showFewer", minor)
              : Messages.of("sheet.showMore", minor));
      nodes.add(fold);
    }
  }

  private Hyperlink createFold(String component) {
    Hyperlink fold = new Hyperlink();
    fold.setId("fold-" + component);
    fold.getStyleClass().add("footer-line");
    fold.setOnAction(
        event -> {
          if (!unfolded.remove(component)) {
            unfolded.add(component);
          }
          show();
        });
    return fold;
  }

  private RowView createRow(MemberItem item) {
    return new RowView(item, (ValueEditor) getSkinnable().getPropertyEditorFactory().call(item));
  }

  void forget(MemberItem item) {
    rows.remove(item);
  }

  /** Scrolls an item's row into view and puts the keyboard in it. */
  void reveal(MemberItem item) {
    if (item.row().member().def().flags().contains(MemberDef.Flag.MINOR)
        && unfolded.add(item.row().path().component())) {
      show();
    }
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
