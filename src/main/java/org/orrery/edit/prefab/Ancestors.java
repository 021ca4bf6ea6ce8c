package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.prefab.Origin;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Site;

/** Moves a value that a definition overrides to one of its ancestors. */
public final class Ancestors {
  private Ancestors() {}

  /**
   * An ancestor that can take a value.
   *
   * @param affected the number of definitions, other than abstract ones, whose value would change
   */
  public record Choice(Entity ancestor, int affected) {}

  /**
   * The ancestors that pass the value down unchanged, nearest first. The last is the one that
   * writes it. The entity's own value is counted as gone.
   */
  public static List<Choice> choices(Entity entity, MemberPath path) {
    Prefabs prefabs = PrefabIndex.of(entity).prefabs();
    List<String> steps = PrefabMembers.stepsOf(path);
    ValueNode inherited =
        Optional.ofNullable(prefabs.inherited(entity.prefab()))
            .map(values -> values.at(steps))
            .orElse(null);
    List<Choice> choices = new ArrayList<>();
    if (inherited == null
        || (steps.size() == 1 && path.isAttribute())
        || PrefabEdits.isName(entity, path)) {
      return choices;
    }
    Origin source = inherited.origin();
    List<Prefab> lineage = Prefabs.lineage(entity.prefab());
    Set<Prefab> candidates =
        new LinkedHashSet<>(Stream.ofNullable(entity.prefab().mainParent()).toList());
    candidates.add(source.writer());
    for (Prefab ancestor : candidates) {
      ValueNode there = prefabs.values(ancestor).at(steps);
      if (there != null
          && ancestor.isActive()
          && there.origin().site().equals(source.site())
          && there.text().equals(inherited.text())
          && lineage.contains(ancestor)) {
        choices.add(
            new Choice(
                requireNonNull(Entity.of(ancestor.source())),
                affected(prefabs, ancestor, steps, entity.prefab())));
      }
    }
    return choices;
  }

  /** The number of definitions, other than abstract ones, that a change to one's value reaches. */
  public static int affected(Entity entity, MemberPath path) {
    return affected(
        PrefabIndex.of(entity).prefabs(),
        entity.prefab(),
        PrefabMembers.stepsOf(path),
        entity.prefab());
  }

  /** A descendant is reached unless something between it and the ancestor overwrites the value. */
  private static int affected(Prefabs prefabs, Prefab ancestor, List<String> steps, Prefab always) {
    ValueNode there = prefabs.values(ancestor).at(steps);
    return (int)
        Prefabs.withDescendants(List.of(ancestor)).stream()
            .filter(each -> each.isActive() && !each.isAbstract())
            .filter(
                each -> {
                  ValueNode node = prefabs.values(each).at(steps);
                  return each == always
                      || (node != null
                          && there != null
                          && dependsOn(node.origin(), there.origin().site(), always));
                })
            .count();
  }

  private static boolean dependsOn(Origin origin, Site site, Prefab ignored) {
    for (Origin step = origin; step != null; step = step.previous()) {
      if (step.site().equals(site)) {
        return true;
      }
      if (!step.action().isRelative() && step.writer() != ignored) {
        return false;
      }
    }
    return false;
  }

  /**
   * Gives an ancestor the entity's value, and lets the entity inherit it. An override that then
   * changes nothing is deleted.
   */
  public static void pushUp(
      Transaction transaction, Entity entity, MemberPath path, Entity ancestor) {
    PrefabIndex index = PrefabIndex.of(entity);
    String value = Members.value(entity, path);
    new PrefabEdits(transaction, ancestor, path).set(value);
    for (int attempt = 0; attempt < 2 && Fields.isWritten(index.winner(entity), path); attempt++) {
      new PrefabEdits(transaction, entity, path).inherit();
    }
    if (Fields.isWritten(index.winner(entity), path)
        || !Members.value(index.winner(entity), path).equals(value)) {
      throw new Refusal(
          entity.quoted()
              + " would not inherit "
              + Phrases.quote(value)
              + " from "
              + ancestor.quoted()
              + ", as something between them changes "
              + path
              + ".");
    }
    Prefab own = index.winner(entity).prefab();
    Prefab lower =
        index.prefabs().all().stream()
            .filter(each -> !each.isInProject() && each.key().equals(own.key()))
            .reduce((first, second) -> second)
            .orElse(null);
    if (own.isInProject()
        && lower != null
        && own.file().document().text().equals(lower.file().document().text())) {
      new PrefabFiles(transaction, index.prefabs()).deleteOwn(own);
      transaction.flush();
    }
  }
}
