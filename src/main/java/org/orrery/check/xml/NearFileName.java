package org.orrery.check.xml;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.FixProvider;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.document.FileNames;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;

/**
 * Reports a file that is read as the wrong format because its name has nearly, but not exactly, the
 * right suffix.
 */
public final class NearFileName {
  private static final Pattern LIBRARY =
      Pattern.compile("(?i)(?:(.+)[._ -])?entit(?:y|ys|ies)\\.xml");

  private NearFileName() {}

  /** The problems of a file's name. */
  static List<Problem> in(EntityFile file) {
    List<Problem> extension = addedExtension(file.model(), file.document());
    return extension.isEmpty() ? otherKind(file) : extension;
  }

  /** Reports a file whose content looks like a different format than its name gives it. */
  private static List<Problem> otherKind(EntityFile file) {
    Document document = file.document();
    Format intended = file.format().intendedFormat(document);
    if (intended == null) {
      return List.of();
    }
    String message =
        "This looks like "
            + Phrases.withArticle(intended.noun())
            + ", but its name does not end in "
            + intended.suffix()
            + ", so it is read as "
            + (file.has(Format.Trait.ELEMENTS)
                ? "plain XML"
                : Phrases.withArticle(file.format().noun()))
            + ". If it is a backup, end its name in .bak.";
    String stem =
        document.fileName().replaceAll("(?i)\\.(entit(y|ys|ies)|schema|xml)(?!\\p{L})", "");
    Path renamed = document.folder().resolve(stem + intended.suffix());
    return misnamed(Code.MISNAMED_FILE, message, file.model(), document, renamed);
  }

  /** Reports a file to whose name a text editor has added an extension. */
  private static List<Problem> addedExtension(ProjectModel model, Document document) {
    Path intended = FileNames.withoutAddedExtension(document.path());
    if (intended == null || model.file(intended) != null) {
      return List.of();
    }
    String name = document.fileName();
    String message =
        "The name has an extra "
            + name.substring(name.lastIndexOf('.'))
            + " at its end, so the game does not read the file as "
            + intended.getFileName()
            + ". If it is a backup, end its name in .bak.";
    return misnamed(Code.NEAR_MISS, message, model, document, intended);
  }

  private static List<Problem> misnamed(
      Code code, String message, ProjectModel model, Document document, Path intended) {
    FixProvider renaming =
        () ->
            model.file(document) == null
                ? null
                : new FixList().offer(() -> List.of(rename(document, intended)));
    return List.of(new Problem(code, message, document, null, null, null, renaming));
  }

  /**
   * For an instance of an unknown type, returns the library path that its file was probably meant
   * to have, or null.
   */
  public static @Nullable Path intendedLibrary(Entity instance) {
    Entity parent = instance.parent();
    if (!instance.isInstance()
        || instance.file().has(Format.Trait.IDS)
        || parent == null
        || parent.role() != Role.ROOT) {
      return null;
    }
    Matcher name = LIBRARY.matcher(instance.document().fileName());
    return name.matches()
        ? instance
            .document()
            .folder()
            .resolve((name.group(1) == null ? "game" : name.group(1)) + ".entity.xml")
        : null;
  }

  public static Fix rename(Document document, Path intended) {
    return Fix.choice(
        "Rename the file " + intended.getFileName(),
        transaction -> {
          if (Files.exists(intended)) {
            throw new Refusal(intended.getFileName() + " already exists.");
          }
          if (!document.hasTree()) {
            document.refuseIfBroken();
          }
          transaction.create(intended, document.encoding(), document.text());
          transaction.delete(document);
        });
  }
}
