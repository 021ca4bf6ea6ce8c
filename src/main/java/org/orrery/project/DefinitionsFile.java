package org.orrery.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.document.Document;
import org.orrery.format.Formats;
import org.orrery.model.ProjectModel;
import org.orrery.model.lua.LuaDefinitions;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;

/** The file that describes the script API and a project's members to Lua editors. */
public final class DefinitionsFile {
  /** Its name in the project's folder. */
  public static final String NAME = "orrery.d.lua";

  private DefinitionsFile() {}

  public static Path pathIn(ProjectModel model) {
    return model.folder().resolve(NAME);
  }

  /**
   * Writes the file unless it is up to date. A file that Orrery did not write is never replaced.
   */
  public static void write(ProjectModel model, Path path, Consumer<String> warn)
      throws IOException {
    byte[] old = DocumentStore.onDisk(path);
    if (old != null && old.length > 0 && !isGenerated(old)) {
      throw new FileSystemException(
          path.toString(), null, "it holds something other than Orrery's definitions");
    }
    byte[] bytes = new LuaDefinitions(model).text().getBytes(UTF_8);
    if (!Arrays.equals(old, bytes)) {
      AtomicFile.write(path, bytes, warn);
    }
  }

  /** Writes the project's own file, and reports a failure as a warning. */
  public static void writeOrWarn(ProjectModel model, Consumer<String> warn) {
    try {
      write(model, pathIn(model), warn);
    } catch (IOException failure) {
      warn.accept(NAME + " was not written: " + FileFault.cause(failure) + ".");
    }
  }

  /** Updates the project's file, if it has one and a schema is among the saved documents. */
  static void refresh(ProjectModel model, List<Document> saved, Consumer<String> warn) {
    if (saved.stream().anyMatch(each -> Formats.SCHEMA.equals(Formats.of(each)))
        && Files.isRegularFile(pathIn(model))) {
      writeOrWarn(model, warn);
    }
  }

  /** Git may have changed the file's line endings. */
  private static boolean isGenerated(byte[] bytes) {
    return new String(bytes, UTF_8).replace("\r\n", "\n").startsWith(LuaDefinitions.HEADING);
  }
}
