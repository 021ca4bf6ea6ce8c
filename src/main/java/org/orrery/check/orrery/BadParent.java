package org.orrery.check.orrery;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.GroupEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.GroupTree;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.Schema;

/**
 * Reports a group with no root or several roots, and a part whose parent is missing or that is its
 * own ancestor.
 */
public final class BadParent implements Rule {
  private static final int MAX_NAMES_LISTED = 8;

  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    EntityFile group = entity.file();
    GroupTree tree = group.tree();
    if (entity.role() == Role.ROOT
        && group.holdsEntities()
        && group.has(Format.Trait.PARTS)
        && tree.roots().isEmpty()) {
      context
          .report(
              Code.NO_ROOT,
              null,
              entity.element(),
              (group.size() == 0 ? "The group has no parts" : "Every part names a parent")
                  + ", so the game finds no root to start from.")
          .offer(() -> roots(group));
    }
    if (!entity.isPart()) {
      return;
    }
    String parent = entity.attribute(MemberPath.PARENT);
    GroupTree.Link link = tree.link(entity);
    if (link == GroupTree.Link.ROOT && tree.roots().get(0) != entity) {
      context
          .report(
              Code.MULTIPLE_ROOTS,
              MemberPath.PARENT,
              entity.quoted()
                  + " has no parent, but "
                  + tree.roots().get(0).quoted()
                  + " is the root already, and the game can load only one.")
          .offer(() -> reparentFixes(entity));
    } else if (link == GroupTree.Link.ORPHAN) {
      context
          .report(
              Code.UNKNOWN_PARENT,
              MemberPath.PARENT,
              "No part of this group is called "
                  + Phrases.quote(parent)
                  + ", so the game has nothing to attach "
                  + entity.quoted()
                  + " to.")
          .suggest(() -> near(entity, parent))
          .offer(() -> reparentFixes(entity));
    } else if (link == GroupTree.Link.LOOP) {
      context
          .report(
              Code.PARENT_CYCLE,
              MemberPath.PARENT,
              entity.quoted()
                  + " is its own ancestor ("
                  + loop(entity)
                  + "), so the game can never place it.")
          .offer(() -> reparentFixes(entity));
    }
  }

  private static String loop(Entity first) {
    List<String> names = new ArrayList<>(List.of(first.name()));
    for (Entity at = first.file().tree().named(first.attribute(MemberPath.PARENT));
        at != null && at != first;
        at = at.parent()) {
      names.add(at.name());
    }
    return Phrases.loop(names, MAX_NAMES_LISTED);
  }

  private static List<Fix> reparentFixes(Entity part) {
    Entity home = GroupEdits.defaultParent(part.file());
    Fix fix =
        Fix.choice(
            home.isPart() ? "Put it under " + home.quoted() : "Make " + part.quoted() + " the root",
            transaction -> TreeEdits.move(transaction, List.of(part), Place.lastIn(home)));
    return List.of(
        fix.ofKind(home.isPart() ? "Put it under the root" : ""), CommonFixes.delete(part));
  }

  private static List<Fix> near(Entity orphan, String wanted) {
    Set<Entity> below = new HashSet<>(orphan.subtree());
    List<String> names =
        orphan.file().tree().parts().stream()
            .filter(part -> !below.contains(part) && !part.name().isEmpty())
            .map(Entity::name)
            .toList();
    return SpellingSuggestions.near(wanted, names).stream()
        .map(
            name ->
                CommonFixes.set(
                    "Use the parent " + Phrases.quote(name), orphan, MemberPath.PARENT, name))
        .toList();
  }

  private static List<Fix> roots(EntityFile group) {
    if (group.size() == 0) {
      return List.of(
          Fix.choice(
              "Add a root",
              transaction ->
                  GroupEdits.add(
                      transaction, Place.lastIn(group.root()), "root", Schema.BASE_CLASS)));
    }
    return group.tree().unattached().stream()
        .limit(SpellingSuggestions.MAX_SUGGESTIONS)
        .map(
            part ->
                CommonFixes.set("Make " + part.quoted() + " the root", part, MemberPath.PARENT, "")
                    .ofKind(""))
        .toList();
  }
}
