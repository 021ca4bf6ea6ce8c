package org.orrery.ui.sheet;

import javafx.scene.control.Button;
import org.orrery.model.Member;
import org.orrery.schema.Hint;
import org.orrery.schema.ValueType;
import org.orrery.session.tool.PathTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.sheet.editors.ReferenceInput;
import org.orrery.ui.sheet.editors.ValueEditor;

/** Stands in a list's or a record's own line: a button that folds it, and one that adds an item. */
final class ContainerSummary extends ValueEditor {
  private final SheetContext sheet;
  private final MemberBinding binding;
  private final Button fold;

  ContainerSummary(SheetContext sheet, MemberBinding binding) {
    super(binding);
    this.sheet = sheet;
    this.binding = binding;
    fold = sheet.folds().button(binding.row().path(), "container-fold");
    line.getChildren().add(fold);
    if (binding.member().isList()) {
      Button add = Views.iconButton("mdi2p-plus", Messages.of("sheet.addValue"), this::add);
      add.setText(Messages.of("sheet.add"));
      add.getStyleClass().add("add-item");
      line.getChildren().add(Views.spacer());
      Hint hint = binding.def().hint();
      if (binding.def().type() == ValueType.ENTITY) {
        line.getChildren().add(new ReferenceInput(binding, line, true).eyedropper());
      } else if (hint == Hint.PATH || hint == Hint.POINT) {
        Button draw =
            Views.iconButton(
                "mdi2v-vector-polyline-plus", Messages.of("sheet.clickOutPoints"), this::draw);
        draw.getStyleClass().add("click-out");
        line.getChildren().add(draw);
      }
      line.getChildren().add(add);
    }
  }

  private void draw() {
    ViewportTools tools = sheet.editor().tools();
    sheet
        .editor()
        .attempt(() -> tools.open(new PathTool(tools, binding.entity(), binding.member().path())));
  }

  private void add() {
    sheet.folds().open(binding.row().path());
    new ListActions(binding).add();
  }

  @Override
  public void show(String value) {
    Member member = binding.member();
    String text =
        !member.isList()
            ? member.def().typeWord()
            : binding.isMixed(0)
                ? DraftField.MIXED
                : Messages.count("count.item", member.values().size());
    Folds.update(fold, text, sheet.folds().isOpen(member.path()));
  }
}
