package org.orrery.ui.compare;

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
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;

/** Asks about the clashes of a merge, with the two sides next to each other. */
public final class ClashDialog {
  private static final int SIDE_WIDTH = 340;
  private static final int MOST_LINES = 12;
  private static final int MOST_HEIGHT = 420;

  /** The rest stay among the problems, where a choice can be made for all at once. */
  private static final int MOST_ASKED = 100;

  private ClashDialog() {}

  /** With no answer, the clashes stay in the files as problems. */
  public static void ask(EditorContext desk, List<OpenConflict> all) {
    List<OpenConflict> clashes = all.subList(0, Math.min(MOST_ASKED, all.size()));
    GridPane grid = new GridPane();
    grid.getStyleClass().add("clashes");
    Map<OpenConflict, RadioButton> theirs = new LinkedHashMap<>();
    for (OpenConflict clash : clashes) {
      int row = 2 * theirs.size();
      Label heading =
          Views.label(
              clash.file().document().fileName()
                  + ": "
                  + clash
                      .conflict()
                      .message()
                      .replace(" in ours", Messages.of("compare.here"))
                      .replace(" in theirs", Messages.of("compare.onDisk")),
              "clash-heading");
      heading.setMaxWidth(2 * SIDE_WIDTH);
      heading.setMinHeight(Region.USE_PREF_SIZE);
      ToggleGroup group = new ToggleGroup();
      RadioButton mine = new RadioButton(Messages.of("compare.mine"));
      RadioButton disks = new RadioButton(Messages.of("compare.onDiskPlain"));
      mine.setSelected(true);
      disks.setDisable(!clash.canTakeTheirs());
      group.getToggles().addAll(mine, disks);
      grid.add(heading, 0, row, 2, 1);
      grid.addRow(row + 1, side(mine, clash.side(false)), side(disks, clash.side(true)));
      theirs.put(clash, disks);
    }
    ScrollPane scroller =
        new ScrollPane(grid) {
          @Override
          protected double computePrefHeight(double width) {
            return Math.min(MOST_HEIGHT, super.computePrefHeight(width));
          }
        };
    // A dialog's pane squeezes whatever can be squeezed, which would hide the choices.
    scroller.setMinHeight(Region.USE_PREF_SIZE);
    scroller.setId("clashes");
    scroller.setPrefViewportWidth(2 * SIDE_WIDTH + 30);
    Label explanation = Views.label(Messages.of("compare.everythingElseIsMerged"));
    desk.dialogs()
        .custom(
            Messages.of(
                "compare.withChangeOnDisk", Messages.count("count.ofYourEditsClashes", all.size())),
            new VBox(8, explanation, scroller),
            Messages.of("compare.apply"),
            () ->
                desk.workspace()
                    .history()
                    .run(
                        Messages.of(
                            "compare.settle", Messages.count("count.clash", clashes.size())),
                        edit ->
                            theirs.forEach(
                                (clash, chosen) -> {
                                  if (clash.isOpen() && chosen.isSelected()) {
                                    clash.takeTheirs(edit);
                                  } else if (clash.isOpen()) {
                                    clash.keepOurs(edit);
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
            .limit(MOST_LINES)
            .collect(Collectors.joining("\n"));
    Label shown =
        Views.label(
            (lines.stream().findFirst().orElse("")
                    + "\n"
                    + rest
                    + (lines.size() > MOST_LINES + 1 ? "\n…" : ""))
                .strip(),
            "clash-text");
    shown.setMinHeight(Region.USE_PREF_SIZE);
    VBox side = new VBox(choice, shown);
    side.getStyleClass().add("clash-side");
    side.setPrefWidth(SIDE_WIDTH);
    side.setOnMouseClicked(
        event -> choice.setSelected(choice.isSelected() || !choice.isDisabled()));
    return side;
  }
}
