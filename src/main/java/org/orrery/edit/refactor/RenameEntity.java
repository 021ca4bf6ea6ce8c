package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Phrases;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.Reference;
import org.orrery.model.References;

/**
 * Renames an instance or relabels a descriptor. Constant references, which libraries hold, follow
 * too.
 */
public record RenameEntity(Entity entity, String to) implements Refactoring {
  @Override
  public String name() {
    return "Rename " + entity.quoted() + " to " + Phrases.quote(to);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    if (!entity.isMovable()) {
      throw new Refusal(
          entity.quoted() + " is not an entity or a descriptor, so it cannot be renamed here.");
    }
    String from = entity.name();
    Map<Reference, Entity> targets = new LinkedHashMap<>();
    for (Entity holder :
        Stream.of(from, to)
            .flatMap(word -> entity.file().mentioning(word).stream())
            .distinct()
            .sorted(Entity.DOCUMENT_ORDER)
            .toList()) {
      for (Reference reference : References.from(holder)) {
        Optional.ofNullable(reference.resolve().target())
            .ifPresent(target -> targets.put(reference, target));
      }
    }
    TreeEdits.rename(transaction, entity, to);
    targets.forEach(
        (reference, target) -> {
          if (isAstray(reference, target)
              && !Members.isMutable(reference.holder(), reference.path())) {
            mendConstant(transaction, reference, from);
          }
        });
    targets.forEach(
        (reference, target) -> {
          if (isAstray(reference, target)) {
            loss.accept(
                new Uses.Holder(reference.holder(), reference.path()).subject()
                    + " would no longer lead to "
                    + target.quoted()
                    + " alone.");
          }
        });
  }

  private static boolean isAstray(Reference reference, Entity target) {
    String text =
        requireNonNull(Members.find(reference.holder(), reference.path()))
            .values()
            .get(reference.index());
    return References.resolve(reference.holder(), text).target() != target;
  }

  /** The descriptor's text is changed only if no entity anywhere still finds something by it. */
  private void mendConstant(Transaction transaction, Reference reference, String from) {
    Entity writer = requireNonNull(Members.find(reference.holder(), reference.path())).writer();
    boolean stillServes =
        entity.file().model().files().stream()
            .flatMap(file -> file.mentioning(from).stream())
            .flatMap(holder -> References.from(holder).stream())
            .anyMatch(
                other ->
                    other.path().equals(reference.path())
                        && other.text().equals(reference.text())
                        && requireNonNull(Members.find(other.holder(), other.path())).writer()
                            == writer
                        && other.resolve().target() != null);
    if (writer != null && !stillServes) {
      List<String> names =
          NamePath.parse(reference.text()).names().stream()
              .map(name -> name.equals(from) ? entity.name() : name)
              .toList();
      MemberEdits.setAt(
          transaction, writer, reference.path(), reference.index(), new NamePath(names).toString());
    }
  }
}
