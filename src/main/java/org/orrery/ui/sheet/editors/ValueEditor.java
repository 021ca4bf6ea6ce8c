package org.orrery.ui.sheet.editors;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The controls that edit one value. */
public abstract class ValueEditor {
  protected final Slot slot;
  protected final HBox line = new HBox();

  protected ValueEditor(Slot slot) {
    this.slot = slot;
    line.getStyleClass().add("editor");
    line.setMinWidth(0);
    line.setPrefWidth(0);
  }

  public final Region view() {
    return line;
  }

  /** Shows a value. This never causes an edit. */
  public abstract void show(String value);

  /** Gives the focus to the first text field, or else to the first control. */
  public final void focus() {
    Stream.of(".text-field", ".check-box", ".combo-box", ".button")
        .map(line::lookup)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(Node::requestFocus);
  }
}
