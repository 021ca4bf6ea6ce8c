package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Catalog;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/**
 * Duplicates and pastes entities of any kind. {@link InstanceCopies} handles instances, and {@link
 * GroupEdits} handles parts.
 */
public final class CopyEdits {
  private final Transaction transaction;
  private final EntityFile file;
  private final XmlEditor xml;
  private final Map<Element, Place> places = new LinkedHashMap<>();

  private CopyEdits(Transaction transaction, EntityFile file) {
    this.transaction = transaction;
    this.file = file;
    xml = new XmlEditor(transaction, file.document());
  }

  /** Copies each entity of one file to just after itself, and returns the copies. */
  public static List<Entity> duplicate(Transaction transaction, Collection<Entity> entities) {
    return duplicate(transaction, entities, false);
  }

  /**
   * Like {@link #duplicate}, but the copies of siblings go together after the last of those
   * siblings. A part's copy still follows the part.
   */
  public static List<Entity> duplicateTogether(
      Transaction transaction, Collection<Entity> entities) {
    return duplicate(transaction, entities, true);
  }

  private static List<Entity> duplicate(
      Transaction transaction, Collection<Entity> entities, boolean together) {
    List<Entity> originals = TreeEdits.outermost(entities);
    if (originals.isEmpty()) {
      return List.of();
    }

    if (originals.get(0).isPart()) {
      return GroupEdits.duplicate(transaction, originals);
    }
    CopyEdits edits = new CopyEdits(transaction, originals.get(0).file());
    Map<@Nullable Entity, Entity> lastChild = new HashMap<>();
    originals.forEach(each -> lastChild.put(each.parent(), each));
    for (Entity each : originals) {
      edits.places.put(
          each.element().copy(),
          Place.after(together ? requireNonNull(lastChild.get(each.parent())) : each));
    }
    return edits.insert(originals);
  }

  /**
   * Pastes XML text, and returns the outermost new entities. Ids, types and names that are free are
   * kept, so that cutting and pasting is a move.
   */
  public static List<Entity> paste(Transaction transaction, String text, Place place) {
    CopyEdits edits = new CopyEdits(transaction, place.file());
    if (place.file().has(Format.Trait.PREFABS)) {
      throw new Refusal("Use Duplicate or Derive here, or paste in the XML view.");
    }
    Dialect dialect = place.file().format().dialect();
    List<Element> elements =
        dialect == null
            ? ClipboardXml.read(text, tagsAt(place), place.file().document())
            : ClipboardXml.read(
                text,
                dialect::acceptsElement,
                "The clipboard holds no XML " + dialect.noun() + " to paste.",
                place.file().document());
    if (place.file().has(Format.Trait.PARTS)) {
      return GroupEdits.paste(transaction, elements, place);
    }
    if (place.file().holdsEntities()
        && elements.stream()
            .anyMatch(
                element ->
                    element.attribute("parent") != null && element.attribute("name") != null)) {
      throw new Refusal("The clipboard holds parts. Paste them into a prefab.");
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
    if (file.has(Format.Trait.ELEMENT_TREE)) {
      return insertElements();
    }
    if (file.has(Format.Trait.SCHEMA)) {
      return insertDefinitions();
    }
    return file.has(Format.Trait.DESCRIPTORS)
        ? insertDescriptors()
        : new InstanceCopies(transaction, file, places).insert(originals);
  }

  /**
   * Inserts schema elements. A copy gets a free name, because a second definition of a name would
   * replace the first.
   */
  private List<Entity> insertDefinitions() {
    places.forEach(
        (element, place) -> {
          if (!TreeEdits.fitsSchema(element, place)) {
            throw new Refusal(
                place.parent().quoted()
                    + " cannot hold "
                    + Phrases.withArticle(element.name())
                    + ".");
          }
        });
    List<Entity> copies = TreeEdits.insertAll(transaction, xml.layout(), places);
    for (Entity copy : copies) {
      List<Entity> peers =
          copy.role() == Role.DEFINITION
              ? file.model().definitions()
              : requireNonNull(copy.parent()).children();
      Set<String> taken =
          peers.stream()
              .filter(each -> each != copy && each.element().is(copy.element().name()))
              .map(Entity::name)
              .collect(Collectors.toSet());
      if (copy.element().attribute("name") != null && taken.contains(copy.name())) {
        xml.setAttribute(copy.element(), "name", FreeNames.word(copy.name(), taken));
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
    Set<String> labels = catalog.labels();
    FreeNames names = new FreeNames(labels::contains);
    List<Entity> copies = TreeEdits.insertAll(transaction, xml.layout(), places);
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
        xml.setAttribute(copy.element(), "type", fresh.toString());
      }
      if (!copy.name().isEmpty() && labels.contains(copy.name())) {
        xml.setAttribute(copy.element(), "label", names.like(copy.name()));
      }
      transaction.flush();
    }
    for (Entity copy : copies) {
      TypeId parent = renumbered.get(copy.baseType());
      if (parent != null) {
        xml.setAttribute(copy.element(), "extends", parent.toString());
      }
      Fields.forEach(
          copy,
          (field, def) -> {
            TypeId named =
                def.type() == ValueType.DESCRIPTOR
                    ? renumbered.get(TypeId.parse(field.value()))
                    : null;
            if (named != null) {
              xml.setValue(field, named.toString());
            }
          });
    }
    transaction.flush();
    return copies;
  }

  /**
   * Whether a pasted element looks like an instance: it has an id or children, or it has its own
   * name and an existing descriptor's type.
   */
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

  /**
   * Inserts nodes or plain elements. A node's copy gets a free name. A plain element is copied
   * exactly, because Orrery does not know which value names it.
   */
  private List<Entity> insertElements() {
    for (Place place : places.values()) {
      String refusal = place.refusal();
      if (refusal != null) {
        throw new Refusal(refusal);
      }
    }
    List<Entity> copies = TreeEdits.insertAll(transaction, xml.layout(), places);
    FreeNames names = FreeNames.in(file);
    copies.stream()
        .filter(each -> file.named(each.name()).size() > 1)
        .forEach(
            each -> MemberEdits.set(transaction, each, each.namePath(), names.like(each.name())));
    return copies;
  }
}
