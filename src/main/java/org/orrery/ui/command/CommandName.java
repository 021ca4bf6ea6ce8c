package org.orrery.ui.command;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.orrery.ui.controls.Messages;

/**
 * What a command is called.
 *
 * @param id names the command in the preferences, so it must not change with the wording
 */
public record CommandName(String id, String text) {
  /**
   * The name that a message gives. The id is made of the message's key and its arguments, so an
   * argument that is itself the window's text must be passed as a {@code CommandName}.
   */
  public static CommandName of(String key, Object... arguments) {
    return new CommandName(
        key
            + Arrays.stream(arguments)
                .map(each -> "/" + (each instanceof CommandName name ? name.id() : each))
                .collect(Collectors.joining()),
        Messages.of(
            key,
            Arrays.stream(arguments)
                .map(each -> each instanceof CommandName name ? name.text() : each)
                .toArray()));
  }
}
