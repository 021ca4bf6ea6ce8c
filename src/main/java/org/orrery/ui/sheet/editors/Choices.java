package org.orrery.ui.sheet.editors;

import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;

/** Entries that several pickers share. */
final class Choices {
  static final Picker.Entry NONE =
      new Picker.Entry(Messages.of("sheet.none"), "", () -> new FontIcon("mdi2c-cancel"));

  private Choices() {}
}
