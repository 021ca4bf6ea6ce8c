package org.orrery.ui.controls;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.orrery.document.ProgressMonitor;
import org.orrery.document.Refusal;
import org.orrery.storage.TypedText;
import org.orrery.xml.Escapes;

/**
 * A text field that commits its text on Enter, on losing focus and before any command. Until then
 * the text is a draft. A refused draft stays in the field, marked, to be corrected. Escape restores
 * the stored value.
 */
public class DraftField extends TextField implements PendingInput.Draft {
  /** The text shown in place of values that differ between the selected entities. */
  public static final String MIXED = Messages.of("common.mixed");

  private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
  private static final List<KeyCombination> REDO =
      List.of(KeyCombination.valueOf("Shortcut+Shift+Z"), KeyCombination.valueOf("Shortcut+Y"));

  private final PendingInput pendingInput;
  private final Consumer<String> store;
  private final Consumer<String> showRefusal;
  private String stored = "";
  private boolean committing;
  private Supplier<String> place = () -> requireNonNullElse(getAccessibleText(), "");
  private @Nullable String promptBeforeMixed;

  /**
   * Creates an empty field.
   *
   * @param store stores typed text, or throws a refusal
   * @param showRefusal shows the reason for a refusal, or hides it when given an empty string
   */
  @SuppressWarnings("this-escape") // The listeners run only once the field is in a scene.
  public DraftField(
      PendingInput pendingInput, Consumer<String> store, Consumer<String> showRefusal) {
    this.pendingInput = pendingInput;
    this.store = store;
    this.showRefusal = showRefusal;
    setMinWidth(0);
    setPrefColumnCount(1);
    HBox.setHgrow(this, Priority.ALWAYS);
    textProperty().addListener(text -> updatePending());
    focusedProperty()
        .addListener(
            (focus, had, has) -> {
              if (!has) {
                Platform.runLater(this::commit);
              }
            });
    addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    hoverProperty()
        .addListener(
            (hover, was, is) -> setTooltip(is && overflows() ? Views.tooltip(getText()) : null));
  }

  private boolean isDraft() {
    return !getText().equals(Views.oneLine(stored));
  }

  private void updatePending() {
    pendingInput.set(this, isDraft());
    if (!isDraft()) {
      markRefused("");
    }
  }

  /** Shows a stored value. A draft is left alone unless the value itself has changed. */
  public final void show(String value) {
    if (!value.equals(stored)) {
      stored = value;
      revert();
    }
  }

  /** Sets whether the empty field's prompt says that the selected entities' values differ. */
  public final void setMixed(boolean mixed) {
    if (mixed == (promptBeforeMixed == null)) {
      String restored = promptBeforeMixed;
      promptBeforeMixed = mixed ? requireNonNullElse(getPromptText(), "") : null;
      setPromptText(mixed ? MIXED : restored);
    }
  }

  /**
   * Wraps the field so that, while unfocused, it shows the end of a long text. That is where a path
   * has its file's name.
   */
  public final Region withLeadingEllipsis() {
    Label cover = Views.label("", "field-cover");
    cover.textProperty().bind(textProperty());
    cover.visibleProperty().bind(focusedProperty().not());
    cover.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    cover.setMnemonicParsing(false);
    cover.setMouseTransparent(true);
    cover.setPrefWidth(0);
    cover.setMaxWidth(Double.MAX_VALUE);
    getStyleClass().add("covered");
    StackPane both = new StackPane(this, cover);
    both.setMinWidth(0);
    HBox.setHgrow(both, Priority.ALWAYS);
    return both;
  }

  private boolean overflows() {
    Text measure = new Text(getText());
    measure.setFont(getFont());
    return measure.getLayoutBounds().getWidth()
        > getWidth() - snappedLeftInset() - snappedRightInset();
  }

  /** Drops the draft. */
  public final void revert() {
    if (isDraft()) {
      setText(Views.oneLine(stored));
      if (isFocused()) {
        selectAll();
      }
    }
    updatePending();
  }

  @Override
  public final @Nullable String commit() {
    if (committing || !isDraft()) {
      return null;
    }
    String before = stored;
    committing = true;
    try {
      store.accept(Views.fromOneLine(getText()));
      if (stored.equals(before)) {
        revert();
      }
      return null;
    } catch (Refusal refusal) {
      if (refusal.reason().equals(ProgressMonitor.CANCELLED)) {
        revert();
        return null;
      }
      markRefused(refusal.reason());
      return refusal.reason();
    } finally {
      committing = false;
    }
  }

  /** Sets how the field is named after a crash. By default that is its accessible text. */
  public final void setPlace(Supplier<String> name) {
    place = name;
  }

  @Override
  public final TypedText typed() {
    return new TypedText(place.get(), Views.fromOneLine(getText()));
  }

  @Override
  public final void revertIfRefused() {
    if (isRefused()) {
      revert();
    }
  }

  private boolean isRefused() {
    return getPseudoClassStates().contains(PseudoClass.getPseudoClass("refused"));
  }

  private void markRefused(String reason) {
    boolean was = isRefused();
    Views.setPseudoClass(this, "refused", !reason.isEmpty());
    if (was || !reason.isEmpty()) {
      showRefusal.accept(reason);
    }
  }

  /**
   * Pastes line breaks as visible symbols and refuses control characters. A plain text field drops
   * both silently.
   */
  @Override
  public void paste() {
    String text = Clipboard.getSystemClipboard().getString();
    String refusal = text == null ? null : Escapes.refusal(text);
    if (refusal != null) {
      markRefused(refusal);
    } else if (text != null) {
      replaceSelection(Views.oneLine(text.replace("\r\n", "\n").replaceAll("\n+$", "")));
    }
  }

  private void onKeyPressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER) {
      commit();
    } else if (event.getCode() == KeyCode.ESCAPE || (UNDO.match(event) && isDraft())) {
      revert();
      if (event.getCode() != KeyCode.ESCAPE) {
        event.consume();
      }
    } else if (!isDraft()
        && (UNDO.match(event) || REDO.stream().anyMatch(keys -> keys.match(event)))) {
      // With no draft, undo and redo apply to the project, not to the field.
      event.consume();
      getParent().fireEvent(event.copyFor(getParent(), getParent()));
    }
  }
}
