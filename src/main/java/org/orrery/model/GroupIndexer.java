package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the trees of groups, and what depends on them, in step for one batch of changes. */
final class GroupIndexer {
  private final Set<EntityFile> rejoined = new LinkedHashSet<>();
  private @Nullable Groups touched;

  /** Hears of an entity that came or went, or else was read again. */
  void note(Entity entity, boolean placed) {
    EntityFile file = entity.file();
    boolean inGroup = file.has(Format.Trait.PARTS);
    if (inGroup && (placed || (entity.isPart() && !file.tree.agreesWith(entity)))) {
      rejoined.add(file);
    }
    if (inGroup) {
      touched = file.model().groups();
    }
  }

  /**
   * Works each changed tree out afresh. A part with another parent counts as moved, with all below
   * it.
   */
  void rejoin(ModelChange change) {
    for (EntityFile file : rejoined) {
      GroupTree old = file.tree;
      file.tree = new GroupTree(file);
      for (Entity part : file.tree.parts()) {
        part.parent = requireNonNullElse(file.tree.parentOf(part), file.root());
      }
      Set<Entity> moved = new HashSet<>();
      file.root()
          .walk(
              each -> {
                Entity parent = each.parent;
                if (parent != null
                    && (moved.contains(parent)
                        || old.parentOf(each) != file.tree.parentOf(each)
                        || change.placed.contains(each))) {
                  moved.add(each);
                  change.parents.add(parent);
                  change.parents.add(requireNonNullElse(old.parentOf(each), file.root()));
                }
                change.related.add(each);
              });
      change.placed.addAll(moved);
      change.altered.addAll(moved);
      change.parents.add(file.root());
    }
  }

  /** Any part may name a group, so after any change those that do are looked at again. */
  void finish(ModelChange change) {
    if (touched != null) {
      touched.forget();
      change.groups = true;
      change.related.addAll(touched.users);
    }
  }
}
