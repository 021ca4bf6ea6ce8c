package org.orrery.edit.refactor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.FileOperation;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.model.lua.ScriptUse;
import org.orrery.profile.LayerStack;
import org.orrery.profile.SourceFile;

/**
 * A preview of a refactoring, found by applying it and undoing it.
 *
 * @param operations the files that would be moved, copied or deleted
 * @param losses the values that would be lost, and the uses that would not be updated
 * @param scriptUses the lines of scripts that use what would change, which are left as they are
 */
public record RefactoringPlan(
    Refactoring refactoring,
    List<FileChange> files,
    List<FileOperation> operations,
    List<String> losses,
    List<ScriptUse> scriptUses) {
  /** Previews a refactoring. Throws its refusal if it cannot be done. */
  public static RefactoringPlan of(Refactoring refactoring, ProjectModel model, History history) {
    Set<String> losses = new LinkedHashSet<>();
    Map<Document, String> after = new TreeMap<>(Comparator.comparing(Document::path));
    Runnable restoreIds = model.rememberIds();
    List<FileOperation> operations =
        history.dryRun(
            transaction -> {
              refactoring.apply(transaction, losses::add);
              transaction.complete();
              transaction
                  .touched()
                  .forEach(
                      document ->
                          after.put(
                              document,
                              model.file(document) == null
                                      && transaction.documentAt(document.path()) != document
                                  ? ""
                                  : document.text()));
              return transaction.fileOperations();
            });
    restoreIds.run();
    List<ScriptUse> scriptUses = after.isEmpty() ? List.of() : refactoring.scriptUses();
    List<FileChange> files = new ArrayList<>();
    Map<Path, EntityFile> sources = new HashMap<>();
    for (FileOperation operation : operations) {
      EntityFile source = model.file(operation.from());
      if (source != null) {
        sources.put(operation.to(), source);
        if (operation.kind() != FileOperation.Kind.COPY) {
          after.remove(source.document());
        }
      }
    }
    after.forEach(
        (document, text) -> {
          EntityFile source = sources.get(document.path());
          if (source != null) {
            String old = source.document().text();
            if (!old.equals(text)) {
              files.add(FileChange.between(document.path(), "", old, text));
            }
          } else if (model.file(document) == null) {
            files.add(ofNewFile(model, document, text));
          } else if (!document.text().equals(text)) {
            files.add(FileChange.between(document.path(), "", document.text(), text));
          }
        });
    for (EntityFile file : model.files()) {
      boolean mayUse =
          Stream.of(
                  Format.Trait.DESCRIPTORS,
                  Format.Trait.INSTANCES,
                  Format.Trait.PARTS,
                  Format.Trait.SCHEMA)
              .anyMatch(file::has);
      if (mayUse
          && sources.get(file.document().path()) != file
          && file.document().fault() != null
          && refactoring.reachesOtherFiles()) {
        losses.add(
            model.relative(file.document().path()) + " does not parse, so no use in it is mended.");
      }
    }
    if (refactoring.reachesOtherFiles()) {
      UnreachedDifferences.report(model, files, losses::add);
    }
    return new RefactoringPlan(refactoring, files, operations, List.copyOf(losses), scriptUses);
  }

  /**
   * A file that replaces a lower layer's is compared with that one, so that its few changes stand
   * out.
   */
  private static FileChange ofNewFile(ProjectModel model, Document document, String text) {
    PrefabIndex index = model.prefabIndex();
    LayerStack stack = index == null ? null : index.prefabs().stack();
    SourceFile own = stack == null ? null : stack.game().sourceOf(document);
    if (stack != null && own != null && stack.game().profile().layers().replacesFiles()) {
      Path found = stack.find(own.path());
      EntityFile lower = found == null ? null : model.file(found);
      if (lower != null && lower.document().isReadOnly()) {
        return FileChange.between(
            document.path(),
            stack.layers().get(stack.layerOf(own.path())).name(),
            lower.document().text(),
            text);
      }
    }
    return FileChange.between(document.path(), "", "", text);
  }

  /**
   * Applies a refactoring at once if it loses nothing, concerns no script and changes only the
   * given file, and returns whether it did. This is faster than a preview, because it compares no
   * text.
   */
  public static boolean applyIfContained(
      Refactoring refactoring, EntityFile file, History history) {
    if (!refactoring.scriptUses().isEmpty()) {
      return false;
    }
    Runnable restoreIds = file.model().rememberIds();
    Refusal needsPreview = new Refusal("It needs a preview.");
    try {
      history.run(
          refactoring.name(),
          transaction -> {
            List<String> losses = new ArrayList<>();
            refactoring.apply(transaction, losses::add);
            transaction.complete();
            if (!losses.isEmpty() || !Set.of(file.document()).containsAll(transaction.touched())) {
              throw needsPreview;
            }
          });
      return true;
    } catch (Refusal refusal) {
      if (!refusal.equals(needsPreview)) {
        throw refusal;
      }
      restoreIds.run();
      return false;
    }
  }

  public boolean changesNothing() {
    return files.isEmpty() && operations.isEmpty();
  }

  /** The files that would move, each with its destination. */
  public Map<Path, Path> moves() {
    Map<Path, Path> moves = new LinkedHashMap<>();
    operations.stream()
        .filter(each -> each.kind() == FileOperation.Kind.MOVE)
        .forEach(each -> moves.put(each.from(), each.to()));
    return moves;
  }

  public int lines() {
    return files.stream().mapToInt(FileChange::count).sum();
  }

  /** Such as "12 lines in 3 files". */
  public String summary() {
    String moved =
        operations.isEmpty()
            ? ""
            : Phrases.count(operations.size(), "file", "files")
                + switch (operations.get(0).kind()) {
                  case MOVE -> " moved";
                  case COPY -> " copied";
                  case DELETE -> " deleted";
                };
    if (files.isEmpty()) {
      return operations.isEmpty() ? "no change" : moved;
    }
    return Phrases.count(lines(), "line", "lines")
        + " in "
        + Phrases.count(files.size(), "file", "files")
        + (operations.isEmpty() ? "" : ", and " + moved);
  }
}
