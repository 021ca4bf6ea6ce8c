package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.schema.Schema;
import org.orrery.xml.Element;
import org.orrery.xml.XmlParser;

/** Adds descriptors and instances, and moves, renames and deletes entities of any kind. */
public final class TreeEdits {
  private TreeEdits() {}

  /** The movable entities that have no ancestor among the given ones, in document order. */
  public static List<Entity> outermost(Collection<Entity> entities) {
    Set<Entity> chosen =
        entities.stream()
            .filter(entity -> entity.isLive() && entity.isMovable())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    return chosen.stream()
        .filter(entity -> !entity.hasAncestorIn(chosen))
        .sorted(Entity.DOCUMENT_ORDER)
        .toList();
  }

  /**
   * Adds an instance, or in a group a part, with a free name. In a save it gets an id and every
   * mutable member.
   */
  public static Entity addInstance(Transaction transaction, Entity descriptor, Place place) {
    EntityFile file = place.file();
    if (!file.takesInstances()) {
      throw new Refusal(
          "Entities go in a template, a save or a prefab, and "
              + file.document().fileName()
              + " is none of them.");
    }
    if (descriptor.type() == null) {
      throw new Refusal(
          descriptor.quoted() + " has no type number, so nothing can be made from it.");
    }
    if (file.has(Format.Trait.PARTS)) {
      return GroupEdits.add(transaction, place, descriptor.title(), descriptor.type().toString());
    }
    MemberWriter writer = new MemberWriter(transaction, file.document());
    Element element = Element.selfClosing(MemberElements.ENTITY);
    writer.xml().setAttribute(element, "type", descriptor.type().toString());
    writer.xml().setAttribute(element, "class", descriptor.classDef().name());
    if (file.has(Format.Trait.IDS)) {
      writer.xml().setAttribute(element, "id", file.takeId().toString());
    }
    Entity entity = insert(transaction, writer.xml(), place, element);
    String name = FreeNames.in(file).like(descriptor.title());
    writer.write(element, MemberPath.NAME, Members.def(entity, MemberPath.NAME), List.of(name));
    transaction.flush();
    if (file.has(Format.Trait.IDS)) {
      new RecordWriter(writer, entity, true, Member::values).copyMutable(element);
      transaction.flush();
    }
    return entity;
  }

  /** Adds a descriptor to a library. The label may be empty. */
  public static Entity addDescriptor(
      Transaction transaction, Place place, TypeId type, String className, String label) {
    if (!place.file().has(Format.Trait.DESCRIPTORS)) {
      throw new Refusal(
          "Descriptors go in a library, and " + place.parent().quoted() + " is not one.");
    }
    if (className.isBlank()) {
      throw new Refusal("A descriptor needs a class.");
    }
    XmlEditor xml = new XmlEditor(transaction, place.file().document());
    Element element = Element.selfClosing(MemberElements.ENTITY);
    xml.setAttribute(element, "type", type.toString());
    Entity descriptor = insert(transaction, xml, place, element);
    MemberEdits.set(transaction, descriptor, MemberPath.CLASS, className);
    MemberEdits.set(transaction, descriptor, MemberPath.LABEL, label);
    return descriptor;
  }

  /** Adds an entity from a dialect's preset. A node gets a free name. */
  public static Entity addElement(Transaction transaction, Place place, Dialect.Preset preset) {
    Entity added = CopyEdits.paste(transaction, preset.xml(), place).get(0);
    if (added.isPlaced()) {
      rename(transaction, added, FreeNames.in(place.file()).like(preset.name()));
    }
    return added;
  }

  /** Adds an empty element. */
  public static Entity addElement(Transaction transaction, Place place, String tag) {
    if (!XmlParser.isQualifiedName(tag)) {
      throw new Refusal(
          Phrases.quote(tag) + " cannot be a tag. Use a letter, then letters, digits or '_'.");
    }
    return CopyEdits.paste(transaction, "<" + tag + "/>", place).get(0);
  }

  private static Entity insert(
      Transaction transaction, XmlEditor xml, Place place, Element element) {
    place.insert(xml.layout(), element);
    transaction.flush();
    return entityOfInserted(element);
  }

  /** Puts each detached element at its place, and returns their entities. */
  static List<Entity> insertAll(
      Transaction transaction, XmlLayout layout, Map<Element, Place> places) {
    places.forEach((element, place) -> place.insert(layout, element));
    transaction.flush();
    return places.keySet().stream().map(TreeEdits::entityOfInserted).toList();
  }

  /** The entity of an element that was just inserted. */
  static Entity entityOfInserted(Element element) {
    Entity entity = Entity.of(element);
    if (entity == null || entity.role() == Role.ROOT) {
      throw new Refusal("At the top of a file, an entity needs a type above 0.");
    }
    return entity;
  }

