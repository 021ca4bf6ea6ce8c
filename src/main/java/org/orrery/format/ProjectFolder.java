package org.orrery.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.orrery.document.FileNames;
import org.orrery.schema.Settings;

/** Finds the folder that is a project, and the files in it. */
public final class ProjectFolder {
  /** The file that marks a folder as a build, which is no part of the project around it. */
  public static final String BUILD_MARK = ".orrery-build";

  private ProjectFolder() {}

  /**
   * The path with symbolic links in its folders resolved. A project identifies its files by this
   * path.
   */
  public static Path canonical(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    if (parent == null || Files.isDirectory(absolute)) {
      return absolute.toRealPath();
    }
    return canonical(parent).resolve(requireNonNull(absolute.getFileName())).normalize();
  }

  /**
   * The project folder for a path. For a folder, that is the folder itself. For a file, it is the
   * nearest folder above with a settings file, no higher than the git repository, or else the
   * file's own folder.
   */
  public static Path of(Path path) {
    if (Files.isDirectory(path)) {
      return path;
    }
    Path own = requireNonNull(path.getParent());
    for (Path folder = own; folder != null; folder = folder.getParent()) {
      if (hasSettings(folder)) {
        return folder;
      }
      if (Files.exists(folder.resolve(".git"))) {
        break;
      }
    }
    return own;
  }

  public static boolean hasSettings(Path folder) {
    if (Files.isRegularFile(folder.resolve(Settings.FILE_NAME))) {
      return true;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.anyMatch(
          each ->
              Settings.FILE_NAME.equalsIgnoreCase(String.valueOf(each.getFileName()))
                  && Files.isRegularFile(each));
    } catch (IOException | UncheckedIOException unlisted) {
      return false;
    }
  }

  /**
   * The XML files of a known format. A file that symbolic links make reachable twice is listed
   * once.
   */
  public static List<Path> files(Path folder) throws IOException {
    return files(
        folder, file -> Formats.named(file) != null && !FileNames.isScript(file), entered -> {});
  }

  /**
   * The files of a known format, scripts included, and those that would have one but for an
   * extension added by mistake.
   */
  public static List<Path> filesToCheck(Path folder) throws IOException {
    return filesToCheck(folder, "", entered -> {});
  }

  /**
   * Like {@link #filesToCheck(Path)}, and passes each folder to the consumer before listing it.
   * Files with the extra suffix are listed too, unless it is empty.
   */
  public static List<Path> filesToCheck(Path folder, String extraSuffix, Consumer<Path> entered)
      throws IOException {
    return files(
        folder,
        file -> {
          Path meant = FileNames.withoutAddedExtension(file);
          return Formats.named(file) != null
              || (!extraSuffix.isEmpty() && file.toString().endsWith(extraSuffix))
              || (meant != null && !Files.exists(meant));
        },
        entered);
  }

  private static List<Path> files(Path folder, Predicate<Path> wanted, Consumer<Path> entered)
      throws IOException {
    List<Path> found = new ArrayList<>();
    Files.walkFileTree(
        folder,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) {
            boolean skipped =
                !each.equals(folder) && (isHidden(each) || Files.exists(each.resolve(BUILD_MARK)));
            if (!skipped) {
              entered.accept(each);
            }
            return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path each, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(each) && wanted.test(each)) {
              found.add(each);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path each, IOException failure)
              throws IOException {
            if (each.equals(folder)) {
              throw failure;
            }
            return FileVisitResult.CONTINUE;
          }
        });
    Map<Path, Path> byRealPath = new TreeMap<>();
    Collections.sort(found);
    for (Path file : found) {
      Path real = file.toRealPath();
      if (real.equals(file) || !byRealPath.containsKey(real)) {
        byRealPath.put(real, file);
      }
    }
    return List.copyOf(byRealPath.values());
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }
}
