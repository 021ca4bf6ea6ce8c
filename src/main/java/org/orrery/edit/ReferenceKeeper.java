package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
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
    List<Reference> others = new ArrayList<>();
    Map<Entity, Map<MemberPath, Member>> members = new HashMap<>();
    targets.forEach(
        (reference, target) -> {
          if (!isBroken(reference, target)
              || !rewrite(
                  transaction,
                  reference,
                  target,
                  members.computeIfAbsent(reference.holder(), References::membersByPath))) {
            others.add(reference);
          }
        });
    transaction.flush();
    // A repair here may rename a target, and so break a later reference that was sound.
    for (Reference reference : others) {
      Entity target = requireNonNull(targets.get(reference));
      if (isBroken(reference, target)) {
        repair.accept(reference, target);
      }
    }
  }

  /**
   * Rewrites a reference in its holder's own XML, if some text leads to the target. That is the
   * usual repair, and no other reference depends on it, so the model is updated once for all of
   * them.
   */
  private static boolean rewrite(
      Transaction transaction,
      Reference reference,
      Entity target,
      Map<MemberPath, Member> members) {
    Entity holder = reference.holder();
    Member member = members.get(reference.path());
    Field own = member == null ? null : member.fieldOf(holder, reference.index());
    String text = References.textFor(holder, target);
    if (member == null || own == null || text == null) {
      return false;
    }
    new MemberWriter(transaction, holder.document()).put(holder, own, member.def(), text);
    return true;
  }

  private static boolean isBroken(Reference reference, Entity target) {
    return reference.holder().isLive() && target.isLive() && reference.resolve().target() != target;
  }
}
