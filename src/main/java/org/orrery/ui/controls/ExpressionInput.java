package org.orrery.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Calculation;
import org.orrery.expression.ExpressionException;
import org.orrery.model.Condition;
import org.orrery.model.Vocabulary;

/**
 * Makes a text field complete the names of an expression, and point at a mistake in it, in a popup
 * that shows while the user types.
 */
public final class ExpressionInput {
  private static final PseudoClass MISTAKE = PseudoClass.getPseudoClass("mistake");
  private static final int MAX_NAMES = 200;
  private static final int VISIBLE_NAMES = 8;
  private static final int ROW_HEIGHT = 23;
  private static final int WIDTH = 330;
  private static final int MIN_LETTERS_FOR_HINT = 2;

  private final TextField field;
  private final Supplier<Vocabulary> vocabulary;
  private final Function<String, @Nullable String> expressionIn;
  private final boolean condition;
  private final Popup popup = new Popup();
  private ListView<String> names = newList();
  private final TextFlow marked = new TextFlow();
  private final Label message = Views.label("", "expression-message");
  private final VBox box = new VBox();
  private int nameStart;

  private ExpressionInput(
      TextField field,
      Supplier<Vocabulary> vocabulary,
      Function<String, @Nullable String> expressionIn,
      boolean condition) {
    this.field = field;
    this.vocabulary = vocabulary;
    this.expressionIn = expressionIn;
    this.condition = condition;

    marked.getStyleClass().add("expression-text");
    message.setWrapText(true);
    message.setMinHeight(Region.USE_PREF_SIZE);
    box.getStyleClass().addAll("picker", "expression-popup");
    popup.getContent().add(box);
    popup.setAutoHide(true);
    popup.setHideOnEscape(false);
    popup.setConsumeAutoHidingEvents(false);
    popup.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyInPopup);
    field.focusedProperty().addListener(focus -> popup.hide());
    field
        .textProperty()
        .addListener(
            text ->
                Platform.runLater(
                    () -> {
                      if (popup.isShowing() || field.getPseudoClassStates().contains(MISTAKE)) {
                        update(false);
                      }
                    }));
  }

  /** For a field whose whole text is an expression. */
  public static void attach(TextField field, Supplier<Vocabulary> vocabulary) {
    attach(field, vocabulary, text -> text, false);
  }

  /**
   * For a field that also takes other text, such as a number or plain words.
   *
   * @param expressionIn replaces whatever in a text is not part of its expression with spaces, or
   *     returns null if the text holds no expression
   * @param condition whether the result must be true or false
   */
  public static void attach(
      TextField field,
      Supplier<Vocabulary> vocabulary,
      Function<String, @Nullable String> expressionIn,
      boolean condition) {
    // The popup is made at the first key, because a sheet has many number fields.
    List<ExpressionInput> made = new ArrayList<>(1);
    Consumer<Boolean> update =
        asked -> {
          if (made.isEmpty()) {
            made.add(new ExpressionInput(field, vocabulary, expressionIn, condition));
          }
          made.get(0).update(asked);
        };
    field.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (!event.getCharacter().matches("[\\r\\n\\t\\e]")
              && !(event.isControlDown() && event.getCharacter().matches("[ \\x00]?"))) {
            Platform.runLater(() -> update.accept(false));
          }
        });
    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
            event.consume();
            update.accept(true);
          }
        });
  }

  /** For a filter that takes a condition or plain words. */
  public static void attachToFilter(TextField field, Supplier<Vocabulary> vocabulary) {
    attach(field, vocabulary, Condition::in, true);
  }

  /** For a number field, which also takes a {@link Calculation}. */
  public static void attachToNumber(TextField field, Supplier<Vocabulary> vocabulary) {
    attach(field, vocabulary, ExpressionInput::arithmeticIn, false);
  }

  /** The expression in what is typed for a number, or null. */
  public static @Nullable String arithmeticIn(String text) {
    return Optional.ofNullable(Calculation.of(text))
        .map(Calculation::expression)
        .filter(each -> !each.isBlank())
        .orElse(null);
  }

  private ListView<String> newList() {
    ListView<String> list = new ListView<>();
    list.setFocusTraversable(false);
    list.getStyleClass().add("rows");
    // A list that had the popup's focus would take the keys that are meant for the field.
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, Event::consume);
    list.setCellFactory(owner -> new NameCell());
    return list;
  }

  private void update(boolean asked) {
    if (!popup.isShowing()) {
      // Showing a popup replaces its style sheets, after which JavaFX fails to style the spare
      // cells of a list that it showed before.
      names = newList();
      box.getChildren().setAll(marked, names, message);
    }

    String text = field.getText();
    String expression = text.isBlank() ? null : expressionIn.apply(text);
    Vocabulary known = vocabulary.get();
    ExpressionException mistake = expression == null ? null : mistakeIn(expression, known);
    field.pseudoClassStateChanged(MISTAKE, mistake != null);
    String before =
        Objects.requireNonNullElse(expression, text).substring(0, field.getCaretPosition());
    boolean inName =
        before.matches("(?s).*[\\p{L}_]([\\p{L}\\p{Nd}_]*|[\\p{L}\\p{Nd}_\\[\\]]*\\.)");
    Vocabulary.Completions found =
        (asked || inName) && (condition || expression != null || asked)
            ? known.complete(before)
            : new Vocabulary.Completions(before.length(), List.of());
    nameStart = found.start();
    String typed = before.substring(nameStart);
    // Among plain words only a hint shows, above the field, so that it covers no result.
    boolean hintOnly =
        expression == null && !asked && !before.matches("[\\p{L}_][\\p{L}\\p{Nd}_]*\\..*");
    names
        .getItems()
        .setAll(
            found.names().stream()
                .filter(name -> asked || !found.names().contains(typed))
                .filter(
                    name ->
                        !hintOnly
                            || (nameStart == 0
                                && typed.length() >= MIN_LETTERS_FOR_HINT
                                && name.regionMatches(true, 0, typed, 0, typed.length())))
                .limit(hintOnly ? 1 : MAX_NAMES)
                .toList());
    names.getSelectionModel().clearSelection();
    names.scrollTo(0);
    show(names.getItems().isEmpty() ? mistake : null, hintOnly);
  }

  private @Nullable ExpressionException mistakeIn(String expression, Vocabulary known) {
    try {
      if (condition) {
        new Condition(expression, known).tryOn(known.entities().get());
      } else {
        known.parse(expression);
      }
      return null;
    } catch (ExpressionException mistake) {
      return mistake;
    }
  }

  private void show(@Nullable ExpressionException mistake, boolean hintOnly) {
    boolean completes = !names.getItems().isEmpty();
    Bounds at = field.localToScreen(field.getLayoutBounds());
    if (at == null || !field.isFocused() || (!completes && mistake == null)) {
      popup.hide();
      return;
    }
    Views.setShown(names, completes && !hintOnly);
    Views.setShown(marked, mistake != null);
    names.setPrefHeight(ROW_HEIGHT * Math.min(VISIBLE_NAMES, names.getItems().size()) + 4);
    box.setPrefWidth(hintOnly ? Region.USE_COMPUTED_SIZE : WIDTH);
    message.setText(
        mistake != null
            ? mistake.reason()
            : hintOnly
                ? Messages.of("expression.tabCompletes", names.getItems().get(0))
                : Messages.of("expression.keys"));
    if (mistake != null) {
      String text = field.getText();
      int end = Math.min(mistake.end(), text.length());
      int start = Math.min(mistake.start(), end);
      Text wrong = new Text(text.substring(start, end));
      wrong.getStyleClass().add("wrong");
      marked
          .getChildren()
          .setAll(new Text(text.substring(0, start)), wrong, new Text(text.substring(end)));
    }
    popup.setAnchorLocation(
        hintOnly
            ? PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT
            : PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
    popup.setAnchorX(at.getMinX());
    popup.setAnchorY(hintOnly ? at.getMinY() - 2 : at.getMaxY() + 2);

    if (!popup.isShowing()) {
      popup.show(field.getScene().getWindow());
    }
  }

  /**
   * Enter takes a name only once the arrow keys have chosen one. Otherwise it goes to the field, as
   * any other key does.
   */
  private void onKeyInPopup(KeyEvent event) {
    int chosen = names.getSelectionModel().getSelectedIndex();
    KeyCode key = event.getCode();
    if ((key == KeyCode.TAB && !event.isShiftDown() && !names.getItems().isEmpty())
        || (key == KeyCode.ENTER && chosen >= 0)) {
      event.consume();
      accept(names.getItems().get(Math.max(0, chosen)));
    } else if (names.isVisible() && (key == KeyCode.DOWN || key == KeyCode.UP)) {
      event.consume();
      int next =
          Math.floorMod(
              key == KeyCode.DOWN ? chosen + 1 : Math.max(0, chosen) - 1, names.getItems().size());
      names.getSelectionModel().select(next);
      Lists.reveal(names, next);
    } else if (key == KeyCode.ESCAPE || key == KeyCode.ENTER || key.isNavigationKey()) {
      if (key == KeyCode.ESCAPE && names.isVisible()) {
        event.consume();
      }
      popup.hide();
    }
  }

  private void accept(String name) {
    popup.hide();
    field.replaceText(
        Math.min(nameStart, field.getCaretPosition()),
        field.getCaretPosition(),
        name.replaceFirst("\\(.*", "("));
  }

  private final class NameCell extends RowCell<String> {
    NameCell() {
      setOnMouseClicked(
          event -> Optional.ofNullable(getItem()).ifPresent(ExpressionInput.this::accept));
    }

    @Override
    protected void show(String name) {
      (name.endsWith(")")
              ? new Icons.Glyph("mdi2f-function-variant", "violet")
              : Icons.ofDefinition("member"))
          .applyTo(icon);
      title.setText(name);
    }
  }
}
