package org.orrery.ui.problems;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.model.PrefabIndex;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.FixMenu;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.xml.XmlException;

/**
 * Lists the project's problems, worst first. A click goes to a problem, and its menu offers the
 * fixes.
 */
public final class ProblemsPanel {
  private static final int MAX_PLACE_WIDTH = 260;

  private static final List<KeyCombination> FIX_KEYS =
      List.of(KeyCombination.valueOf("Alt+Enter"), KeyCombination.valueOf("Shortcut+Period"));

  private final EditorContext context;
  private final Consumer<Problem> goTo;
  private final ListView<Problem> list = new ListView<>();
  private ContextMenu menu = new ContextMenu();

  /** The callback shows a problem at its place in the sheet or the text. */
  public ProblemsPanel(EditorContext context, Consumer<Problem> goTo) {
    this.context = context;
    this.goTo = problem -> context.attempt(() -> goTo.accept(problem));
    list.setId("problems");
    // Selects the first row, because the arrow keys skip a row that is focused but not selected.
    list.focusedProperty()
        .subscribe(
            focused -> {
              if (focused && list.getSelectionModel().isEmpty()) {
                list.getSelectionModel().selectFirst();
              }
            });
    list.setAccessibleText(Messages.of("problems.problems"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(Views.hint(Messages.of("problems.noProblemsRulesRun")));
    list.setCellFactory(unused -> new ProblemCell());
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    list.setOnContextMenuRequested(
        event -> {
          if (event.isKeyboardTrigger()) {
            offerSelected();
          }
        });
    Lists.onActivate(list, this::activate);
    context.project().problems().addListener(new CoalescedTask(this::refresh));
    refresh();
  }

  public Region view() {
    return list;
  }

  /**
   * The list's key filter treats Alt+Enter as Enter, so activation is ignored while the fix menu is
   * showing.
   */
  private void activate(Problem problem) {
    if (!menu.isShowing()) {
      goTo.accept(problem);
    }
  }

  private void onKey(KeyEvent event) {
    if (FIX_KEYS.stream().anyMatch(keys -> keys.match(event))) {
      offerSelected();
      event.consume();
    }
  }

  /**
   * Reloads the problems. If the selected problem is gone, selects the problem that now has its
   * row.
   */
  private void refresh() {
    Problem selected = list.getSelectionModel().getSelectedItem();
    int row = list.getSelectionModel().getSelectedIndex();
    List<Problem> problems =
        context.project().problems().all().stream()
            .sorted(Comparator.comparing(Problem::severity))
            .toList();
    Lists.update(list, problems);
    if (selected != null && !problems.isEmpty()) {
      int kept = problems.indexOf(selected);
      list.getSelectionModel().select(kept >= 0 ? kept : Math.min(row, problems.size() - 1));
    }
  }

  private void offerSelected() {
    int row = list.getSelectionModel().getSelectedIndex();
    Lists.reveal(list, row);
    list.layout();
    for (RowCell<?> cell : Lists.cells(list)) {
      if (row >= 0 && cell.getIndex() == row && cell.isVisible() && !menu.isShowing()) {
        Point2D corner = cell.localToScreen(24, cell.getHeight());
        offer(list.getItems().get(row), corner.getX(), corner.getY());
        menu.getSkin().getNode().lookup(".menu-item").requestFocus();
      }
    }
  }

  private void offer(Problem problem, double x, double y) {
    context.pendingInput().commit();
    menu.hide();
    menu = new ContextMenu();
    menu.getItems().setAll(FixMenu.items(context, problem));
    if (menu.getItems().isEmpty()) {
      MenuItem none = new MenuItem(Messages.of("problems.noQuickFixFits"));
      none.setDisable(true);
      menu.getItems().add(none);
    }
    MenuItem show = new MenuItem(Messages.of("problems.goToProblem"));
    show.setOnAction(event -> goTo.accept(problem));
    menu.getItems().addAll(new SeparatorMenuItem(), show);
    menu.show(list.getScene().getWindow(), x, y);
  }

  private final class ProblemCell extends RowCell<Problem> {
    private final Hyperlink safe = new Hyperlink();
    private final Hyperlink more = new Hyperlink();
    private final Label place =
        new Label() {
          @Override
          protected double computePrefWidth(double height) {
            return Math.min(MAX_PLACE_WIDTH, super.computePrefWidth(height));
          }
        };
    private final Tooltip whole = Views.tooltip("");

    ProblemCell() {
      // A long path loses its middle, so that the message keeps most of the row.
      place.setMinWidth(USE_PREF_SIZE);
      place.getStyleClass().add("row-detail");
      place.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
      for (Hyperlink link : List.of(safe, more)) {
        link.setMinWidth(USE_PREF_SIZE);
        link.setFocusTraversable(false);
        link.setMnemonicParsing(false);
      }
      safe.setOnAction(event -> safeFix(getItem()).ifPresent(fix -> FixMenu.apply(context, fix)));
      more.setTooltip(
          Views.tooltip(Messages.of("problems.quickFixes", FIX_KEYS.get(0).getDisplayText())));
      more.setOnAction(
          event -> {
            Point2D corner = more.localToScreen(0, more.getHeight());
            offerHere(corner.getX(), corner.getY());
          });
      setOnContextMenuRequested(
          event -> {
            if (!isEmpty() && !event.isKeyboardTrigger()) {
              offerHere(event.getScreenX(), event.getScreenY());
            }
          });
      title.setTooltip(whole);
      row.getChildren().addAll(safe, more, place);
    }

    private void offerHere(double x, double y) {
      list.getSelectionModel().select(getIndex());
      list.requestFocus();
      offer(getItem(), x, y);
    }

    private static Optional<Fix> safeFix(Problem problem) {
      return problem.directFixes().stream().filter(Fix::safe).findFirst();
    }

    @Override
    protected void show(Problem problem) {
      Icons.of(problem.severity()).applyTo(icon);
      title.setText(problem.message());
      whole.setText(problem.message() + " [" + problem.code().word() + "]");
      detail.setText(problem.code().word());
      Optional<Fix> fix = safeFix(problem);
      Views.setShown(safe, fix.isPresent());
      safe.setText(fix.map(Fix::name).orElse(""));
      Views.setShown(more, fix.isPresent() || problem.mayHaveFixes());
      more.setText(fix.isPresent() ? Messages.of("problems.more") : Messages.of("problems.fix"));
      safe.setVisited(false);
      more.setVisited(false);
      XmlException fault = problem.document().fault();
      String line =
          fault != null
              ? ":" + fault.position().line() + ":" + fault.position().column()
              : Optional.ofNullable(problem.position()).map(at -> ":" + at.line()).orElse("");
      Path path = problem.document().path();
      PrefabIndex index = context.model().prefabIndex();
      place.setText(
          (index != null && problem.document().isReadOnly()
                  ? index.prefabs().game().describe(path)
                  : context.model().relative(path))
              + line);
    }
  }
}
