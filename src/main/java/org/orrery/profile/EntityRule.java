package org.orrery.profile;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;

/**
 * Says which elements of which files are entities, and what each is called.
 *
 * @param elements paths from the top of a file
 * @param root the tag that the root of such a file must have, or an empty string for any
 * @param kind the group within which a name must be unique, or an empty string for the element's
 *     tag
 * @param name the places of the name, if it is written as a value
 * @param scope the number of folders from the file up to the folder within which the name is known,
 *     or 0 if it is known everywhere
 * @param abstractNames the names of the entities that exist only to be inherited from
 * @param abstractIf the place of a value that makes an entity abstract if it is true
 */
public record EntityRule(
    Glob files,
    Glob elements,
    String root,
    String kind,
    Naming naming,
    List<ValuePath> name,
    int scope,
    Glob abstractNames,
    List<ValuePath> abstractIf) {

  /** Where an entity's name comes from. */
  public enum Naming {
    /** A value in its XML. */
    VALUE,

    /** Its file's path, without the fixed folder of the pattern and without the extension. */
    PATH,

    /** Its file's folder, after which the file must be named. */
    FOLDER
  }

  /** Whether a file may hold such entities. The path is the file's path in its layer. */
  public boolean matchesFile(String path, Path file) {
    return files.matches(path)
        && (naming != Naming.FOLDER
            || (folderName(file) + ".xml").equals(String.valueOf(file.getFileName())));
  }

  /** The name that a file gives its entity, or an empty string if names are values. */
  public String nameOfFile(String path, Path file) {
    return switch (naming) {
      case VALUE -> "";
      case FOLDER -> folderName(file);
      case PATH -> path.substring(files.fixedFolder().length()).replaceFirst("\\.[^./]*$", "");
    };
  }

  private static String folderName(Path file) {
    return String.valueOf(requireNonNull(file.getParent()).getFileName());
  }

  /** The path that an entity's file has under another name. */
  public String renamedFile(String path, String newName) {
    return naming == Naming.PATH
        ? files.fixedFolder() + newName + ".xml"
        : above(path, 2) + newName + "/" + newName + ".xml";
  }

  /** The folder within which the entities of a file are known by name, with its final slash. */
  public String scopeOf(String path) {
    return scope == 0 ? "" : above(path, scope);
  }

  /** The folder that is some levels above a path, with its final slash. */
  public static String above(String path, int levels) {
    int end = path.length();
    for (int i = 0; i < levels && end >= 0; i++) {
      end = path.lastIndexOf('/', end - 1);
    }
    return path.substring(0, end + 1);
  }
}
