package org.orrery.ui.compare;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.merge.Difference;
import org.orrery.model.EntityFile;
import org.orrery.project.Baseline;
import org.orrery.project.RecoveryService;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.BackgroundTask;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VisibleRefresh;

/**
 * Lists how the active file differs from an earlier version or another file. The list follows edits
 * while the panel is visible.
 */
public final class ComparePanel {
  private final EditorContext context;
  private final RecoveryService recoveryService;
  private final ComboBox<Baseline> baselines = new ComboBox<>();
  private final Label count = Views.label("", "row-detail");
  private final Button restore = new Button(Messages.of("compare.restore"));
  private final Label empty = Views.hint("");
  private final ListView<Difference> list = new ListView<>();
  private final VBox view;
  private final VisibleRefresh refresher;
  private @Nullable EntityFile file;
  private boolean comparing;

  /** Whether another comparison was requested while the current one was running. */
  private boolean outdated;

  private boolean refreshingBaselines;

  public ComparePanel(EditorContext context, RecoveryService recoveryService) {
    this.context = context;
    this.recoveryService = recoveryService;
    baselines.setId("compare-with");
    baselines.setAccessibleText(Messages.of("compare.compareWith"));
    baselines.setPrefWidth(260);
    baselines
        .valueProperty()
        .addListener(
            value -> {
              if (!refreshingBaselines) {
                compare();
              }
            });
    restore.setId("restore");
    restore.setTooltip(Views.tooltip(Messages.of("compare.putThisVersionIn")));
    restore.setOnAction(
        event ->
            context.attempt(
                () ->
                    baselines
                        .getValue()
                        .restore(requireNonNull(file).document(), context.workspace().history())));
    list.setId("differences");
    list.setAccessibleText(Messages.of("compare.differences"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(empty);
    list.setCellFactory(unused -> new DifferenceCell());
    Lists.onActivate(
        list,
        each -> {
          if (each.kind() != Difference.Kind.REMOVED) {
            context.reveal(each.entity(), null);
          }
        });
    VBox.setVgrow(list, Priority.ALWAYS);
    HBox bar =
        new HBox(
            Views.label(Messages.of("compare.changesSince")),
            baselines,
            count,
            Views.spacer(),
            restore);
    bar.getStyleClass().addAll("row", "filter-bar");
    view = new VBox(bar, list);
    refresher = new VisibleRefresh(context.model(), 300, this::compare);
    CoalescedTask refreshBaselines = new CoalescedTask(this::refreshBaselines);
    context.workspace().addListener(refreshBaselines);
    context.project().saver().addListener(refreshBaselines);
    context.play().addListener(refreshBaselines);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    refresher.setShown(now);
    refreshBaselines();
  }

  public void focus() {
    baselines.requestFocus();
  }

  private void refreshBaselines() {
    if (!refresher.isShown()) {
      list.getItems().clear();
      return;
    }
    EntityFile active = context.workspace().activeFile();
    String chosen =
        active == file && baselines.getValue() != null ? baselines.getValue().title() : "";
    file = active;
    refreshingBaselines = true;
    baselines.getItems().setAll(active == null ? List.of() : Baseline.of(active, recoveryService));
    baselines.setValue(
        baselines.getItems().stream()
            .min(Comparator.comparing(each -> !each.title().equals(chosen)))
            .orElse(null));
    refreshingBaselines = false;
    compare();
  }

  private void compare() {
    Baseline baseline = baselines.getValue();
    EntityFile now = file != null && file.root().isLive() ? file : null;

    restore.setDisable(
        now == null || baseline == null || !baseline.restorable() || context.play().isActive());
    if (comparing) {
      outdated = true;
    } else if (now == null || baseline == null) {
      show(
          List.of(),
          now == null
              ? Messages.of("compare.openFileToCompare")
              : Messages.of("compare.thisFileHasNever"));
    } else {
      try {
        now.document().refuseIfBroken();
        compareInBackground(baseline.comparisonWith(now));
      } catch (Refusal refusal) {
        show(List.of(), refusal.reason());
      }
    }
  }

  private void compareInBackground(Supplier<List<Difference>> comparison) {
    comparing = true;
    count.setText(Messages.of("compare.comparing"));
    empty.setText(Messages.of("compare.comparing"));
    BackgroundTask.<Runnable>run(
        "orrery-compare",
        () -> {
          try {
            List<Difference> differences = comparison.get();
            return () -> show(differences, Messages.of("compare.noEntityDiffers"));
          } catch (Refusal refusal) {
            return () -> show(List.of(), refusal.reason());
          } catch (RuntimeException | OutOfMemoryError failure) {
            return () -> show(List.of(), Messages.of("compare.theyCannotBeCompared", failure));
          }
        },
        showing -> {
          comparing = false;
          showing.run();
          if (outdated) {
            outdated = false;
            compare();
          }
        });
  }

  private void show(List<Difference> differences, String otherwise) {
    empty.setText(otherwise);
    list.getItems().setAll(differences);
    count.setText(
        differences.isEmpty() ? "" : Messages.count("count.difference", differences.size()));
  }

  private static final class DifferenceCell extends RowCell<Difference> {
    private final Tooltip whole = Views.tooltip("");

    @Override
    protected void show(Difference each) {
      Icons.Glyph glyph =
          switch (each.kind()) {
            case ADDED -> new Icons.Glyph("mdi2p-plus", "green");
            case REMOVED -> new Icons.Glyph("mdi2m-minus", "error");
            case CHANGED -> new Icons.Glyph("mdi2p-pencil-outline", "amber");
          };
      glyph.applyTo(icon);
      title.setText(each.line());
      whole.setText(each.title() + "\n" + String.join("\n", each.changes()));
      title.setTooltip(whole);
    }
  }
}
