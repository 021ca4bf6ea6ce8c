package org.orrery.ui.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCombination;
import org.orrery.platform.Preferences;

/**
 * The shortcuts of some commands, as the user has changed them. A key belongs to at most one
 * command. Changes reach the commands with {@link #apply}, and the preferences with {@link #store}.
 */
public final class Keymap {
  private static final String PREFIX = "shortcut:";
  private static final String SEPARATOR = "\t";

  private final Preferences preferences;
  private final Map<EditorCommand, List<KeyCombination>> keys = new LinkedHashMap<>();

  /** Reads the stored changes. A stored key wins over another command's default. */
  public Keymap(Preferences preferences, List<EditorCommand> commands) {
    this.preferences = preferences;
    commands.forEach(command -> keys.put(command, command.defaultShortcuts()));
    Set<String> changed = Set.copyOf(preferences.namesAfter(PREFIX));
    for (EditorCommand command : commands) {
      if (changed.contains(command.name().id())) {
        assign(command, parse(preferences.get(PREFIX + command.name().id(), "")));
      }
    }
  }

  /** A text that names no key is left out. */
  private static List<KeyCombination> parse(String stored) {
    List<KeyCombination> found = new ArrayList<>();
    for (String text : stored.split(SEPARATOR, -1)) {
      try {
        found.add(KeyCombination.valueOf(text));
      } catch (IllegalArgumentException | IndexOutOfBoundsException unknown) {
        // A later release may store a key that this one does not know.
      }
    }
    return found;
  }

  public List<EditorCommand> commands() {
    return List.copyOf(keys.keySet());
  }

  public List<KeyCombination> shortcutsOf(EditorCommand command) {
    return keys.getOrDefault(command, List.of());
  }

  public boolean isChanged(EditorCommand command) {
    return !shortcutsOf(command).equals(command.defaultShortcuts());
  }

  /** The other command that has a key, if any. */
  public Optional<EditorCommand> clash(EditorCommand command, KeyCombination key) {
    return keys.keySet().stream()
        .filter(other -> other != command && shortcutsOf(other).contains(key))
        .findFirst();
  }

  /** Gives a command exactly these keys, and takes them from any other command. */
  public void assign(EditorCommand command, List<KeyCombination> shortcuts) {
    keys.replaceAll(
        (other, held) -> held.stream().filter(key -> !shortcuts.contains(key)).toList());
    keys.put(command, List.copyOf(shortcuts));
  }

  public void resetAll() {
    keys.replaceAll((command, held) -> command.defaultShortcuts());
  }

  public void apply() {
    keys.forEach(EditorCommand::setShortcuts);
  }

  /** Saves what differs from the defaults. The keys of commands that this version lacks stay. */
  public void store() throws IOException {
    for (EditorCommand command : keys.keySet()) {
      String name = PREFIX + command.name().id();
      if (isChanged(command)) {
        preferences.put(
            name,
            shortcutsOf(command).stream()
                .map(KeyCombination::getName)
                .collect(Collectors.joining(SEPARATOR)));
      } else {
        preferences.removeIf(name::equals);
      }
    }
    preferences.save();
  }
}
