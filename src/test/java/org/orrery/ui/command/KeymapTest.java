package org.orrery.ui.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.platform.Preferences;
import org.orrery.platform.UserFolders;

class KeymapTest {
  private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");

  @TempDir Path home;

  private Preferences preferences() {
    return new Preferences(new UserFolders(home, home, home));
  }

  private static EditorCommand command(String id, String text) {
    return new EditorCommand(new CommandName(id, text), () -> {});
  }

  @Test
  void aKeyMovesToAnotherCommandSurvivesRewordingAndIsReset() throws IOException {
    EditorCommand save = command("save", "Save").key("Shortcut+S");
    EditorCommand sort = command("sort", "Sort");
    Keymap keymap = new Keymap(preferences(), List.of(save, sort));
    assertThat(keymap.clash(sort, SAVE)).contains(save);
    List<KeyCombination> keys = List.of(SAVE, KeyCombination.valueOf("Alt+Page Down"));
    keymap.assign(sort, keys);
    keymap.store();

    EditorCommand reworded = command("sort", "Order");
    EditorCommand newer = command("newer", "Newer").key("Shortcut+S");
    Keymap later = new Keymap(preferences(), List.of(save, reworded, newer));
    later.apply();
    assertThat(reworded.shortcuts()).isEqualTo(keys);
    assertThat(save.shortcuts()).isEmpty();
    assertThat(newer.shortcuts()).isEmpty();

    later.resetAll();
    later.store();
    assertThat(preferences().namesAfter("shortcut:")).isEmpty();
  }

  @Test
  void aDamagedShortcutIsLeftOut() {
    Preferences preferences = preferences();
    preferences.put("shortcut:save", "Hyper+Nonsense+\tShortcut+S");
    EditorCommand save = command("save", "Save");
    assertThat(new Keymap(preferences, List.of(save)).shortcutsOf(save)).containsExactly(SAVE);
  }

  @ParameterizedTest
  @CsvSource({
    "ы,S",
    "Я,Z",
    "ю,PERIOD",
    "і,S",
    "є,QUOTE",
    "ψ,C",
    "ω,V",
    "ז,Z",
    "ד,S",
    "é,UNDEFINED"
  })
  void aLetterOfAnotherScriptStandsForItsKey(String letter, KeyCode code) {
    KeyEvent key =
        new KeyEvent(
            KeyEvent.KEY_PRESSED, "", letter, KeyCode.UNDEFINED, false, true, false, false);
    assertThat(((KeyEvent) LatinKeys.translated(key)).getCode()).isEqualTo(code);
  }
}
