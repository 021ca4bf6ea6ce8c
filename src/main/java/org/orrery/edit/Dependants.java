package org.orrery.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.orrery.model.Catalog;
import org.orrery.model.DefinitionUsages;
import org.orrery.model.Entity;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.TypeId;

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
    return lines;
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
