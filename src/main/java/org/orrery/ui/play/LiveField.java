package org.orrery.ui.play;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.orrery.model.MemberPath;
import org.orrery.play.Tuning;
import org.orrery.runtime.GameEntity;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.PendingInput;
import org.orrery.ui.controls.Views;

/** The control that shows and edits one value of a running entity. */
final class LiveField implements PendingInput.Draft {
  private final EditorContext context;
  private final GameEntity entity;
  private final MemberPath path;
  private final int index;
  private final ValueType type;
  private final Control control;
  private final Consumer<String> display;

  /** The text that was last put in the control. Any other text there is being typed. */
  private String shown = "";

  LiveField(
      EditorContext context,
      GameEntity entity,
      MemberPath path,
      int index,
      @Nullable MemberDef def) {
    this.context = context;
    this.entity = entity;
    this.path = path;
    this.index = index;
    type = def == null ? ValueType.STRING : def.type();
    if (type == ValueType.SEQUENCE || (def != null && def.isDerived())) {
      Label label = Views.label("", "live-value");
      control = label;
      display = label::setText;
    } else if (type == ValueType.BOOL) {
      CheckBox box = new CheckBox();
      box.setOnAction(event -> apply(Boolean.toString(box.isSelected())));
      control = box;
      display = text -> box.setSelected(BoolSyntax.isTrue(text));
    } else if (type == ValueType.ENUM && def != null) {
      ComboBox<String> choices = new ComboBox<>(FXCollections.observableArrayList(def.choices()));
      choices.setMaxWidth(Double.MAX_VALUE);
      choices.valueProperty().addListener((value, before, now) -> commitIfChanged(now));
      control = choices;
      display = choices::setValue;
    } else {
      TextField field = textField();
      control = field;
      display = field::setText;
    }
    control.setId(Views.idOf("live", path) + (index > 0 ? "-" + (index + 1) : ""));
    control.setAccessibleText(path.toString());
    HBox.setHgrow(control, Priority.ALWAYS);
  }

  private TextField textField() {
    TextField field = new TextField();
    field.setPrefWidth(0);
    field
        .textProperty()
        .addListener((text, before, now) -> context.pendingInput().set(this, !now.equals(shown)));
    field.setOnAction(event -> commitIfChanged(field.getText()));
    field
        .focusedProperty()
        .addListener((focus, had, has) -> commitIfChanged(has ? shown : field.getText()));
    field.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            show(current());
          }
        });
    return field;
  }

  Control control() {
    return control;
  }

  /**
   * Shows the present value. A text field that has the focus stands still, so that it can be
   * edited.
   */
  void refresh() {
    String text = current();
    if (!text.equals(shown) && !(control instanceof TextField && control.isFocused())) {
      show(text);
    }
  }

  private void show(String text) {
    shown = text;
    display.accept(text);
  }

  /** Commits the text that is being typed, before a command runs. A refusal is shown at once. */
  @Override
  public @Nullable String commit() {
    commitIfChanged(((TextField) control).getText());
    context.pendingInput().set(this, false);
    return null;
  }

  private void commitIfChanged(@Nullable String text) {
    if (text != null && !text.equals(shown)) {
      apply(text);
    }
  }

  private void apply(String text) {
    shown = text;
    context.pendingInput().set(this, false);
    if (context.play().isActive() && !entity.hasEnded()) {
      String typed =
          type == ValueType.VEC2 || type == ValueType.VEC3
              ? String.join(" ", VectorSyntax.split(text))
              : Views.fromOneLine(text);
      context.attempt(() -> context.play().tune(entity, path, index, typed));
      show(current());
    }
  }

  private String current() {
    return Tuning.holderOf(entity, path)
        .flatMap(values -> Tuning.textsOf(values, path.name()).stream().skip(index).findFirst())
        .map(text -> Views.oneLine(readable(text)))
        .orElse("");
  }

  /** Rounds numbers, so that they can be read while they change. */
  private String readable(String text) {
    return switch (type) {
      case FLOAT, VEC2, VEC3 ->
          VectorSyntax.split(text).stream()
              .map(
                  part ->
                      Numbers.isFloat(part) ? Numbers.format(Double.parseDouble(part), 3) : part)
              .collect(Collectors.joining("   "));
      case SEQUENCE -> {
        Sequence each = Sequence.parse(text);
        yield each.name()
            + "  "
            + each.start()
            + "–"
            + each.end()
            + (each.loops() ? Messages.of("play.loops") : "");
      }
      default -> text;
    };
  }
}
