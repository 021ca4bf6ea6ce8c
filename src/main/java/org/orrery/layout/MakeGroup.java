package org.orrery.layout;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.FreeNames;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NewFiles;
import org.orrery.edit.PartWriter;
import org.orrery.edit.Place;
import org.orrery.edit.ReferenceEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.preview.Placement;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;

/**
 * Turns instances into the parts of a new group, and replaces them with one instance of that group.
 * Nothing moves in the world.
 */
public record MakeGroup(List<Entity> instances, Path path, AssetLocator locator)
    implements Refactoring {
  @Override
  public String name() {
    return "Make a prefab from " + Phrases.subject(instances);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    List<Entity> tops = TreeEdits.outermost(instances);
    Entity first = tops.get(0);
    List<Entity> all = tops.stream().flatMap(top -> top.subtree().stream()).toList();
    if (all.stream().anyMatch(each -> each.base() == null)) {
      throw new Refusal("An entity of an unknown type cannot be a part.");
    }
    if (tops.stream().anyMatch(top -> top.world() != first.world())) {
      throw new Refusal(
          "The entities are in different pools, and a prefab's entity can be in only one.");
    }
    EntityFile group = NewFiles.group(transaction, first.file().model(), path);
    String title = tops.size() == 1 ? first.title() : group.shortName();
    Entity holder =
        TreeEdits.addInstance(
            transaction, descriptor(transaction, group, first), Place.before(first));
    Vector3d middle = new Vector3d();
    tops.forEach(
        top -> middle.fma(1.0 / tops.size(), Placement.world(top).getTranslation(new Vector3d())));
    WorldTransforms.put(transaction, holder, middle, 1e-4);
    WorldTransforms.move(transaction, tops, Place.lastIn(holder));

    Set<Entity> going = new HashSet<>(all);
    List<Reference> outside =
        References.to(going).stream().filter(each -> !going.contains(each.holder())).toList();
    for (Reference reference : outside) {
      MemberDef def = Members.def(reference.holder(), reference.path());
      boolean keepsName = tops.size() == 1 && reference.resolve().target() == first;
      if (!Members.isMutable(reference.holder(), reference.path()) && !keepsName) {
        loss.accept(
            "The "
                + reference.path()
                + " of "
                + reference.holder().quoted()
                + " is a shared reference that leads to what becomes a part. It will lead nowhere.");
      } else if (!keepsName
          || !(def.targetClass().isEmpty() || holder.classDef().isA(def.targetClass()))) {
        loss.accept(
            "The "
                + reference.path()
                + " of "
                + reference.holder().quoted()
                + " leads to what becomes a part. It will lead to the prefab's entity, of class "
                + holder.classDef().name()
                + ".");
      }
    }
    new PartWriter(transaction, group, locator, loss).write(tops);
    TreeEdits.delete(transaction, tops);
    TreeEdits.rename(
        transaction,
        holder,
        tops.size() == 1 || holder.file().named(title).isEmpty() ? title : holder.name());
    outside.stream()
        .filter(each -> Members.isMutable(each.holder(), each.path()))
        .forEach(each -> ReferenceEdits.point(transaction, each, holder));
  }

  /** Adds the group's descriptor to the library of the first entity's descriptor. */
  private static Entity descriptor(Transaction transaction, EntityFile group, Entity first) {
    Catalog catalog = group.model().catalog();

    Entity descriptor =
        TreeEdits.addDescriptor(
            transaction,
            Place.lastIn(requireNonNull(first.base()).file().root()),
            catalog.nextType(),
            Schema.BASE_CLASS,
            FreeNames.in(catalog).like(group.shortName()));
    MemberEdits.set(
        transaction, descriptor, MemberPath.GROUP, Groups.pathTo(group, descriptor.document()));
    return descriptor;
  }
}
