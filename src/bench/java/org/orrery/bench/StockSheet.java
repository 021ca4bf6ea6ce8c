package org.orrery.bench;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.controlsfx.control.PropertySheet;
import org.orrery.model.Entity;
import org.orrery.model.Members;
import org.orrery.ui.controls.Theme;

/** ControlsFX's own property sheet in a window, with one text row for each member of an entity. */
final class StockSheet {
  final Stage stage = new Stage();
  private final PropertySheet sheet = new PropertySheet();

  private record Item(String getName, Object getValue) implements PropertySheet.Item {
    @Override
    public Class<?> getType() {
      return String.class;
    }

    @Override
    public String getCategory() {
      return "";
    }

    @Override
    public String getDescription() {
      return "The " + getName;
    }

    @Override
    public void setValue(Object value) {}

    @Override
    public Optional<ObservableValue<? extends Object>> getObservableValue() {
      return Optional.empty();
    }
  }

  StockSheet() {
    sheet.setStyle(
        "-fx-text-box-border: gray; -fx-control-inner-background: black; -fx-focus-color: blue; -fx-faint-focus-color: blue;");
    stage.setScene(new Scene(sheet, 360, 700));
    Theme.DARK.applyTo(stage.getScene());
    stage.show();
  }

  static List<PropertySheet.Item> itemsOf(Entity entity) {
    return Members.all(entity).stream()
        .<PropertySheet.Item>map(member -> new Item(member.path().toString(), member.value()))
        .toList();
  }

  void refill(List<PropertySheet.Item> items) {
    sheet.getItems().setAll(items);
  }
}
