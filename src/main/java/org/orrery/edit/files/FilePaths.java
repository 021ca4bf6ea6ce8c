package org.orrery.edit.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.document.Refusal;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;

/** Reads and suggests the paths for moving, renaming and duplicating a file or a folder. */
public final class FilePaths {
  private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cntrl}<>\"|?*]");

  private FilePaths() {}

  /** Whether a path is a folder on disk, or holds a document that is not saved yet. */
  public static boolean isFolder(ProjectModel model, Path path) {
    return model.file(path) == null
        && (Files.isDirectory(path)
            || model.files().stream().anyMatch(file -> file.document().path().startsWith(path)));
  }

  /** The path that the user typed, from a base folder. If that is a folder, a file goes into it. */
  public static Path destination(ProjectModel model, Path from, Path base, String typed) {
    String text = typed.strip();
    Path to =
        text.isEmpty() || FORBIDDEN.matcher(text).find() ? null : Settings.resolve(base, text);
    if (to == null) {
      throw new Refusal(Phrases.quote(text) + " cannot be a file's path.");
    }
    return !isFolder(model, from) && (text.endsWith("/") || isFolder(model, to))
        ? to.resolve(from.getFileName())
        : to;
  }

  /** The path in the same folder for a typed name, which may leave out the file's ending. */
  public static Path renamed(ProjectModel model, Path from, String typed) {
    String name = typed.strip();
    if (name.isEmpty() || name.contains("/") || name.contains("\\")) {
      throw new Refusal("Type a name without a folder.");
    }
    String ending = endingOf(model, from);
    boolean complete = name.toLowerCase(Locale.ROOT).endsWith(ending.toLowerCase(Locale.ROOT));
    Path to =
        FORBIDDEN.matcher(name).find()
            ? null
            : Settings.resolve(
                Objects.requireNonNull(from.getParent()), complete ? name : name + ending);
    if (to == null) {
      throw new Refusal(Phrases.quote(name) + " cannot be a file's name.");
    }
    return to;
  }

  /** A name without the ending that tells its kind. */
  public static String stemOf(ProjectModel model, Path path) {
    String name = String.valueOf(path.getFileName());
    return name.substring(0, name.length() - endingOf(model, path).length());
  }

  /** A free path beside a file or folder. A sky's face keeps its suffix at the end. */
  public static Path forCopy(ProjectModel model, Path path) {
    String stem = stemOf(model, path);
    boolean face = AssetKind.IMAGE.matches(path) && CompanionFiles.isFaceOfSky(path);
    for (int number = 1; ; number++) {
      String copy = number == 1 ? "copy" : "copy" + number;
      Path free =
          path.resolveSibling(
              (face ? copy + "_" + stem : stem + "_" + copy) + endingOf(model, path));
      if (!Files.exists(free) && model.file(free) == null && !isFolder(model, free)) {
        return free;
      }
    }
  }

  /** The end of a name that tells its kind, such as {@code .entity.xml}. A folder has none. */
  static String endingOf(ProjectModel model, Path path) {
    String name = String.valueOf(path.getFileName());
    EntityFile file = model.file(path);
    if (file != null && !file.isKindGuessed() && name.length() > file.shortName().length()) {
      return name.substring(file.shortName().length());
    }
    int dot = name.lastIndexOf('.');
    return dot <= 0 || isFolder(model, path) ? "" : name.substring(dot);
  }
}
