package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.GroupTree;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Edits a group's parts, whose tree is given by parent names and not by nesting. */
public final class GroupEdits {
  private static final String NAME = "name";

  private GroupEdits() {}

  /**
   * The parent for a new part when nothing is selected: the group's root part, or the file's root
   * if there is none.
   */
  public static Entity defaultParent(EntityFile group) {
    return group.tree().roots().stream().findFirst().orElse(group.root());
  }

  /**
   * Adds a part with a free name like the one given. Its type is a class or a descriptor's number.
   */
  public static Entity add(Transaction transaction, Place place, String name, String type) {
    XmlEditor xml = new XmlEditor(transaction, place.file().document());
    Element element =
        element(xml, names(place.file()).like(name), nameFor(transaction, place.parent()), type);
    place.insert(xml.layout(), element);
    transaction.flush();
    return requireNonNull(Entity.of(element));
  }

  /** Creates a detached element for a part. */
  public static Element element(XmlEditor xml, String name, String parent, String type) {
    Element element = Element.selfClosing(MemberElements.ENTITY);
    xml.setAttribute(element, NAME, name);
    xml.setAttribute(element, MemberPath.PARENT.xmlName(), parent);
    xml.setAttribute(element, MemberPath.TYPE.xmlName(), type);
    return element;
  }

  /**
   * Generates part names. A name that an orphan or a property mentions counts as taken, because
   * that link would then resolve to the new part.
   */
  public static FreeNames names(EntityFile group) {
    Set<String> mentioned =
        group.tree().parts().stream()
            .flatMap(part -> Link.from(part).stream())
            .map(Link::text)
            .collect(Collectors.toSet());
    return new FreeNames(name -> !group.named(name).isEmpty() || mentioned.contains(name));
  }

  /**
   * The name by which a child can refer to a parent. A parent whose name does not resolve to it
   * first gets a free name.
   */
  private static String nameFor(Transaction transaction, Entity parent) {
    if (parent.isPart() && parent.file().tree().named(parent.name()) != parent) {
      giveFreeName(transaction, parent);
    }
    return parent.name();
  }

  public static void giveFreeName(Transaction transaction, Entity part) {
    String like =
        !part.name().isEmpty()
            ? part.name()
            : part.classDef().name().isEmpty() ? "part" : part.classDef().name();
    rename(transaction, part, names(part.file()).like(like));
  }

  /**
   * Renames a part, and updates its children and the references to it. Refuses a name that would
   * detach any part from its children.
   */
  static void rename(Transaction transaction, Entity part, String name) {
    GroupTree tree = part.file().tree();
    List<Entity> children = tree.partsWithParent(part);
    Entity other = tree.named(name);
    if (name.isEmpty() && !children.isEmpty()) {
      throw new Refusal(part.quoted() + " has children, which need a name to find it by.");
    }
    if (other != null
        && other != part
        && !(children.isEmpty() && tree.partsWithParent(other).isEmpty())) {
      throw new Refusal(
          "Another part is called "
              + Phrases.quote(name)
              + ", and children could not tell the two apart.");
    }
    XmlEditor xml = new XmlEditor(transaction, part.document());
    children.forEach(child -> xml.setAttribute(child.element(), MemberPath.PARENT.xmlName(), name));
    if (tree.named(part.name()) == part) {
      tree.parts().stream()
          .flatMap(each -> Link.from(each).stream())
          .filter(link -> link.isMemberValue() && link.target() == part)
          .toList()
          .forEach(
              link ->
                  xml.setValue(
                      new Field(
                          link.member(),
                          link.element(),
                          link.slot().isEmpty() ? null : link.slot()),
                      name));
    }
    xml.setAttribute(part.element(), NAME, name);
    transaction.flush();
  }

  /** Updates a part's {@code entity} properties to the new names of their targets. */
  private static void updateReferences(XmlEditor xml, Element part, Map<String, String> renamed) {
    for (Element property : part.children(Properties.PROPERTY)) {
      String name = renamed.get(Escapes.strip(property.text()));
      if (name != null && Properties.typeOf(property).equals(ValueType.ENTITY.word())) {
        xml.setText(property, name);
      }
    }
  }

  /**
   * Rewrites each part's {@code parent}. The part's element moves only if that is needed to order
   * it among its siblings.
   */
  static void move(Transaction transaction, List<Entity> parts, Place place) {
    String parent = nameFor(transaction, place.parent());
    XmlEditor xml = new XmlEditor(transaction, place.file().document());
    for (Entity part : parts) {
      boolean reorders =
          place.before() != null
              || (part.parent() == place.parent()
                  && part.attribute(MemberPath.PARENT).equals(parent));
      xml.setAttribute(part.element(), MemberPath.PARENT.xmlName(), parent);
      Element container = place.container(xml.layout());
      if (reorders && !container.isWithin(part.element())) {
        xml.layout().move(part.element(), container, place.beforeElement());
      }
    }
    transaction.flush();
  }

