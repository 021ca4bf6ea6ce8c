package org.orrery.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.orrery.convert.SceneConversion;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;
import org.orrery.storage.NewFolders;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery convert}. */
@Command(
    name = "convert",
    description =
        "Turns an Irrlicht scene into a library and a template, and says what it left out.",
    footer = {"", "Example:", "  orrery convert my-game/level1.irr -o my-game/level1"})
final class ConvertCommand extends BaseCommand {
  @Parameters(paramLabel = "SCENE", description = "The scene, which stays as it is.")
  Path path;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "NAME",
      description =
          "Writes NAME.entity.xml and NAME.newgame.xml. In a folder they get the scene's name.")
  String output;

  @Override
  public Integer call() {
    NewFolders folders = new NewFolders();
    try (Session session = open(path, true)) {
      EntityFile scene = session.entityFile();
      if (!SceneConversion.canConvert(scene)) {
        throw new CommandFailure(
            CommandFailure.USAGE,
            path
                + ": is "
                + Phrases.withArticle(scene.format().noun())
                + ", not an Irrlicht scene");
      }
      Path stem = stem(scene);
      Path obstacle = SceneConversion.existingFile(session.project().model(), stem);
      if (obstacle != null) {
        throw new CommandFailure(
            CommandFailure.REFUSED, obstacle + ": already exists, so nothing was written");
      }
      session.warnOfErrors(scene, err());
      SceneConversion conversion = new SceneConversion(session.project(), scene);
      Path own = session.project().folder();
      Path home =
          ProjectFolder.of(stem.resolveSibling(stem.getFileName() + Formats.LIBRARY.suffix()));
      if (stem.startsWith(own)
          && (home.equals(own) || !Files.exists(home.resolve(Settings.FILE_NAME)))) {
        write(conversion, session, stem);
      } else {
        // Open the project that receives the files, because it decides the free type numbers and
        // the handedness.
        try (Session other = open(folders.create(home), true)) {
          write(conversion, other, stem);
        }
      }
      return 0;
    } catch (IOException failure) {
      throw CommandFailure.unusable(Path.of(output), "written", failure);
    } catch (InvalidPathException invalid) {
      throw new CommandFailure(
          CommandFailure.USAGE, Phrases.quote(output) + " cannot be a file's name");
    } finally {
      folders.deleteEmpty();
    }
  }

  private Path stem(EntityFile scene) throws IOException {
    Path given = Path.of(output);
    boolean folder =
        Files.isDirectory(given) || output.endsWith("/") || output.endsWith(File.separator);
    Path stem = folder ? given.resolve(scene.shortName()) : SceneConversion.stemOf(given);
    Path above = requireNonNull(stem.toAbsolutePath().getParent());
    return ProjectFolder.canonical(above).resolve(requireNonNull(stem.getFileName()));
  }

  private void write(SceneConversion conversion, Session target, Path stem) {
    SceneConversion.Result result = conversion.apply(target.project(), stem);
    try {
      target.save();
    } catch (CommandFailure failure) {
      result.deleteNewArt();
      throw failure;
    }
    ProjectModel model = target.project().model();
    out()
        .println(
            "Wrote "
                + conversion.contents()
                + " to "
                + model.relative(result.library().document().path())
                + " and "
                + model.relative(result.template().document().path()));
    if (result.artFolder() != null) {
      out()
          .println(
              "Wrote "
                  + Phrases.count(conversion.artFiles(), "file", "files")
                  + " to "
                  + model.relative(result.artFolder()));
    }
    conversion.leftOut().forEach(line -> out().println("Left out " + line));
  }
}
