package org.orrery.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;

/**
 * How templates and groups nest their entities, as far as a variant needs to know. A world counts
 * as an entity here.
 */
public final class Structure {
  public static final String EXTENDS = "extends";
  public static final String CHANGE = "change";
  public static final String REMOVE = "remove";
  public static final String ADD = "add";
  public static final String MOVE = "move";
  public static final String ENTITY = "entity";
  public static final String UNDER = "under";
  public static final String BEFORE = "before";
  public static final String RESET = "reset";

  /**
   * Marks a difference whose entity was deleted from the base, so that a namesake does not take its
   * place.
   */
  public static final String GONE = "gone";

  static final String ENTITIES = "entities";
  static final String WORLD = "world";
  static final String WORLDS = "worlds";

  private Structure() {}

  /**
   * The root element of a variant's own tree, or null if the tree is not a variant's. A root that
   * holds entities is no variant's, whatever its attributes.
   */
  public static @Nullable Element variantRoot(Element top) {
    Element root = top.firstElement();
    return root != null
            && !root.is(ENTITY)
            && root.attribute(EXTENDS) != null
            && Stream.of(ENTITY, ENTITIES, WORLDS).allMatch(tag -> root.child(tag) == null)
            && !wrapsParts(root)
        ? root
        : null;
  }

  /** Whether a root has no operations, and has parts inside elements such as {@code parts}. */
  private static boolean wrapsParts(Element root) {
    if (Stream.of(CHANGE, REMOVE, ADD, MOVE).anyMatch(tag -> root.child(tag) != null)) {
      return false;
    }
    List<XmlNode> parts = new ArrayList<>();
    root.walk(
        node -> {
          if (node instanceof Element element
              && element.is(ENTITY)
              && element.attribute("parent") != null) {
            parts.add(node);
          }
        });
    return !parts.isEmpty();
  }

  public static boolean isOperation(Element element) {
    return element.is(CHANGE) || element.is(REMOVE) || element.is(ADD) || element.is(MOVE);
  }

  /** Whether a child of an entity or of a container is an entity. */
  public static boolean isEntity(XmlNode node) {
    return node instanceof Element element
        && (element.is(ENTITY)
            || (element.is(WORLD)
                && (element.parent() == null || isIn(element, WORLDS) || isIn(element, ADD))));
  }

  private static boolean isIn(Element element, String tag) {
    return Objects.requireNonNull(element.parent()).is(tag);
  }

  /**
   * Whether a child of an entity only holds entities. A group may put any element around its parts.
   */
  public static boolean isContainer(XmlNode node) {
    if (!(node instanceof Element element) || isEntity(element)) {
      return false;
    }
    Element part = element.child(ENTITY);
    return element.is(ENTITIES)
        || element.is(WORLDS)
        || (part != null && part.attribute("parent") != null);
  }

  /** Whether a node stands for a base's entity that is moved into an added one. */
  public static boolean isPlaceholder(XmlNode node) {
    return node instanceof Element element && element.is(MOVE) && element.attribute(ENTITY) != null;
  }

  /** The entities directly under an entity, a root or an {@code add}. */
  public static List<Element> childrenOf(Element owner) {
    List<Element> children = new ArrayList<>();
    for (Element child = owner.firstElement(); child != null; child = child.nextElement()) {
      if (isEntity(child)) {
        children.add(child);
      } else if (isContainer(child)) {
        children.addAll(childrenOf(child));
      }
    }
    return children;
  }

  /** Visits an entity and those inside it. */
  public static void walk(Element entity, Consumer<Element> visitor) {
    visitor.accept(entity);
    childrenOf(entity).forEach(child -> walk(child, visitor));
  }

  /**
   * The entity whose own XML holds a node, or the root element. In a detached tree it may be null.
   */
  public static @Nullable Element ownerOf(XmlNode node) {
    Element owner = null;
    for (XmlNode at = node; at != null; at = at.parent()) {
      Element parent = at.parent();
      if (at instanceof Element element && parent != null && parent.isTop()) {
        return owner == null ? element : owner;
      }
      if (isEntity(at)) {
        owner = owner == null ? (Element) at : owner;
      } else if (!isContainer(at) && !(at instanceof Element element && element.is(ADD))) {
        // An element of that name inside a member is only data.
        owner = null;
      }
    }
    return owner;
  }

  /** The entity or root that an entity is directly under, or null for a root. */
  public static @Nullable Element parentOf(Element entity) {
    Element holder = entity.parent();
    return holder == null ? null : ownerOf(holder);
  }

  /** A world and a part have their name in an attribute, and an instance has it in a member. */
  public static String nameOf(Element entity, boolean group) {
    Element name = entity.child("name");
    return group || entity.is(WORLD)
        ? entity.strippedAttribute("name")
        : name == null ? "" : Escapes.strip(name.text());
  }
}
