package org.orrery.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.model.Catalog;
import org.orrery.model.DefinitionUsages;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.TypeId;
import org.orrery.model.lua.ScriptUses;

/** Lists what deleting some entities would break. */
public final class Dependants {
  private Dependants() {}

  /** One line for each remaining entity that depends on a deleted one. */
  public static List<String> of(Collection<Entity> entities) {
    Set<Entity> deleted = new LinkedHashSet<>();
    TreeEdits.outermost(entities).forEach(entity -> entity.walk(deleted::add));
    List<String> lines = new ArrayList<>();
    for (Reference reference : References.to(deleted)) {
      Entity target = reference.resolve().target();
      if (target != null && !deleted.contains(reference.holder())) {
        lines.add(
            reference.holder().quoted()
                + " refers to "
                + target.quoted()
                + " as its "
                + reference.path());
      }
    }
    deleted.stream().filter(Entity::isInSchema).forEach(each -> describeUses(each, deleted, lines));
    for (Entity descriptor : deleted) {
      Catalog catalog = descriptor.file().model().catalog();
      TypeId type = descriptor.type();
      if (descriptor.isDescriptor() && type != null && catalog.descriptor(type) == descriptor) {
        describe(catalog.derivedFrom(type), deleted, " extends " + descriptor.quoted(), lines);
        describe(catalog.usersOf(type), deleted, " names " + descriptor.quoted(), lines);
        describe(catalog.instancesOf(type), deleted, " is made from " + descriptor.quoted(), lines);
      }
    }
    describeScriptUses(deleted, lines);
    return lines;
  }

  /** A script still finds an instance by its name while another in the file has that name. */
  private static void describeScriptUses(Set<Entity> deleted, List<String> lines) {
    ProjectModel model = deleted.isEmpty() ? null : deleted.iterator().next().file().model();
    if (model == null || model.files(Format.Trait.SCRIPT).isEmpty()) {
      return;
    }
    Map<List<Object>, Boolean> lastOfName = new HashMap<>();
    List<Entity> gone =
        deleted.stream()
            .filter(
                each ->
                    each.isInSchema()
                        ? !deleted.contains(each.parent())
                        : lastOfName.computeIfAbsent(
                            List.of(each.file(), each.name()),
                            key -> deleted.containsAll(each.file().named(each.name()))))
            .toList();
    ScriptUses.of(model, gone).forEach(use -> lines.add("A script names it, at " + use));
  }

  private static void describeUses(Entity defined, Set<Entity> deleted, List<String> lines) {
    if (!deleted.contains(defined.parent())) {
      describe(
          new HashSet<>(DefinitionUsages.of(defined)), deleted, " uses " + defined.quoted(), lines);
    }
  }

  private static void describe(
      Set<Entity> users, Set<Entity> deleted, String how, List<String> lines) {
    users.stream()
        .filter(user -> !deleted.contains(user))
        .sorted(Entity.DOCUMENT_ORDER)
        .forEach(user -> lines.add(user.quoted() + " in " + user.document().fileName() + how));
  }
}
