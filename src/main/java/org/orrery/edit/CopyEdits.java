package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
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
import org.orrery.model.Catalog;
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
import org.orrery.schema.Schema;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Duplicates and pastes descriptors, instances and the parts of a schema. */
public final class CopyEdits {
  private final Transaction transaction;
  private final EntityFile file;
  private final MemberWriter writer;
  private final Map<Element, Place> places = new LinkedHashMap<>();

  private final Map<Reference, Entity> inOtherForm = new LinkedHashMap<>();

  private CopyEdits(Transaction transaction, EntityFile file) {
    this.transaction = transaction;
    this.file = file;
    writer = new MemberWriter(transaction, file.document());
  }

  /** Copies each entity of one file to just after itself, and returns the copies. */
  public static List<Entity> duplicate(Transaction transaction, Collection<Entity> entities) {
    List<Entity> originals = TreeEdits.outermost(entities);
    if (originals.isEmpty()) {
      return List.of();
    }
    if (originals.get(0).isForeign()) {
      return NodeEdits.duplicate(transaction, originals);
    }
    if (originals.get(0).isPart()) {
      return GroupEdits.duplicate(transaction, originals);
    }
    CopyEdits edits = new CopyEdits(transaction, originals.get(0).file());
    originals.forEach(each -> edits.places.put(each.element().copy(), Place.after(each)));
    return edits.insert(originals);
  }

  /**
   * Pastes XML text, and returns the outermost new entities. Ids, types and names that are free are
   * kept, so that cutting and pasting is a move.
   */
  public static List<Entity> paste(Transaction transaction, String text, Place place) {
    if (place.file().isForeign()) {
      return NodeEdits.paste(transaction, text, place);
    }
    CopyEdits edits = new CopyEdits(transaction, place.file());
    List<Element> elements = Clips.read(text, tagsAt(place), place.file().document());
    if (place.file().has(Format.Trait.PARTS)) {
      return GroupEdits.paste(transaction, elements, place);
    }
    if (elements.stream()
        .anyMatch(
            element -> element.attribute("parent") != null && element.attribute("name") != null)) {
      throw new Refusal("The clipboard holds parts. Paste them into a group.");
    }
    elements.forEach(element -> edits.places.put(element, place));
    return edits.insert(List.of());
  }

  private static Set<String> tagsAt(Place place) {
    if (place.file().has(Format.Trait.SCHEMA)) {
      return place.parent().role() == Role.ROOT ? Schema.DEFINITIONS : Schema.DECLARATIONS;
    }
    return place.file().has(Format.Trait.INSTANCES)
        ? Set.of(MemberElements.ENTITY, WorldEdits.WORLD)
        : Set.of(MemberElements.ENTITY);
  }

  private List<Entity> insert(List<Entity> originals) {
    if (file.has(Format.Trait.SCHEMA)) {
      return insertDefinitions();
    }
    return file.has(Format.Trait.DESCRIPTORS) ? insertDescriptors() : insertInstances(originals);
  }

  private List<Entity> link() {
    places.forEach((element, place) -> place.insert(writer.xml().layout(), element));
    transaction.flush();
    return places.keySet().stream().map(TreeEdits::placed).toList();
  }

  /** A second definition of a name would replace the first, so a copy gets a free one. */
  private List<Entity> insertDefinitions() {
    places.forEach(
        (element, place) -> {
          if (!TreeEdits.fitsSchema(element, place)) {
            throw new Refusal(place.parent().quoted() + " cannot hold a " + element.name() + ".");
          }
        });
    List<Entity> copies = link();
    for (Entity copy : copies) {
      List<Entity> rivals =
          copy.role() == Role.DEFINITION
              ? file.model().definitions()
              : requireNonNull(copy.parent()).children();
      Set<String> taken =
          rivals.stream()
              .filter(each -> each != copy && each.element().is(copy.element().name()))
              .map(Entity::name)
              .collect(Collectors.toSet());
      if (copy.element().attribute("name") != null && taken.contains(copy.name())) {
        writer.xml().setAttribute(copy.element(), "name", FreeNames.word(copy.name(), taken));
        transaction.flush();
      }
    }
    return copies;
  }

  private List<Entity> insertDescriptors() {
    Catalog catalog = file.model().catalog();
    Set<TypeId> taken =
        catalog.descriptors().stream()
            .map(Entity::type)
            .collect(Collectors.toCollection(HashSet::new));
    Set<String> labels =
        catalog.labels();
    FreeNames names = new FreeNames(labels::contains);
    List<Entity> copies = link();
    Map<TypeId, TypeId> renumbered = new HashMap<>();
    for (Entity copy : copies) {
      if (isInstance(copy, labels)) {
        throw new Refusal("The clipboard holds entities of a template or save, not descriptors.");
      }
      TypeId type = copy.type();
      if (type == null || !taken.add(type)) {
        TypeId fresh = catalog.nextType();
        if (type != null) {
          renumbered.put(type, fresh);
        }
        writer.xml().setAttribute(copy.element(), "type", fresh.toString());
      }
      if (!copy.name().isEmpty() && labels.contains(copy.name())) {
        writer.xml().setAttribute(copy.element(), "label", names.like(copy.name()));
      }
      transaction.flush();
    }
    for (Entity copy : copies) {
      TypeId parent = renumbered.get(copy.baseType());
      if (parent != null) {
        writer.xml().setAttribute(copy.element(), "extends", parent.toString());
      }
    }
    transaction.flush();
    return copies;
  }

  /** An instance has an id or children, or a name of its own beside another descriptor's type. */
  private boolean isInstance(Entity pasted, Set<String> labels) {
    Element element = pasted.element();
    TypeId type = pasted.type();
    boolean namedApart =
        element.attribute("label") == null
            && !pasted.name().isEmpty()
            && !labels.contains(pasted.name());
    return element.attribute("id") != null
        || element.child(MemberElements.ENTITIES) != null
        || (namedApart && type != null && file.model().catalog().descriptorsOf(type).size() > 1);
  }

  private List<Entity> insertInstances(List<Entity> originals) {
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
    List<Entity> copies = link();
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
        (reference, target) ->
            ReferenceEdits.point(
                transaction, reference, target));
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

  /** A copy's reference leads to the copy of its original's target, or else to that target. */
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

  /** A pasted reference leads to a pasted entity if its id or name fits one. */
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
