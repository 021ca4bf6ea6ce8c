package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.ProjectModel;
import org.orrery.model.Records;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.schema.ValueType;

/**
 * The references of one file's entities whose text is in another file: a constant in a descriptor,
 * or an {@code entity} property of a group's part. An edit that moves or renames their target
 * cannot simply rewrite them, because other files use the same text.
 */
public final class SharedReferences {
  private final List<Shared> references = new ArrayList<>();

  /**
   * One shared reference, resolved from one instance.
   *
   * @param holder the instance itself, or one of its parts
   */
  private record Shared(Entity instance, Entity holder, MemberPath path, int index, Entity target) {
    String text() {
      return requireNonNull(Members.find(holder, path)).values().get(index);
    }

    boolean hasLostTarget() {
      return instance.isLive()
          && target.isLive()
          && References.resolve(instance, text()).target() != target;
    }
  }

  private SharedReferences() {}

  /**
   * Remembers the targets of the shared references that an edit may affect.
   *
   * @param moving the entities that the edit moves
   * @param names the names that the edit moves, adds or removes
   */
  public static SharedReferences of(EntityFile file, Collection<Entity> moving, Set<String> names) {
    SharedReferences found = ofGroups(file, Set.copyOf(moving), names);
    Set<Entity> holders = new LinkedHashSet<>(moving);
    names.forEach(name -> holders.addAll(file.mentioning(name)));
    for (Entity holder : holders) {
      for (Reference reference : References.from(holder)) {
        if (!Members.isMutable(holder, reference.path())) {
          found.add(holder, holder, reference.path(), reference.index(), reference.text());
        }
      }
    }
    return found;
  }

  /** Whether the project has any shared reference. If not, an edit can skip searching for them. */
  public static boolean existIn(ProjectModel model) {
    return !model.files(Format.Trait.PARTS).isEmpty()
        || model.catalog().descriptors().stream()
            .anyMatch(
                descriptor ->
                    Stream.concat(
                            descriptor.blueprint().references().stream(),
                            Records.allInside(descriptor).stream()
                                .filter(inner -> inner.def().type() == ValueType.ENTITY)
                                .map(Member::path))
                        .anyMatch(path -> !Members.isMutable(descriptor, path)));
  }

  /** Like {@link #of}, but only for the properties of parts. */
  static SharedReferences ofGroups(EntityFile file, Set<Entity> moving, Set<String> names) {
    SharedReferences found = new SharedReferences();
    forEachProperty(
        file.model(),
        (property, instances) -> {
          boolean named = !Collections.disjoint(NamePath.parse(property.text()).names(), names);
          for (Entity instance : named || !moving.isEmpty() ? instances : Set.<Entity>of()) {
            if (instance.file() == file && (named || moving.contains(instance))) {
              found.add(
                  instance, property.holder(), property.path(), property.index(), property.text());
            }
          }
        });
    return found;
  }

  /**
   * Visits each {@code entity} property that points outside its group, with the instances that have
   * the property's part.
   */
  private static void forEachProperty(
      ProjectModel model, BiConsumer<Reference, Set<Entity>> visitor) {
    for (Entity descriptor :
        model.files(Format.Trait.PARTS).isEmpty()
            ? List.<Entity>of()
            : model.catalog().descriptors()) {
      List<Entity> parts =
          Groups.partsOf(descriptor).stream().map(Groups.ExpandedPart::part).distinct().toList();
      Set<String> partNames = parts.stream().map(Entity::name).collect(Collectors.toSet());
      for (Entity part : parts) {
        for (Link link : Link.from(part)) {
          if (link.isMemberValue() && !partNames.contains(link.text())) {
            visitor.accept(
                new Reference(part, link.member(), link.index(), link.text()),
                model.catalog().instancesOf(requireNonNull(descriptor.type())));
          }
        }
      }
    }
  }

  private void add(Entity instance, Entity holder, MemberPath path, int index, String text) {
    Entity target = References.resolve(instance, text).target();
    if (target != null) {
      references.add(new Shared(instance, holder, path, index, target));
    }
  }

  /**
   * Rewrites parts' properties after their target was renamed. A property is left alone if it still
   * resolves from some instance.
   */
  void followRename(Transaction transaction, String from, String to) {
    List<Shared> broken = references.stream().filter(Shared::hasLostTarget).toList();
    if (broken.isEmpty() || to.isEmpty()) {
      return;
    }
    Set<Reference> fixable = new LinkedHashSet<>();
    broken.forEach(
        each -> fixable.add(new Reference(each.holder(), each.path(), each.index(), each.text())));
    forEachProperty(
        broken.get(0).holder().file().model(),
        (property, instances) -> {
          if (fixable.contains(property)
              && instances.stream()
                  .anyMatch(each -> References.resolve(each, property.text()).target() != null)) {
            fixable.remove(property);
          }
        });
    for (Reference property : fixable) {
      String text = NamePath.parse(property.text()).renamed(from, to).toString();
      if (property.holder().file().tree().named(text) == null) {
        MemberEdits.setAt(transaction, property.holder(), property.path(), property.index(), text);
      }
    }
  }

  /** Reports a sentence for each reference that no longer resolves to its target. */
  public void reportBroken(Consumer<String> loss) {
    for (Shared each : references) {
      if (each.hasLostTarget()) {
        ProjectModel model = each.holder().file().model();
        loss.accept(
            "The "
                + each.path()
                + " of "
                + each.holder().quoted()
                + " in "
                + model.relative(each.holder().document().path())
                + " would no longer lead to "
                + each.target().quoted()
                + " alone.");
      }
    }
  }
}
