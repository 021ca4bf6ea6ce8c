package org.orrery.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.merge.MergeContext;
import org.orrery.model.Format;
import org.orrery.storage.DocumentStore;
import org.orrery.xml.XmlException;

/**
 * Reads the files that {@code diff} and {@code merge} are given, which may be copies with any name
 * and location.
 */
final class VersionFiles {
  private VersionFiles() {}

  static byte[] read(Path path) {
    try {
      if (Files.isDirectory(path)) {
        throw new CommandFailure(
            CommandFailure.USAGE, path + ": is a folder, but a file is needed");
      }
      byte[] bytes = DocumentStore.readIfItFits(path);
      if (bytes == null) {
        throw new CommandFailure(
            CommandFailure.REFUSED,
            path + ": the file is over the limit of 512 MB, or would not fit in memory");
      }
      return bytes;
    } catch (IOException failure) {
      throw CommandFailure.unusable(path, "read", failure);
    }
  }

  static Path canonical(Path path) {
    try {
      return ProjectFolder.canonical(path);
    } catch (IOException failure) {
      throw CommandFailure.unusable(path, "read", failure);
    }
  }

  /**
   * Determines a file's format from its name or, failing that, from the content of its versions.
   */
  static Format formatOf(Path path, List<byte[]> versions) {
    Format named = Formats.named(path);
    if (named != null && !named.has(Format.Trait.ELEMENTS)) {
      return named;
    }
    List<Format> guesses =
        versions.stream().map(bytes -> Formats.guess(Document.of(path, bytes))).toList();
    return Stream.of(Formats.SAVE, Formats.LIBRARY)
        .filter(guesses::contains)
        .findFirst()
        .orElseGet(
            () ->
                guesses.stream()
                    .min(Comparator.comparing(each -> each.has(Format.Trait.ELEMENTS)))
                    .orElseThrow());
  }

  /**
   * Loads the project files that a merge needs. An unreadable library is skipped, because it may be
   * in the middle of a merge itself.
   */
  static MergeContext contextOf(Path file) {
    Path folder = ProjectFolder.of(file);
    Map<Path, byte[]> files = new HashMap<>();
    try {
      for (Path each : Files.isDirectory(folder) ? ProjectFolder.files(folder) : List.<Path>of()) {
        if (MergeContext.isNeeded(requireNonNull(Formats.named(each))) && Files.isReadable(each)) {
          Optional.ofNullable(DocumentStore.readIfItFits(each))
              .ifPresent(bytes -> files.put(each, bytes));
        }
      }
    } catch (IOException failure) {
      throw CommandFailure.unusable(folder, "read", failure);
    }
    return new MergeContext(folder, files, Formats::of);
  }

  static CommandFailure failure(String name, XmlException fault, String after) {
    return new CommandFailure(
        CommandFailure.REFUSED,
        name
            + ":"
            + fault.position().line()
            + ":"
            + fault.position().column()
            + ": "
            + fault.reason()
            + after);
  }
}
