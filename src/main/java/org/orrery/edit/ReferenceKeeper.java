package org.orrery.edit;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.Reference;
import org.orrery.model.References;

/** Remembers where references point before an edit, and points them there again after it. */
public final class ReferenceKeeper {
  private final Map<Reference, Entity> targets = new LinkedHashMap<>();

  ReferenceKeeper(Collection<Entity> holders) {
    for (Entity holder : holders) {
      for (Reference reference : References.from(holder)) {
        Entity target = reference.resolve().target();
        if (target != null) {
          keep(reference, target);
        }
      }
    }
  }

  /** A keeper for the references into and out of some subtrees. */
  public static ReferenceKeeper ofSubtrees(Collection<Entity> roots) {
    List<Entity> inside = roots.stream().flatMap(root -> root.subtree().stream()).toList();
    Set<Entity> holders = References.mentioning(inside);
    holders.addAll(inside);
    return new ReferenceKeeper(holders);
  }

  /**
   * Remembers a reference's target. A constant reference is skipped, because its text is in a
   * descriptor that other entities share.
   */
  void keep(Reference reference, Entity target) {
    if (Members.isMutable(reference.holder(), reference.path())) {
      targets.put(reference, target);
    }
  }

  /**
   * Rewrites each reference that no longer resolves to its target, giving the target a free name if
   * it needs one.
   */
  public void restore(Transaction transaction) {
    forEachBroken(
        transaction, (reference, target) -> ReferenceEdits.point(transaction, reference, target));
  }

  /** Like {@link #restore}, but never renames a target that has a name. */
  void restoreKeepingNames(Transaction transaction) {
    forEachBroken(
        transaction,
        (reference, target) -> {
          Entity holder = reference.holder();
          if (target.name().isEmpty()
              || holder.file().has(Format.Trait.IDS)
              || References.textFor(holder, target) != null) {
            ReferenceEdits.point(transaction, reference, target);
          } else if (!reference.resolve().candidates().contains(target)) {
            String name = new NamePath(List.of(target.name())).toString();
            ReferenceEdits.write(transaction, holder, reference.path(), reference.index(), name);
          }
        });
  }

  private void forEachBroken(Transaction transaction, BiConsumer<Reference, Entity> repair) {
    transaction.flush();
    // Most repairs change only a reference's text, on which no other reference depends.
    transaction.flushOnceAfter(
        () ->
            targets.forEach(
                (reference, target) -> {
                  if (isBroken(reference, target)
                      && References.textFor(reference.holder(), target) != null) {
                    repair.accept(reference, target);
                  }
                }));
    targets.forEach(
        (reference, target) -> {
          if (isBroken(reference, target)) {
            repair.accept(reference, target);
          }
        });
  }

  private static boolean isBroken(Reference reference, Entity target) {
    return reference.holder().isLive() && target.isLive() && reference.resolve().target() != target;
  }
}
