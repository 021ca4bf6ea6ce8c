package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Updates the {@link GroupTree}s, and what depends on them, for one batch of changes. */
final class GroupIndexer {
  private final Set<EntityFile> staleTrees = new LinkedHashSet<>();
  private @Nullable Groups touched;

  /**
   * Records that an entity was added or removed if {@code placed} is true, or otherwise that it was
   * read again.
   */
  void entityChanged(Entity entity, boolean placed) {
    EntityFile file = entity.file();
    boolean inGroup = file.has(Format.Trait.PARTS);
    if (inGroup && (placed || (entity.isPart() && !file.tree.isUpToDate(entity)))) {
      staleTrees.add(file);
    }
    if (inGroup) {
      touched = file.model().groups();
    }
  }

  /**
   * Rebuilds each changed tree. A part whose parent changed is reported as moved, with all its
   * descendants.
   */
  void rebuildTrees(ModelChange change) {
    for (EntityFile file : staleTrees) {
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

  /**
   * After any change to a group, marks every entity that names a group for rechecking, because
   * groups may include each other.
   */
  void finish(ModelChange change) {
    if (touched != null) {
      touched.clearCaches();
      change.groups = true;
      change.related.addAll(touched.users);
    }
  }
}
