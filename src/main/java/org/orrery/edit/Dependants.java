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

/** Tells what deleting some entities would break. */
public final class Dependants {
  private Dependants() {}

  /** One line for each entity that stays and depends on one that goes. */
  public static List<String> of(Collection<Entity> entities) {
    Set<Entity> doomed = new LinkedHashSet<>();
    TreeEdits.outermost(entities).forEach(entity -> entity.walk(doomed::add));
    List<String> lines = new ArrayList<>();
    for (Reference reference : References.to(doomed)) {
      Entity target = reference.resolve().target();
      if (target != null && !doomed.contains(reference.holder())) {
        lines.add(
            reference.holder().quoted()
                + " refers to "
                + target.quoted()
                + " as its "
                + reference.path());
      }
    }
    doomed.stream().filter(Entity::isInSchema).forEach(each -> describeUses(each, doomed, lines));
    for (Entity descriptor : doomed) {
      Catalog catalog = descriptor.file().model().catalog();
      TypeId type = descriptor.type();
      if (descriptor.isDescriptor() && type != null && catalog.descriptor(type) == descriptor) {
        describe(catalog.derivedFrom(type), doomed, " extends " + descriptor.quoted(), lines);
        describe(catalog.usersOf(type), doomed, " names " + descriptor.quoted(), lines);
        describe(catalog.instancesOf(type), doomed, " is made from " + descriptor.quoted(), lines);
      }
    }
    return lines;
  }

  private static void describeUses(Entity defined, Set<Entity> doomed, List<String> lines) {
    if (!doomed.contains(defined.parent())) {
      describe(
          new HashSet<>(DefinitionUsages.of(defined)), doomed, " uses " + defined.quoted(), lines);
    }
  }

  private static void describe(
      Set<Entity> users, Set<Entity> doomed, String how, List<String> lines) {
    users.stream()
        .filter(user -> !doomed.contains(user))
        .sorted(Entity.DOCUMENT_ORDER)
        .forEach(user -> lines.add(user.quoted() + " in " + user.document().fileName() + how));
  }
}
