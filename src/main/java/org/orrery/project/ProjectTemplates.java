package org.orrery.project;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.platform.UserFolders;
import org.orrery.schema.Settings;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.FileFault;
import org.orrery.storage.NewFolders;

/** The projects that come with Orrery: the sample, and the template for a new project. */
public final class ProjectTemplates {
  /** The sample's art that a new project starts with. */
  private static final List<String> STARTER_ART =
      List.of(
          "skies/deep_field.jpg",
          "skies/ember_nebula.jpg",
          "skies/verdant_drift.jpg",
          "meshes/asteroid_a.obj",
          "meshes/asteroid_a.mtl",
          "textures/rock.jpg");

  private ProjectTemplates() {}

  /** The user's own copy of the sample, which is created on first use. */
  public static Path sample(UserFolders folders) throws IOException {
    Path copy = folders.data().resolve("sample");
    if (!Files.exists(copy.resolve(Settings.FILE_NAME))) {
      copySample(copy);
    }
    return copy;
  }

  /** Copies the sample into a folder, keeping any file that already exists. */
  public static void copySample(Path folder) throws IOException {
    writeAll(read("sample", name -> true), folder);
  }

  /**
   * Creates a project in a folder that holds no project yet, and returns the folder. The folder may
   * already hold art.
   */
  public static Path newProject(String parent, String name) {
    return create(
        parent,
        name,
        folder -> {
          Map<String, byte[]> files = read("sample", STARTER_ART::contains);
          files.putAll(read("starter", each -> true));
          return files;
        });
  }

  /** Like {@link #newProject}, with only the settings and an empty template. */
  public static Path newEmptyProject(String parent, String name) {
    return create(parent, name, folder -> read("empty", each -> true));
  }

  /** Creates a mod of the game that is installed in a folder, and returns the mod's folder. */
  public static Path newMod(String parent, String name, String installed) {
    if (installed.isBlank()) {
      throw new Refusal("Choose the folder of the installed game.");
    }
    return create(
        parent,
        name,
        folder -> {
          if (!Files.exists(typedPath(installed))) {
            throw new Refusal(installed + " does not exist.");
          }
          return ModTemplate.files(
              ProjectFolder.canonical(folder), typedPath(installed).toRealPath());
        });
  }

  /** Gives the files of a new project, keyed by their paths in its folder. */
  private interface Contents {
    Map<String, byte[]> of(Path folder) throws IOException;
  }

  private static Path typedPath(String text) {
    return Path.of(
        text.strip()
            .replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(UserFolders.home().toString())));
  }

  private static Path create(String parent, String name, Contents contents) {
    if (name.isBlank() || parent.isBlank()) {
      throw new Refusal("A project needs a name and a folder to be in.");
    }
    try {
      Path folder = typedPath(parent).resolve(name.strip());
      refuseIfProject(folder);
      writeAll(contents.of(folder), folder);
      return folder;
    } catch (InvalidPathException invalid) {
      throw new Refusal("That cannot be a folder's name: " + invalid.getReason() + ".");
    } catch (IOException failure) {
      throw new Refusal(
          name + " cannot be made in " + parent + ": " + FileFault.cause(failure) + ".");
    }
  }

  private static void refuseIfProject(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      for (Path file : ProjectFolder.files(folder)) {
        if (requireNonNull(Formats.named(file)).dialect() == null) {
          throw new FileSystemException(folder.toString(), null, "it already holds a project");
        }
      }
    }
  }

  /** Reads the wanted files of a bundled project, keyed by their relative paths. */
  private static Map<String, byte[]> read(String resource, Predicate<String> wanted)
      throws IOException {
    URL settings =
        ProjectTemplates.class.getResource("/org/orrery/" + resource + "/" + Settings.FILE_NAME);
    URI uri = URI.create(requireNonNull(settings).toString());
    if (!uri.getScheme().equals("jar")) {
      return readFrom(requireNonNull(Path.of(uri).getParent()), wanted);
    }
    try (FileSystem jar = FileSystems.newFileSystem(uri, Map.of())) {
      return readFrom(jar.getPath("/org/orrery", resource), wanted);
    }
  }

  /**
   * The settings file comes last, so that an interrupted copy is not mistaken for a complete
   * project.
   */
  private static Map<String, byte[]> readFrom(Path source, Predicate<String> wanted)
      throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(source)) {
      files =
          all.filter(Files::isRegularFile)
              .sorted(Comparator.comparing(each -> each.endsWith(Settings.FILE_NAME)))
              .toList();
    }
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Path file : files) {
      String name = source.relativize(file).toString().replace(File.separatorChar, '/');
      if (wanted.test(name)) {
        contents.put(name, Files.readAllBytes(file));
      }
    }
    return contents;
  }

  /** Writes all of the files that do not exist yet or, on a failure, none of them. */
  private static void writeAll(Map<String, byte[]> files, Path folder) throws IOException {
    NewFolders folders = new NewFolders();
    List<Path> written = new ArrayList<>();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path path = folder.resolve(file.getKey());
        if (!Files.exists(path)) {
          folders.create(requireNonNull(path.getParent()));
          AtomicFile.write(path, file.getValue());
          written.add(path);
        }
      }
    } catch (IOException failure) {
      written.forEach(path -> path.toFile().delete());
      folders.deleteEmpty();
      throw failure;
    }
  }
}
