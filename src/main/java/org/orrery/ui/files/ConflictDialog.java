package org.orrery.ui.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.merge.OpenConflict;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Asks the user to resolve a merge's conflicts, with the two sides next to each other. */
public final class ConflictDialog {
  private static final int SIDE_WIDTH = 340;
  private static final int MAX_LINES = 12;
  private static final int MAX_HEIGHT = 420;

  /** Further conflicts stay in the Problems panel, where they can be resolved all at once. */
  private static final int MAX_CONFLICTS = 100;

  private ConflictDialog() {}

  /** If the user cancels, the conflicts stay in the files and are listed as problems. */
  public static void ask(EditorContext context, List<OpenConflict> all) {
    List<OpenConflict> conflicts = all.subList(0, Math.min(MAX_CONFLICTS, all.size()));
    GridPane grid = new GridPane();
    grid.getStyleClass().add("conflicts");
    Map<OpenConflict, RadioButton> theirs = new LinkedHashMap<>();
    for (OpenConflict conflict : conflicts) {
      int row = 2 * theirs.size();
      Label heading =
          Views.label(
              conflict.file().document().fileName()
                  + ": "
                  + conflict
                      .conflict()
                      .message()
                      .replace(" in ours", Messages.of("compare.here"))
                      .replace(" in theirs", Messages.of("compare.onDisk")),
              "conflict-heading");
      heading.setMaxWidth(2 * SIDE_WIDTH);
      heading.setMinHeight(Region.USE_PREF_SIZE);
      ToggleGroup group = new ToggleGroup();
      RadioButton mine = new RadioButton(Messages.of("compare.mine"));
      RadioButton onDisk = new RadioButton(Messages.of("compare.onDiskPlain"));
      mine.setSelected(true);
      onDisk.setDisable(!conflict.canTakeTheirs());
      group.getToggles().addAll(mine, onDisk);
      grid.add(heading, 0, row, 2, 1);
      grid.addRow(row + 1, side(mine, conflict.side(false)), side(onDisk, conflict.side(true)));
      theirs.put(conflict, onDisk);
    }
    ScrollPane scroller =
        new ScrollPane(grid) {
          @Override
          protected double computePrefHeight(double width) {
            return Math.min(MAX_HEIGHT, super.computePrefHeight(width));
          }
        };
    // Without a minimum height, the dialog would shrink the scroll pane and hide the choices.
    scroller.setMinHeight(Region.USE_PREF_SIZE);
    scroller.setId("conflicts");
    scroller.setPrefViewportWidth(2 * SIDE_WIDTH + 30);
    Label explanation = Views.label(Messages.of("compare.everythingElseIsMerged"));
    context
        .dialogs()
        .showCustom(
            Messages.of(
                "compare.withChangeOnDisk", Messages.count("count.ofYourEditsClashes", all.size())),
            new VBox(8, explanation, scroller),
            Messages.of("compare.apply"),
            () ->
                context
                    .workspace()
                    .history()
                    .run(
                        Messages.of(
                            "compare.settle", Messages.count("count.clash", conflicts.size())),
                        edit ->
                            theirs.forEach(
                                (conflict, chosen) -> {
                                  if (conflict.isOpen() && chosen.isSelected()) {
                                    conflict.takeTheirs(edit);
                                  } else if (conflict.isOpen()) {
                                    conflict.keepOurs(edit);
                                  }
                                })));
  }

  private static Node side(RadioButton choice, String text) {
    List<String> lines = text.lines().toList();
    String rest =
        lines.stream()
            .skip(1)
            .collect(Collectors.joining("\n"))
            .stripIndent()
            .lines()
            .limit(MAX_LINES)
            .collect(Collectors.joining("\n"));
    Label shown =
        Views.label(
            (lines.stream().findFirst().orElse("")
                    + "\n"
                    + rest
                    + (lines.size() > MAX_LINES + 1 ? "\n…" : ""))
                .strip(),
            "conflict-text");
    shown.setMinHeight(Region.USE_PREF_SIZE);
    VBox side = new VBox(choice, shown);
    side.getStyleClass().add("conflict-side");
    side.setPrefWidth(SIDE_WIDTH);
    side.setOnMouseClicked(
        event -> choice.setSelected(choice.isSelected() || !choice.isDisabled()));
    return side;
  }
}
