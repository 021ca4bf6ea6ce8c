package org.orrery.variant;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.variant.TreeSync.Wanted;
import org.orrery.xml.Attribute;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/**
 * A variant's base with the differences applied. Each of its entities is a copy of an origin, which
 * is an entity of the base or of an {@code add}. An origin keeps its copy, so an entity stays the
 * same object through a removal and an undo.
 */
public final class Result {
  private final Document document;
  private final Differences differences;
  private final Element top = new Element("");
  private final Map<Element, Element> copies = new HashMap<>();
  private final Map<Element, Element> origins = new HashMap<>();
  private final Deque<Element> todo = new ArrayDeque<>();
  private final Set<Element> planned = new HashSet<>();
  private Set<Element> rearranged = Set.of();

  Result(Document document, Differences differences) {
    this.document = document;
    this.differences = differences;
  }

  Element top() {
    return top;
  }

  /** The copy of an origin. It is detached while the variant removes the entity. */
  public @Nullable Element copyOf(Element origin) {
    return copies.get(origin);
  }

  /** The origin of an entity of the result, or null for one that an edit has just added. */
  public @Nullable Element originOf(Element copy) {
    return origins.get(copy);
  }

  public boolean isAttached(@Nullable Element copy) {
    return copy != null && copy.isWithin(top);
  }

  /**
   * Makes an entity of the result the copy of a new origin, so that it keeps its identity when an
   * edit of it is stored.
   */
  public void adopt(Element origin, Element copy) {
    copies.put(origin, copy);
  }

  /** Brings the copies of some origins up to date, and any entities that come back into them. */
  void update(Transaction transaction, Set<Element> stale) {
    rearranged = differences.placements().parents();
    if (top.first() == null) {
      // The declaration is the variant's own, because the result is in the variant's encoding.
      if (document.storedTop().first() instanceof Markup declaration
          && declaration.kind() == Markup.Kind.INSTRUCTION) {
        top.insert(declaration.copy(), null);
      }
      Element root = copyFor(differences.baseRoot());
      root.setLead(top.first() == null ? "" : differences.root().lead());
      top.insert(root, null);
      top.setTail(document.storedTop().tail());
    }
    stale.stream()
        .filter(
            origin ->
                isAttached(copies.get(origin))
                    && (origin.isWithin(differences.baseRoot())
                        || (origin != differences.root() && origin.isWithin(differences.root()))))
        .forEach(this::schedule);
    TreeSync sync = new TreeSync(transaction, document);
    while (!todo.isEmpty()) {
      plan(sync, todo.pop());
    }
    planned.clear();
    sync.apply();
  }

  private void schedule(Element origin) {
    if (planned.add(origin)) {
      todo.push(origin);
    }
  }

  private Element copyFor(Element origin) {
    Element copy = copies.get(origin);
    if (copy == null) {
      copy = deepCopy(origin, origin);
      copies.put(origin, copy);
      origins.put(copy, origin);
      if (!differences.changesOf(origin).isEmpty()
          || rearranged.contains(origin)
          || (differences.isGroup() && differences.placements().placementOf(origin) != null)) {
        schedule(origin);
      }
    } else if (origins.put(copy, origin) != origin || !isAttached(copy)) {
      schedule(origin);
    }
    return copy;
  }

  /**
   * Copies an entity or one of its containers. An entity inside that has a copy already is left for
   * the plan to move.
   */
  private Element deepCopy(Element element, Element owner) {
    Element copy = new Element(element.name());
    copy.setTag(element.tag());
    copy.setLead(element.lead());
    copy.setTail(element.tail());
    copy.setAttributes(element.attributes());
    for (XmlNode node = element.first(); node != null; node = node.next()) {
      boolean entity = Structure.isEntity(node);
      if (Structure.isPlaceholder(node) || (entity && copies.containsKey(node))) {
        schedule(owner);
      } else {
        copy.insert(
            entity
                ? copyFor((Element) node)
                : Structure.isContainer(node) ? deepCopy((Element) node, owner) : node.copy(),
            null);
      }
    }
    return copy;
  }