  /**
   * Copies parts with their descendants. A copy of the root goes under the root, because a group
   * has only one.
   */
  static List<Entity> duplicate(Transaction transaction, List<Entity> originals) {
    List<Entity> copies = new ArrayList<>();
    FreeNames names = names(originals.get(0).file());
    XmlEditor xml = new XmlEditor(transaction, originals.get(0).document());
    List<Element> tops = new ArrayList<>();
    for (Entity original : originals) {
      String parent = original.attribute(MemberPath.PARENT);
      List<Entity> all = original.subtree();
      List<Element> elements = all.stream().map(GroupEdits::copyOf).toList();
      assignFreeNames(xml, elements, names, parent.isEmpty() ? original.name() : parent);
      Element after = Collections.max(all, Entity.DOCUMENT_ORDER).element();
      Element container = requireNonNull(after.parent());
      for (Element element : elements) {
        after = xml.layout().insertAfter(container, element, after);
      }
      tops.add(elements.get(0));
    }
    transaction.flush();
    tops.forEach(top -> copies.add(requireNonNull(Entity.of(top))));
    return copies;
  }

  /** A copy of a part's element without any parts that are nested inside it. */
  static Element copyOf(Entity part) {
    Element copy = part.element().copy();
    copy.children().stream()
        .filter(child -> MemberElements.isStructure(child.name()))
        .forEach(copy::remove);
    return copy;
  }

  /** Adds detached parts. Those whose parent is not among them go under the place's parent. */
  static List<Entity> paste(Transaction transaction, List<Element> elements, Place place) {
    if (elements.stream().anyMatch(element -> element.attribute(NAME) == null)) {
      throw new Refusal(
          "The clipboard holds entities or descriptors, not parts. Entity > Prefab > Make prefab from selection turns entities into parts.");
    }
    XmlEditor xml = new XmlEditor(transaction, place.file().document());
    List<Element> tops =
        assignFreeNames(xml, elements, names(place.file()), nameFor(transaction, place.parent()));
    elements.forEach(element -> place.insert(xml.layout(), element));
    transaction.flush();
    return tops.stream().map(top -> requireNonNull(Entity.of(top))).toList();
  }

  /**
   * Gives detached parts free names, and updates their links to each other. Parents must come
   * before their children. Returns the outermost parts.
   */
  private static List<Element> assignFreeNames(
      XmlEditor xml, List<Element> elements, FreeNames names, String parent) {
    Map<String, String> renamed = new HashMap<>();
    List<Element> tops = new ArrayList<>();
    for (Element element : elements) {
      String inside = renamed.get(element.strippedAttribute(MemberPath.PARENT.xmlName()));
      String old = Properties.nameOf(element);
      String name = names.like(old.isEmpty() ? "part" : old);
      renamed.putIfAbsent(old.isEmpty() ? name : old, name);
      xml.setAttribute(element, NAME, name);
      xml.setAttribute(element, MemberPath.PARENT.xmlName(), requireNonNullElse(inside, parent));
      if (inside == null) {
        tops.add(element);
      }
    }
    elements.forEach(element -> updateReferences(xml, element, renamed));
    return tops;
  }

  /**
   * Adds a property of any name and type. With no value it starts at the inherited one, or the
   * type's zero.
   */
  public static MemberPath addProperty(
      Transaction transaction, Entity part, String name, ValueType type, String typed) {
    refuseBadProperty(name);
    MemberPath path = Properties.pathOf(part, name);
    if (Fields.isWritten(part, path)) {
      throw new Refusal(part.quoted() + " already has the property " + name + ".");
    }
    MemberDef def = MemberDef.plain(name, type, "", Set.of());
    Member inherited = Members.find(part, path);
    String start =
        inherited != null && inherited.def().type() == type && !inherited.value().isEmpty()
            ? inherited.value()
            : type == ValueType.SEQUENCE ? "sequence,0,0" : def.firstValue();
    new MemberWriter(transaction, part.document()).write(part.element(), path, def, List.of(start));
    transaction.flush();
    if (!typed.isBlank()) {
      MemberEdits.set(transaction, part, path, typed);
    }
    return path;
  }

  public static void refuseBadProperty(String name) {
    String refusal =
        Properties.isName(name)
            ? Escapes.refusal(name)
            : "A property needs a name, which may not start with @.";
    if (refusal != null) {
      throw new Refusal(refusal);
    }
  }
}
