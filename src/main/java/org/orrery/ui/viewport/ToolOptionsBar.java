package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.session.tool.ToolOption;
import org.orrery.session.tool.ViewportTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** The open tool's options, in a bar over the top of the viewport. */
final class ToolOptionsBar {
  private final EditorContext context;
  private final ViewportTools tools;
  private final Runnable focusViewport;
  private final FlowPane view = new FlowPane();

  /** For each control, the action that shows its option's present value. */
  private final List<Runnable> updaters = new ArrayList<>();

  private @Nullable ViewportTool shownTool;
  private List<String> shownKeys = List.of();

  ToolOptionsBar(EditorContext context, ViewportTools tools, Runnable focusViewport) {
    this.context = context;
    this.tools = tools;
    this.focusViewport = focusViewport;
    view.setId("tool-options");
    view.getStyleClass().add("tool-options");
    view.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            event.consume();
            focusViewport.run();
          }
        });
    refresh();
  }

  Region view() {
    return view;
  }

  void refresh() {
    ViewportTool tool = tools.openTool();
    List<ToolOption> options = tool == null ? List.of() : tool.options();
    List<String> keys = options.stream().map(ToolOption::key).toList();
    if (tool != shownTool || !keys.equals(shownKeys)) {
      shownTool = tool;
      shownKeys = keys;
      updaters.clear();
      view.getChildren().setAll(options.stream().map(this::control).toList());
      view.getChildren()
          .add(
              Views.iconButton(
                  "mdi2c-close", Messages.of("placing.close"), () -> run(tools::close)));
    }
    Views.setShown(view, !options.isEmpty());
    updaters.forEach(Runnable::run);
  }

  /** Runs a control's action, and gives the keys back to the viewport. */
  private void run(Runnable action) {
    context.attempt(() -> tools.setOption(action));
    focusViewport.run();
  }

  private Node control(ToolOption option) {
    String label = Messages.of(option.key());
    if (option instanceof ToolOption.Amount amount) {
      return row(Views.label(label), field(amount));
    }
    if (option instanceof ToolOption.Choice choice) {
      return choices(choice);
    }
    if (option instanceof ToolOption.Palette palette) {
      return palette(palette);
    }
    if (option instanceof ToolOption.Toggle toggle) {
      CheckBox box = new CheckBox(label);
      box.setId(idOf(option.key()));
      box.setOnAction(event -> run(() -> toggle.setter().accept(!toggle.value().getAsBoolean())));
      updaters.add(() -> box.setSelected(toggle.value().getAsBoolean()));
      return box;
    }
    Button button = new Button(label);
    button.setId(idOf(option.key()));
    button.setOnAction(event -> run(((ToolOption.Action) option).action()));
    return button;
  }

  private static String idOf(String key) {
    return key.replace('.', '-');
  }

  private static HBox row(Node... nodes) {
    HBox row = new HBox(5, nodes);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  private Node field(ToolOption.Amount amount) {
    DraftField field =
        new DraftField(
            context.pendingInput(),
            typed -> {
              tools.setOption(() -> amount.type(typed));
              refresh();
            },
            reason -> {
              if (!reason.isEmpty()) {
                context.notices().warn(reason);
              }
            });
    field.setId(idOf(amount.key()));
    field.setAccessibleText(Messages.of(amount.key()));
    field.setPrefWidth(amount.whole() ? 48 : 60);
    IntConsumer step = steps -> context.attempt(() -> tools.setOption(() -> amount.step(steps)));
    field.setOnScroll(event -> step.accept((int) Math.signum(event.getDeltaY())));
    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            event.consume();
            step.accept(event.getCode() == KeyCode.UP ? 1 : -1);
          }
        });
    updaters.add(() -> field.show(amount.text()));
    return field;
  }

  private Node choices(ToolOption.Choice choice) {
    HBox buttons = new HBox(1);
    buttons.setAccessibleText(Messages.of(choice.key()));
    for (int i = 0; i < choice.choices().size(); i++) {
      int index = i;
      ToggleButton button = new ToggleButton(Messages.of(choice.choices().get(i)));
      button.setId(idOf(choice.choices().get(i)));
      button.setOnAction(event -> run(() -> choice.setter().accept(index)));
      updaters.add(() -> button.setSelected(choice.value().getAsInt() == index));
      buttons.getChildren().add(button);
    }
    return buttons;
  }

  /** One button replaces the palette with a descriptor, and the other adds a descriptor to it. */
  private Node palette(ToolOption.Palette palette) {
    Button choose = new Button();
    choose.setId(idOf(palette.key()));
    choose.setMnemonicParsing(false);
    choose.setMaxWidth(200);
    choose.setGraphic(new FontIcon("mdi2m-menu-down"));
    choose.setContentDisplay(ContentDisplay.RIGHT);
    choose.setOnAction(event -> pick(choose, palette, List.of()));
    Button add =
        Views.iconButton(
            "mdi2p-plus",
            Messages.of("placing.addToMix"),
            () -> pick(choose, palette, palette.value().get()));
    updaters.add(
        () -> {
          List<Entity> chosen = palette.value().get();
          choose.setText(
              chosen.isEmpty()
                  ? Messages.of("placing.chooseDescriptor")
                  : Views.oneLine(Phrases.firstFew(chosen, 3, Entity::title)));
        });
    return row(Views.label(Messages.of(palette.key())), choose, add);
  }

  private void pick(Node anchor, ToolOption.Palette palette, List<Entity> kept) {
    List<Entity> descriptors =
        context.model().catalog().descriptors().stream()
            .filter(
                each -> each.classDef().spatial() && each.type() != null && !kept.contains(each))
            .toList();
    new Picker<>(Messages.of("placing.chooseDescriptor"), descriptors, Picker.Entry::of)
        .onChoose(
            chosen ->
                Platform.runLater(
                    () ->
                        run(
                            () ->
                                palette
                                    .setter()
                                    .accept(
                                        Stream.concat(kept.stream(), Stream.of(chosen)).toList()))))
        .showUnder(anchor, null);
  }
}
