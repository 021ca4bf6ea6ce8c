package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Format;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.FileFault;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery git-setup}. */
@Command(
    name = "git-setup",
    description =
        "Makes git merge a repository's entity files with 'orrery merge'.%nRun it once in each clone, and commit .gitattributes.",
    footer = {"", "Example:", "  orrery git-setup my-game"})
final class GitSetupCommand extends BaseCommand {
  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "A folder in a git repository; this one unless given.")
  Path folder = Path.of(".");

  @Option(names = "--all-xml", description = "Merges every other .xml file in this way too.")
  boolean allXml;

  @Override
  public Integer call() throws InterruptedException {
    if (!Files.isDirectory(folder)) {
      throw new CommandFailure(CommandFailure.USAGE, folder + ": is not a folder");
    }
    Path attributes = folder.resolve(".gitattributes");
    // Git passes the command to a shell, and quotes the values of the placeholders itself.
    String program =
        "'"
            + System.getProperty("orrery.command", "orrery")
                .replace('\\', '/')
                .replace("%", "%%")
                .replace("'", "'\\''")
            + "'";
    try {
      // Fails outside a repository, before anything is written.
      git("--list");
      boolean existed = Files.exists(attributes);
      byte[] old = existed ? Files.readAllBytes(attributes) : new byte[0];
      String text = new String(old, StandardCharsets.ISO_8859_1);
      String newline = text.contains("\r\n") ? "\r\n" : "\n";
      List<Path> files = ProjectFolder.files(folder);
      String added =
          Formats.all().stream()
              .filter(format -> !format.has(Format.Trait.SCRIPT))
              .filter(format -> allXml || !format.has(Format.Trait.ELEMENTS))
              .flatMap(format -> spellings(format, files))
              .map(suffix -> (suffix.startsWith(".") ? "*" : "") + suffix + " merge=orrery")
              .filter(line -> text.lines().noneMatch(line::equals))
              .map(line -> line + newline)
              .collect(Collectors.joining());
      if (!added.isEmpty()) {
        AtomicFile.write(
            attributes,
            (text + (text.isEmpty() || text.endsWith("\n") ? "" : newline) + added)
                .getBytes(StandardCharsets.ISO_8859_1),
            this::warn);
      }
      try {
        git("merge.orrery.name", "Orrery's merge by entity");
        git("merge.orrery.driver", program + " merge --path=%P -- %O %A %B");
      } catch (CommandFailure refused) {
        if (!existed) {
          Files.deleteIfExists(attributes);
        } else if (!added.isEmpty()) {
          AtomicFile.write(attributes, old);
        }
        throw refused;
      }
      out()
          .println(
              "Git now merges entity files with Orrery."
                  + (added.isEmpty() ? "" : " Commit " + attributes.normalize() + "."));
      return 0;
    } catch (IOException failure) {
      throw CommandFailure.unusable(attributes, "written", failure);
    }
  }

  /**
   * Returns each spelling of a format's suffix that the files use, because Git's patterns are
   * case-sensitive and Orrery's suffixes are not.
   */
  private static Stream<String> spellings(Format format, List<Path> files) {
    return Stream.concat(
            Stream.of(format.suffix()),
            files.stream()
                .filter(file -> format.equals(Formats.named(file)))
                .map(Path::toString)
                .map(name -> name.substring(name.length() - format.suffix().length())))
        .distinct();
  }

  private void git(String... arguments) throws InterruptedException {
    List<String> command = new ArrayList<>(List.of("git", "config", "--local"));
    command.addAll(List.of(arguments));
    try {
      Process git =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      String said = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
      if (git.waitFor() != 0) {
        throw new CommandFailure(CommandFailure.REFUSED, folder + ": git refused: " + said);
      }
    } catch (IOException failure) {
      throw new CommandFailure(
          CommandFailure.REFUSED, "git cannot be run: " + FileFault.cause(failure));
    }
  }
}
