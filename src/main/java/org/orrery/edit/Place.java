package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.Role;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A place in a tree.
 *
 * @param before the child that comes after the place, or null for the end
 */
public record Place(Entity parent, @Nullable Entity before) {
  public static Place lastIn(Entity parent) {
    return new Place(parent, null);
  }

  public static Place before(Entity sibling) {
    return new Place(requireNonNull(sibling.parent()), sibling);
  }

  public static Place after(Entity sibling) {
    if (sibling.isPart()) {
      List<Entity> siblings = requireNonNull(sibling.parent()).children();
      int at = siblings.indexOf(sibling) + 1;
      return new Place(
          requireNonNull(sibling.parent()), at < siblings.size() ? siblings.get(at) : null);
    }
    Entity next = null;
    Element element = sibling.element().nextElement();
    for (; element != null && next == null; element = element.nextElement()) {
      Entity each = Entity.of(element);
      next = each != null && each.role() == sibling.role() ? each : null;
    }
    return new Place(requireNonNull(sibling.parent()), next);
  }

  public EntityFile file() {
    return parent.file();
  }

  /** Inserts a detached entity element at this place. */
  public Element insert(XmlLayout layout, Element element) {
    return isWorld(element)
        ? layout.insert(worlds(layout), element, worldBefore())
        : layout.insert(container(layout), element, beforeElement());
  }

  /** Moves an entity's element here, with its comments. */
  void move(XmlLayout layout, Element element) {
    boolean world = isWorld(element);
    layout.move(
        element,
        world ? worlds(layout) : container(layout),
        world ? worldBefore() : beforeElement());
  }

  private boolean isWorld(Element element) {
    return element.is(WorldEdits.WORLD) && !file().has(Format.Trait.ELEMENT_TREE);
  }

  private @Nullable Element worldBefore() {
    return before != null && before.role() == Role.WORLD ? before.element() : null;
  }

  private Element worlds(XmlLayout layout) {
    Element sibling = worldBefore();
    return sibling != null
        ? requireNonNull(sibling.parent())
        : WorldEdits.container(file(), layout);
  }

  @Nullable Element beforeElement() {
    return before == null || before.role() == Role.WORLD ? null : before.element();
  }

  /** The element that holds entities at this place. It is created if the parent has none yet. */
  public Element container(XmlLayout layout) {
    if (!file().hasOutline() || parent.isDescriptor()) {
      throw new Refusal(parent.quoted() + " cannot hold entities.");
    }
    Element sibling = beforeElement();
    if (sibling != null) {
      return requireNonNull(sibling.parent());
    }
    if (file().has(Format.Trait.PARTS)) {
      Element root = file().root().element();
      return requireNonNullElse(root.child(MemberElements.ENTITIES), root);
    }
    Element own = parent.element();
    if (!parent.isInstance()
        && (own.isTop()
            || file().has(Format.Trait.ELEMENT_TREE)
            || file().has(Format.Trait.SCHEMA)
            || own.is(MemberElements.ENTITIES)
            || holdsDirectly(own))) {
      return own;
    }
    List<Element> pools = own.children(MemberElements.ENTITIES);
    if (!pools.isEmpty()) {
      return pools.get(pools.size() - 1);
    }
    return file().has(Format.Trait.DESCRIPTORS)
        ? own
        : layout.insert(
            own, Element.selfClosing(MemberElements.ENTITIES), own.child(MemberElements.WORLDS));
  }

  private static boolean holdsDirectly(Element element) {
    return element.child(MemberElements.ENTITY) != null;
  }

  /** Why no element can go here, or null if one can. */
  public @Nullable String refusal() {
    if (!file().has(Format.Trait.ELEMENT_TREE)) {
      return null;
    }
    Element holder = parent.element();
    if (holder.isTop()) {
      Element first = holder.firstElement();
      return first != null && first.nextElement() == null && file().has(Format.Trait.ELEMENTS)
          ? "The file has one root element, <"
              + first.name()
              + ">, and everything else goes inside that."
          : null;
    }
    return holder.firstElement() == null && !Escapes.isBlank(holder.text())
        ? parent.quoted() + " holds text, so no element can go inside it."
        : null;
  }
}
