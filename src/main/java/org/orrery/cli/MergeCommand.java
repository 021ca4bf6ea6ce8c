package org.orrery.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.MergeValidator;
import org.orrery.merge.Merge;
import org.orrery.storage.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery merge}. */
@Command(
    name = "merge",
    description =
        "Merges two sides' changes by entity and member, and writes the result to OURS, as a git merge driver does. A conflict keeps ours, puts theirs above it in a comment, and exits 1.",
    footer = {
      "",
      "Example:",
      "  orrery merge base.xml ours.xml theirs.xml --path my-game/first.save.xml"
    })
final class MergeCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "BASE", description = "The version that both started from.")
  Path base;

  @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which is overwritten.")
  Path ours;

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  Path theirs;

  @Option(
      names = "--path",
      paramLabel = "FILE",
      description =
          "The file's own path, which gives its kind and project. Without it they are guessed.")
  @Nullable Path path;

  @Override
  public Integer call() {
    List<byte[]> versions = Stream.of(base, ours, theirs).map(VersionFiles::read).toList();
    Path shown = requireNonNullElse(path, ours);
    Path file = VersionFiles.canonical(shown);
    try {
      Merge merge =
          Merge.of(
              VersionFiles.contextOf(file),
              new MergeValidator(),
              file,
              VersionFiles.formatOf(file, versions),
              versions.get(0),
              versions.get(1),
              versions.get(2));
      if (!Arrays.equals(merge.bytes(), versions.get(1))) {
        AtomicFile.write(ours, merge.bytes(), this::warn);
      }
      merge.notes().forEach(note -> err().println(shown + ": note: " + note));
      merge
          .conflicts()
          .forEach(conflict -> err().println(shown + ": conflict: " + conflict.message()));
      return merge.conflicts().isEmpty() ? 0 : CommandFailure.REFUSED;
    } catch (Merge.Unreadable broken) {
      String name =
          path == null
              ? List.of(base, ours, theirs).get(broken.side()).toString()
              : path + " (" + List.of("the base", "ours", "theirs").get(broken.side()) + ")";
      throw VersionFiles.failure(name, broken.fault(), " Nothing was merged.");
    } catch (IOException failure) {
      throw CommandFailure.unusable(ours, "written", failure);
    }
  }
}