  private void plan(TreeSync sync, Element origin) {
    boolean added = origin.isWithin(differences.root());
    Map<@Nullable Element, List<Element>> arriving = new HashMap<>();
    for (Element entity :
        added ? List.<Element>of() : differences.placements().placedUnder(origin)) {
      arriving
          .computeIfAbsent(
              Objects.requireNonNull(differences.placements().placementOf(entity)).before(),
              absent -> new ArrayList<>())
          .add(entity);
    }
    List<Wanted> children = childrenOf(origin, added, arriving);
    arriving
        .getOrDefault(null, List.of())
        .forEach(entity -> addWithComments(listFor(entity, origin, children), entity));
    List<Attribute> attributes = added ? withParentName(origin) : origin.attributes();
    for (Element change : differences.changesOf(origin)) {
      attributes = Overrides.apply(attributes, change);
      Overrides.apply(children, change, "");
    }
    sync.plan(Objects.requireNonNull(copies.get(origin)), origin, attributes, children);
  }

  /** An added part that names no parent gets the one that its {@code add} names. */
  private List<Attribute> withParentName(Element added) {
    Placements.Placement place =
        differences.isGroup() && added.attribute("parent") == null
            ? differences.placements().placementOf(added)
            : null;
    Element under = place == null ? null : differences.target(place.operation(), Structure.UNDER);
    return under == null || under == differences.baseRoot()
        ? added.attributes()
        : Stream.concat(
                added.attributes().stream(),
                under.attributes().stream()
                    .filter(each -> each.name().equals("name"))
                    .map(each -> each.named("parent")))
            .toList();
  }

  private List<Wanted> childrenOf(
      Element holder, boolean added, Map<@Nullable Element, List<Element>> arriving) {
    Set<XmlNode> comments = new HashSet<>();
    for (Element child = holder.firstElement();
        child != null && !added;
        child = child.nextElement()) {
      if (differences.placements().hasLeft(child) || arriving.containsKey(child)) {
        comments.addAll(Comments.withAttached(child));
      }
    }
    List<Wanted> children = new ArrayList<>();
    for (XmlNode node = holder.first(); node != null; node = node.next()) {
      if (comments.contains(node)) {
        if (node instanceof Element entity) {
          arriving.getOrDefault(entity, List.of()).forEach(each -> addWithComments(children, each));
          if (!differences.placements().hasLeft(entity)) {
            addWithComments(children, entity);
          }
        }
      } else if (Structure.isEntity(node)) {
        children.add(Wanted.entity(copyFor((Element) node), node.lead()));
      } else if (Structure.isContainer(node)) {
        children.add(Wanted.container((Element) node, childrenOf((Element) node, added, arriving)));
      } else if (added && Structure.isPlaceholder(node)) {
        Element moved = differences.target((Element) node, Structure.ENTITY);
        Placements.Placement place =
            moved == null ? null : differences.placements().placementOf(moved);
        if (moved != null && place != null && place.operation() == node) {
          children.add(Wanted.entity(copyFor(moved), node.lead()));
        }
      } else {
        children.add(Wanted.leaf(node, node.lead()));
      }
    }
    return children;
  }

  private void addWithComments(List<Wanted> children, Element entity) {
    for (XmlNode node : Comments.withAttached(entity)) {
      children.add(
          node == entity
              ? Wanted.entity(copyFor(entity), node.lead())
              : Wanted.leaf(node, node.lead()));
    }
  }

  /**
   * The list in which an entity comes last under a parent. Its container is added if there is none.
   */
  private List<Wanted> listFor(Element entity, Element parent, List<Wanted> children) {
    String tag = entity.is(Structure.WORLD) ? Structure.WORLDS : Structure.ENTITIES;
    for (int i = children.size() - 1; i >= 0; i--) {
      List<Wanted> inside = children.get(i).inside();
      if (inside != null && (((Element) children.get(i).node()).is(tag) || differences.isGroup())) {
        return inside;
      }
      if (children.get(i).isEntity() && tag.equals(Structure.ENTITIES)) {
        return children;
      }
    }
    if (differences.isGroup() || parent.is(tag)) {
      return children;
    }
    Element container = new Element(tag);
    container.setLead(parent.last() == null ? "" : Objects.requireNonNull(parent.last()).lead());
    container.setTail(container.lead());
    List<Wanted> inside = new ArrayList<>();
    children.add(Wanted.container(container, inside));
    return inside;
  }
}
