package org.orrery.cli;

import java.nio.file.Path;
import org.orrery.edit.MemberValues;
import org.orrery.edit.NewGame;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery new-game}. */
@Command(
    name = "new-game",
    description = "Makes a save from a template: ids, names turned into ids, every mutable member.",
    footer = {
      "",
      "Example:",
      "  orrery new-game my-game/new_game.newgame.xml -o my-game/first.save.xml"
    })
final class NewGameCommand extends BaseCommand {
  @Parameters(paramLabel = "TEMPLATE", description = "The template to start from.")
  Path path;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "SAVE",
      description = "The save to write.")
  Path output;

  @Override
  public Integer call() {
    try (Session session = open(path, true)) {
      EntityFile template = session.validHierarchy("No save was written");
      session.write(
          output,
          template
              .document()
              .encoding()
              .encode(
                  NewGame.saveText(
                      template, MemberValues.pathsFor(output, session.project().locator()))),
          Formats.SAVE);
      return 0;
    }
  }
}