  /** Deletes entities of one file with their children. References to them are left to break. */
  public static void delete(Transaction transaction, Collection<Entity> entities) {
    List<Entity> deleted = outermost(entities);
    if (deleted.isEmpty()) {
      return;
    }
    Document document = deleted.get(0).document();
    XmlEditor xml = new XmlEditor(transaction, document);
    boolean losesActive = deleted.stream().anyMatch(WorldEdits::isNamedActive);
    for (Entity entity : deleted) {
      for (Entity each : entity.isPart() ? entity.subtree() : List.of(entity)) {
        xml.removeAndPrune(each.element(), pruneLimit(each));
      }
    }
    if (document.top().firstElement() == null) {
      if (deleted.get(0).file().has(Format.Trait.ELEMENT_TREE)) {
        throw new Refusal(document.fileName() + " needs at least one element.");
      }
      String root =
          deleted.get(0).isInSchema()
              ? "schema"
              : deleted.get(0).isPart() ? "group" : MemberElements.ENTITIES;
      xml.layout().insert(document.top(), Element.selfClosing(root), null);
    }
    transaction.flush();
    if (losesActive) {
      WorldEdits.activateAnother(transaction, deleted.get(0).file());
    }
  }

  /**
   * The ancestor at which removing empty wrappers stops. An instance loses its empty {@code
   * entities} element, but a pool keeps it.
   */
  private static Element pruneLimit(Entity entity) {
    Entity parent = requireNonNull(entity.parent());
    return (parent.isInstance() || entity.role() == Role.WORLD)
        ? parent.element()
        : requireNonNull(entity.element().parent());
  }

  /** Why the entities cannot go to the place, or null if they can. */
  public static @Nullable String moveRefusal(Collection<Entity> entities, Place place) {
    for (Entity entity : entities) {
      if (entity.isPrefab()) {
        return "To give " + entity.quoted() + " another parent, change that value in the sheet.";
      }
      if (entity.file() != place.file()) {
        return "To move " + entity.quoted() + " to another file, cut and paste it.";
      }
      if (place.parent().isWithin(entity)) {
        return entity.quoted() + " cannot go inside itself.";
      }
      if (entity.parent() != place.parent() && place.refusal() != null) {
        return place.refusal();
      }
      if (entity.role() == Role.WORLD && place.parent().role() != Role.ROOT) {
        return "A world cannot go inside anything.";
      }
      if (entity.isInSchema() && !fitsSchema(entity.element(), place)) {
        return entity.role() == Role.DEFINITION
            ? entity.quoted() + " goes at the top of a schema."
            : entity.quoted() + " goes in a class or a component.";
      }
    }
    return place.parent().isDescriptor() ? "A descriptor cannot hold others." : null;
  }

  /** Whether a definition or a declaration is allowed at a place in a schema. */
  static boolean fitsSchema(Element element, Place place) {
    Entity parent = place.parent();
    return Schema.DEFINITIONS.contains(element.name())
        ? parent.role() == Role.ROOT
        : parent.takesDeclarations();
  }

  /** Reorders or reparents entities. They keep their ids, and references keep their targets. */
  public static void move(Transaction transaction, Collection<Entity> entities, Place wanted) {
    List<Entity> moving = outermost(entities);
    String refusal = moveRefusal(moving, wanted);
    if (refusal != null) {
      throw new Refusal(refusal);
    }
    Set<Entity> movers = new HashSet<>(moving);
    Place place = wanted;
    while (place.before() != null && movers.contains(place.before())) {
      place = Place.after(place.before());
    }
    if (place.file().has(Format.Trait.PARTS)) {
      // An orphan already appears under the file's root, but moving it there must still clear its
      // parent name.
      if (!isThere(moving, place)
          || moving.stream().anyMatch(place.file().tree().unattached()::contains)) {
        GroupEdits.move(transaction, moving, place);
      }
      return;
    }
    if (isThere(moving, place)) {
      return;
    }
    ReferenceKeeper keeper = ReferenceKeeper.ofSubtrees(moving);
    XmlEditor xml = new XmlEditor(transaction, place.file().document());

    for (Entity entity : moving) {
      Element left = requireNonNull(entity.element().parent());
      Element limit = pruneLimit(entity);
      place.move(xml.layout(), entity.element());
      xml.prune(left, limit);
    }
    transaction.flush();
    moving.forEach(entity -> entityOfInserted(entity.element()));
    keeper.restore(transaction);
  }

  private static boolean isThere(List<Entity> moving, Place place) {
    for (int i = 0; i < moving.size(); i++) {
      Place next = i + 1 < moving.size() ? Place.before(moving.get(i + 1)) : place;
      if (!Place.after(moving.get(i)).equals(next)) {
        return false;
      }
    }
    return true;
  }

  /** Sets the member or attribute that holds an entity's name. */
  public static void rename(Transaction transaction, Entity entity, String name) {
    MemberEdits.set(
        transaction,
        entity,
        entity.role() == Role.ROOT ? MemberPath.NAME : entity.namePath(),
        name);
  }
}
