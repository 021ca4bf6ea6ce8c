package org.orrery.ui.play;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.play.ActionLog;
import org.orrery.play.Play;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.GameEntity;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ValueType;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.FilterField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/** The log of a playing game's actions, controls to send an action, and the selection's wiring. */
public final class ActionsPanel {
  private final EditorContext context;
  private final Play play;
  private final TextField filter = new FilterField();
  private final ComboBox<String> action = new ComboBox<>();
  private final TextField payload = new TextField();
  private final Button send = new Button(Messages.of("play.send"));
  private final ListView<ActionLog.Entry> list = new ListView<>();
  private final WiringView wiring = new WiringView(action::setValue);
  private final VBox view;
  private int revision = -1;
  private boolean scrolledBack;

  public ActionsPanel(EditorContext context) {
    this.context = context;
    play = context.play();
    filter.setId("actions-filter");
    filter.setPromptText(Messages.of("play.filterLog"));
    filter.setPrefWidth(90);
    filter
        .textProperty()
        .addListener(
            text -> {
              scrolledBack = false;
              fill();
            });
    HBox.setHgrow(filter, Priority.ALWAYS);
    action.setId("action");
    action.setAccessibleText(Messages.of("play.actionToSend"));
    action.setPrefWidth(170);
    action.valueProperty().addListener((value, before, now) -> refresh());
    payload.setId("payload");
    payload.setAccessibleText(Messages.of("play.itsPayload"));
    payload.setPrefWidth(90);
    payload.setOnAction(event -> send.fire());
    send.setId("send");
    send.setMnemonicParsing(false);
    send.setMaxWidth(170);
    send.setOnAction(
        event ->
            context.attempt(
                () ->
                    play.send(
                        action.getValue(),
                        payload.isDisabled() ? "" : payload.getText(),
                        play.selected())));
    HBox bar =
        new HBox(
            filter,
            Views.iconButton(
                "mdi2n-notification-clear-all",
                Messages.of("play.clearLog"),
                () -> {
                  play.log().clear();
                  refresh();
                }),
            action,
            payload,
            send);
    bar.getStyleClass().addAll("row", "filter-bar");
    list.setId("actions");
    list.setAccessibleText(Messages.of("play.logOfActions"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(Views.hint(Messages.of("play.actionsAreListedHere")));
    list.setCellFactory(unused -> new EntryCell());
    list.addEventFilter(ScrollEvent.SCROLL, event -> scrolledBack = true);
    list.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> scrolledBack = true);
    SplitPane both = new SplitPane(list, wiring.view());
    both.setDividerPositions(0.56);
    both.setMinHeight(0);
    VBox.setVgrow(both, Priority.ALWAYS);
    view = new VBox(bar, both);
    CoalescedTask later = new CoalescedTask(this::refresh);
    context.selection().addListener(later);
    context.model().addListener(change -> later.run());
    view.sceneProperty().addListener(scene -> later.run());
  }

  public Region view() {
    return view;
  }

  /** Reads the log and the selection again, unless the panel is in no window. */
  public void refresh() {
    if (view.getScene() == null) {
      return;
    }
    Map<String, ActionDef> known = context.model().schema().actions();
    if (!action.getItems().equals(List.copyOf(known.keySet()))) {
      String chosen = action.getValue();
      action.getItems().setAll(known.keySet());
      action.setValue(chosen != null && known.containsKey(chosen) ? chosen : "OnDamage");
    }
    ActionDef def = known.get(requireNonNullElse(action.getValue(), ""));
    ValueType type = def == null ? null : def.payload();
    payload.setDisable(type == null);
    payload.setPromptText(type == null ? Messages.of("play.noValue") : type.word());
    GameEntity target = play.selected();
    send.setDisable(!play.isActive() || def == null);
    send.setText(
        !play.isActive()
            ? Messages.of("play.playToSend")
            : Messages.of(
                "play.sendTo",
                target == null ? Messages.of("play.all") : Views.oneLine(target.toString())));
    wiring.show(
        !play.isInFront()
            ? context.selection().lead()
            : target == null ? null : Bridge.sourceOf(target));
    if (revision != play.log().revision()) {
      fill();
    }
  }

  /**
   * Reloads the log and scrolls to its end, unless the user has scrolled back or selected a row.
   */
  private void fill() {
    revision = play.log().revision();
    ActionLog.Entry reading = list.getSelectionModel().getSelectedItem();
    List<ActionLog.Entry> entries = play.log().entries(filter.getText());
    scrolledBack &= !entries.isEmpty() && !isAtEnd();
    list.getItems().setAll(entries);
    if (reading != null && list.getItems().contains(reading) && list.isFocused()) {
      list.getSelectionModel().select(reading);
    } else if (!scrolledBack) {
      showEnd();
    }
  }

  private void showEnd() {
    int last = Math.max(0, list.getItems().size() - 1);
    list.scrollTo(last);
    // scrollTo stops a row short when the list has only just outgrown its view.
    list.layout();
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && !isAtEnd()) {
      flow.scrollTo(last);
    }
  }

  private boolean isAtEnd() {
    IndexedCell<?> last =
        list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
            ? flow.getLastVisibleCell()
            : null;
    return last == null || last.getIndex() >= list.getItems().size() - 1;
  }

  private final class EntryCell extends RowCell<ActionLog.Entry> {
    private final Label time = Views.label("", "row-detail", "log-time");
    private final Label count = Views.label("", "row-detail", "log-count");
    private final Tooltip whole = Views.tooltip("");

    EntryCell() {
      row.getChildren().set(0, time);
      row.getChildren().add(count);
      count.setMinWidth(USE_PREF_SIZE);
      Tooltip.install(row, whole);
      title.setOnMouseClicked(
          event ->
              Optional.ofNullable(getItem())
                  .map(ActionLog.Entry::script)
                  .ifPresent(place -> context.openScript(place.file(), Math.max(1, place.line()))));
    }

    @Override
    protected void show(ActionLog.Entry entry) {
      time.setText(String.format(Locale.ROOT, "%.2f", entry.time()));
      Views.setPseudoClass(title, "link", entry.script() != null);
      title.setText(
          Views.oneLine(
              entry.script() != null
                  ? entry.line()
                  : (entry.name() + " " + entry.payload()).strip()));
      // Most actions stay within one entity, so its name is shown only once.
      detail.setText(
          Views.oneLine(
              entry.script() != null
                  ? ""
                  : entry.sender().equals(entry.target())
                      ? entry.target()
                      : entry.sender() + " → " + entry.target()));
      count.setText(entry.count() > 1 ? "×" + entry.count() : "");
      whole.setText(entry.line());
    }
  }
}
