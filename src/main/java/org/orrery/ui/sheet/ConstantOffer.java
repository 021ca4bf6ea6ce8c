package org.orrery.ui.sheet;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.model.Phrases;
import org.orrery.session.ConstantEdit;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Under a constant that was just edited from an instance, says how many entities changed, and
 * offers to change only the selected ones.
 */
final class ConstantOffer {
  private ConstantOffer() {}

  /** Empty unless the edit reached other entities. */
  static List<Node> of(MemberBinding binding) {
    ConstantEdit edit = binding.constantEdit();
    int reach = edit == null ? 0 : binding.row().reach();
    if (edit == null || reach <= edit.instances().size()) {
      return List.of();
    }
    Label note =
        Views.label(
            Messages.of(
                "sheet.changedEveryUser",
                Phrases.entities(reach),
                Phrases.subject(binding.owners())),
            "member-note");
    note.setMinHeight(Region.USE_PREF_SIZE);
    Button only =
        new Button(
            edit.instances().size() == 1
                ? Messages.of("sheet.onlyForThisOne")
                : Messages.of("sheet.onlyForThese", Phrases.number(edit.instances().size())));
    only.setId("only-for-this-one");
    only.getStyleClass().add("small");
    only.setTooltip(Views.tooltip(Messages.of("sheet.onlyForThisOneHelp")));
    only.setOnAction(event -> binding.context().attempt(edit::limitToInstances));
    VBox.setMargin(only, new Insets(0, 0, 4, RowView.INDENT));
    return List.of(note, only);
  }
}
