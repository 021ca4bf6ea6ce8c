package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
  /** Picocli may end a line after any punctuation, such as the dot of a file's name. */
  @Test
  void noHelpBreaksAWordInTwo() {
    List<String> broken = new ArrayList<>();
    CommandLine all = Cli.parserFor();
    List<CommandLine> commands = new ArrayList<>(all.getSubcommands().values());
    commands.add(all);
    for (CommandLine command : commands) {
      String unwrapped = command.setUsageHelpWidth(4000).getUsageMessage(CommandLine.Help.Ansi.OFF);
      String help =
          (command == all ? Run.of("--help") : Run.of(command.getCommandName(), "--help")).out();
      List<String> words = new ArrayList<>(List.of(unwrapped.split("\\s+")));
      words.removeAll(List.of(help.split("\\s+")));
      words.forEach(word -> broken.add(command.getCommandName() + ": " + word));
    }
    assertThat(broken).isEmpty();
  }
}
