package org.orrery.edit.refactor;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.orrery.document.Transaction;
import org.orrery.edit.ComponentEdits;
import org.orrery.edit.MemberWriter;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.xml.Element;

/** Removes a component from descriptors, and its saved members from the instances that lose it. */
public record RemoveComponent(List<Entity> descriptors, String component) implements Refactoring {
  @Override
  public String name() {
    return "Remove " + component + " from " + Phrases.subject(descriptors);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Catalog catalog = descriptors.get(0).file().model().catalog();
    List<Entity> instances =
        descriptors.stream()
            .flatMap(each -> Stream.ofNullable(each.type()))
            .flatMap(type -> catalog.withSubtypes(type).stream())
            .distinct()
            .flatMap(type -> catalog.instancesOf(type).stream())
            .filter(each -> each.blueprint().components().contains(component))
            .sorted(Entity.DOCUMENT_ORDER)
            .toList();
    descriptors.stream()
        .sorted(Comparator.comparingInt(each -> each.blueprint().chain().size()))
        .toList()
        .forEach(each -> ComponentEdits.remove(transaction, each, component));
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    for (Entity instance : instances) {
      Element own = MemberElements.holder(instance, component);
      if (own != null && !instance.blueprint().components().contains(component)) {
        for (Element value : own.children()) {
          RefactoringEdits.Holder holder =
              new RefactoringEdits.Holder(instance, new MemberPath(component, value.name()));
          loss.accept(
              holder.subject()
                  + ": "
                  + Phrases.quote(Member.valueOf(value, Members.def(instance, holder.path())))
                  + " is lost.");
        }
        writers.apply(instance).xml().removeValue(own, instance.element());
      }
    }
    transaction.flush();
  }
}
