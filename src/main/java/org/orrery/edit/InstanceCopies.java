package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Inserts copies of instances and worlds into a file. The copies get free ids and names, and their
 * references keep their targets.
 */
final class InstanceCopies {
  private final Transaction transaction;
  private final EntityFile file;
  private final MemberWriter writer;
  private final Map<Element, Place> places;

  /**
   * The pasted references in the wrong form for this file: ids in a template, or names in a save.
   */
  private final Map<Reference, Entity> inOtherForm = new LinkedHashMap<>();

  /**
   * Prepares the insertion.
   *
   * @param places each detached copy, with the place that it goes to
   */
  InstanceCopies(Transaction transaction, EntityFile file, Map<Element, Place> places) {
    this.transaction = transaction;
    this.file = file;
    this.places = places;
    writer = new MemberWriter(transaction, file.document());
  }

  /**
   * Inserts the copies, and returns the outermost ones.
   *
   * @param originals the entities that were duplicated, or none for a paste
   */
  List<Entity> insert(List<Entity> originals) {
    Set<Entity> holders = new LinkedHashSet<>();
    Map<Element, EntityId> oldIds = new HashMap<>();
    Set<EntityId> used = new HashSet<>();
    for (Element element : pastedEntities()) {
      if (originals.isEmpty() && element.attribute("label") != null && isDescriptor(element)) {
        throw new Refusal("The clipboard holds descriptors. Paste them into a library.");
      }
      Element name = element.child("name");
      holders.addAll(file.mentioning(name == null ? "" : Escapes.strip(name.text())));
      EntityId id = EntityId.parse(element.attribute("id"));
      if (id != null) {
        oldIds.put(element, id);
      }
      if (id == null
          || !file.withId(id).isEmpty()
          || !used.add(id)
          || !file.has(Format.Trait.IDS)) {
        giveId(element, used);
      }
    }
    ReferenceKeeper keeper = new ReferenceKeeper(holders);
    List<Entity> copies = TreeEdits.insertAll(transaction, writer.xml().layout(), places);
    List<Entity> inside = copies.stream().flatMap(copy -> copy.subtree().stream()).toList();
    Map<Reference, Entity> targets =
        originals.isEmpty() ? pastedTargets(inside, oldIds) : duplicatedTargets(originals, inside);
    targets.forEach(keeper::keep);
    FreeNames names = FreeNames.in(file);
    for (Entity copy : copies) {
      if (copy.role() == Role.WORLD) {
        nameWorld(copy);
        continue;
      }
      boolean needsName =
          copy.name().isEmpty() ? !originals.isEmpty() : file.named(copy.name()).size() > 1;
      if (needsName) {
        MemberDef def = Members.def(copy, MemberPath.NAME);
        writer.write(copy.element(), MemberPath.NAME, def, List.of(names.like(copy.title())));
      }
    }
    keeper.restore(transaction);
    inOtherForm.forEach(
        (reference, target) -> ReferenceEdits.point(transaction, reference, target));
    return copies;
  }

  private void nameWorld(Entity copy) {
    Set<String> taken =
        file.worlds().stream()
            .filter(world -> world != copy)
            .map(Entity::name)
            .collect(Collectors.toSet());
    writer
        .xml()
        .setAttribute(copy.element(), "name", new FreeNames(taken::contains).like(copy.title()));
    transaction.flush();
  }

  private boolean isDescriptor(Element element) {
    TypeId type = TypeId.parse(element.attribute("type"));
    Entity known = type == null ? null : file.model().catalog().descriptor(type);
    return known == null || known.name().equals(element.attribute("label"));
  }

  private List<Element> pastedEntities() {
    List<Element> all = new ArrayList<>();
    for (Element root : places.keySet()) {
      root.walk(
          node -> {
            Element parent = node.parent();
            if (node instanceof Element element
                && element.is(MemberElements.ENTITY)
                && (parent == null
                    || parent.is(MemberElements.ENTITIES)
                    || parent.is(WorldEdits.WORLD))) {
              all.add(element);
            }
          });
    }
    return all;
  }

  private void giveId(Element element, Set<EntityId> used) {
    if (!file.has(Format.Trait.IDS)) {
      writer.xml().removeAttribute(element, "id");
      return;
    }
    EntityId id = file.takeId();
    while (!used.add(id)) {
      id = file.takeId();
    }
    writer.xml().setAttribute(element, "id", id.toString());
  }

  /**
   * The target for each reference of a copy: the copy of the original's target if that was
   * duplicated too, and otherwise the same target.
   */
  private Map<Reference, Entity> duplicatedTargets(List<Entity> originals, List<Entity> copies) {
    List<Entity> sources = originals.stream().flatMap(each -> each.subtree().stream()).toList();
    Map<Entity, Entity> copyOf = new HashMap<>();
    Map<Entity, Entity> sourceOf = new HashMap<>();
    for (int i = 0; i < sources.size(); i++) {
      copyOf.put(sources.get(i), copies.get(i));
      sourceOf.put(copies.get(i), sources.get(i));
    }
    Map<Reference, Entity> targets = new LinkedHashMap<>();
    for (Entity source : sources) {
      for (Reference reference : References.from(source)) {
        List<Entity> meant =
            reference.resolve().candidates().stream()
                .map(each -> sourceOf.getOrDefault(each, each))
                .distinct()
                .toList();
        if (meant.size() == 1) {
          Entity holder = requireNonNull(copyOf.get(source));
          targets.put(
              new Reference(holder, reference.path(), reference.index(), reference.text()),
              copyOf.getOrDefault(meant.get(0), meant.get(0)));
        }
      }
    }
    return targets;
  }

  /** The target for each pasted reference. A pasted entity with that id or name is preferred. */
  private Map<Reference, Entity> pastedTargets(List<Entity> pasted, Map<Element, EntityId> oldIds) {
    Set<Entity> inside = new HashSet<>(pasted);
    Map<EntityId, Entity> byOldId = new HashMap<>();
    pasted.stream()
        .filter(each -> oldIds.containsKey(each.element()))
        .forEach(each -> byOldId.putIfAbsent(oldIds.get(each.element()), each));
    Map<Reference, Entity> targets = new LinkedHashMap<>();
    for (Entity holder : pasted) {
      for (Reference reference : References.from(holder)) {
        Resolution resolution = reference.resolve();
        List<Entity> near = resolution.candidates().stream().filter(inside::contains).toList();
        Entity target = byOldId.get(EntityId.parse(reference.text()));
        target = target != null ? target : near.size() == 1 ? near.get(0) : resolution.target();
        if (target != null) {
          targets.put(reference, target);
          if (resolution.byId() != file.has(Format.Trait.IDS)
              && Members.isMutable(holder, reference.path())) {
            inOtherForm.put(reference, target);
          }
        }
      }
    }
    return targets;
  }
}
