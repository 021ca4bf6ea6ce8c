package org.orrery.ui.sheet;

import java.util.HashSet;
import java.util.Set;
import javafx.scene.control.Button;
import org.kordamp.ikonli.javafx.FontIcon;

/** Remembers which parts of the sheet are folded, from one selection to the next. */
final class Folds {
  private final Set<Object> folded = new HashSet<>();
  private final Set<Object> expanded = new HashSet<>();
  private final Runnable onChange;

  Folds(Runnable onChange) {
    this.onChange = onChange;
  }

  /** Whether a section, component, list or record is open. Each is open at first. */
  boolean isOpen(Object key) {
    return !folded.contains(key);
  }

  void toggle(Object key) {
    toggle(folded, key);
  }

  /** Whether a component shows its seldom changed members. None does at first. */
  boolean showsMinor(Object key) {
    return expanded.contains(key);
  }

  void toggleMinor(Object key) {
    toggle(expanded, key);
  }

  /** Opens a part without a refresh. */
  void open(Object key) {
    folded.remove(key);
  }

  void openMinor(Object key) {
    expanded.add(key);
  }

  private void toggle(Set<Object> keys, Object key) {
    if (!keys.remove(key)) {
      keys.add(key);
    }
    onChange.run();
  }

  /** A button that folds a part. {@link #update} turns its arrow. */
  Button button(Object key, String style) {
    Button button = new Button("", new FontIcon("mdi2c-chevron-right"));
    button.getStyleClass().addAll("icon-button", "fold", style);
    button.setMnemonicParsing(false);
    button.setOnAction(event -> toggle(key));
    return button;
  }

  static void update(Button button, String text, boolean open) {
    button.setText(text);
    button.getGraphic().setRotate(open ? 90 : 0);
  }
}
