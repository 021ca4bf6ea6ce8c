package org.orrery.ui.command;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.collections.ListChangeListener;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Gives the letter keys of Russian, Ukrainian, Belarusian, Greek and Hebrew layouts the codes of
 * the same keys on a US keyboard. On Linux, JavaFX gives them no code unless a Latin layout is
 * installed too, so no shortcut would match. The characters that the keys type are not changed.
 */
public final class LatinKeys {
  private static final String US = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

  /** Each layout's letters in the order of {@link #US}, with a space for a key that has none. */
  private static final List<String> LAYOUTS =
      List.of(
          "йцукенгшщзхъфывапролджэячсмитьбю",
          "        ў  ї і        є",
          " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",
          "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ");

  private static final Map<Character, KeyCode> PUNCTUATION =
      Map.of(
          '[',
          KeyCode.OPEN_BRACKET,
          ']',
          KeyCode.CLOSE_BRACKET,
          ';',
          KeyCode.SEMICOLON,
          '\'',
          KeyCode.QUOTE,
          ',',
          KeyCode.COMMA,
          '.',
          KeyCode.PERIOD);

  private static boolean installed;

  private LatinKeys() {}

  /**
   * Translates the keys of every window that is shown from now on, including dialogs and popups.
   */
  public static void install() {
    if (!installed) {
      installed = true;
      Window.getWindows()
          .addListener(
              (ListChangeListener<Window>)
                  change -> Window.getWindows().forEach(LatinKeys::install));
    }
  }

  private static void install(Window window) {
    if (window.getProperties().put(LatinKeys.class, true) == null) {
      EventDispatcher usual = window.getEventDispatcher();
      window.setEventDispatcher((event, tail) -> usual.dispatchEvent(translated(event), tail));
    }
  }

  static Event translated(Event event) {
    if (!(event instanceof KeyEvent key)
        || key.getCode() != KeyCode.UNDEFINED
        || key.getText().length() != 1
        || !Character.isLetter(key.getText().charAt(0))) {
      return event;
    }
    char letter = Character.toLowerCase(key.getText().charAt(0));
    int index = LAYOUTS.stream().mapToInt(layout -> layout.indexOf(letter)).max().orElse(-1);
    if (index < 0) {
      return event;
    }
    String latin = US.substring(index, index + 1);
    return new KeyEvent(
        key.getSource(),
        key.getTarget(),
        key.getEventType(),
        key.getCharacter(),
        latin,
        PUNCTUATION.getOrDefault(
            latin.charAt(0), KeyCode.getKeyCode(latin.toUpperCase(Locale.ROOT))),
        key.isShiftDown(),
        key.isControlDown(),
        key.isAltDown(),
        key.isMetaDown());
  }
}
