package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tree formed by the parent names of a group's parts, built in linear time. Even a broken group
 * gives a tree: orphans, and the first part of each loop, become children of the file's root.
 */
public final class GroupTree {
  static final GroupTree EMPTY = new GroupTree();

  /** How a part is attached to the tree. */
  public enum Link {
    /** The part names no parent. */
    ROOT,
    CHILD,
    /** The part names a parent that does not exist. */
    ORPHAN,
    /** The part is the first in a cycle of parents. */
    LOOP
  }

  private final Map<Entity, Node> nodes = new LinkedHashMap<>();
  private final Map<String, Node> byName = new HashMap<>();
  private final List<Entity> roots = new ArrayList<>();
  private final List<Entity> unattached = new ArrayList<>();

  private static final class Node {
    final Entity part;
    final int index;
    final String name;
    final String parentName;
    final String type;
    final List<Entity> children = new ArrayList<>(0);
    @Nullable Node parent;
    @Nullable Node reachedFrom;
    Link link = Link.CHILD;

    Node(Entity part, int index) {
      this.part = part;
      this.index = index;
      name = part.name();
      parentName = part.attribute(MemberPath.PARENT);
      type = part.attribute(MemberPath.TYPE);
    }
  }

  private GroupTree() {}

  GroupTree(EntityFile file) {
    file.document()
        .top()
        .walk(
            each -> {
              Entity part = Entity.of(each);
              if (part != null && part.isPart()) {
                Node node = new Node(part, nodes.size());
                nodes.put(part, node);
                byName.putIfAbsent(node.name, node);
              }
            });
    byName.remove("");
    for (Node node : nodes.values()) {
      node.parent = byName.get(node.parentName);
      if (node.parent == null) {
        node.link = node.parentName.isEmpty() ? Link.ROOT : Link.ORPHAN;
      }
    }
    nodes.values().forEach(GroupTree::cutLoopAbove);
    for (Node node : nodes.values()) {
      (node.parent != null ? node.parent.children : node.link == Link.ROOT ? roots : unattached)
          .add(node.part);
    }
  }

  /**
   * Follows parents until it meets a visited part. If this same call visited that part, there is a
   * loop, which is cut at its first part.
   */
  private static void cutLoopAbove(Node start) {
    Node at = start;
    while (at != null && at.reachedFrom == null) {
      at.reachedFrom = start;
      at = at.parent;
    }
    if (at != null && at.reachedFrom == start) {
      Node first = at;
      for (Node each = requireNonNull(at.parent); each != at; each = requireNonNull(each.parent)) {
        first = each.index < first.index ? each : first;
      }
      first.parent = null;
      first.link = Link.LOOP;
    }
  }

  /** Every part, in document order. */
  public Set<Entity> parts() {
    return Collections.unmodifiableSet(nodes.keySet());
  }

  /** The parts that name no parent. A valid group has exactly one. */
  public List<Entity> roots() {
    return Collections.unmodifiableList(roots);
  }

  /** The orphans, and the first part of each loop. */
  public List<Entity> unattached() {
    return Collections.unmodifiableList(unattached);
  }

  /** Whether a part is not connected to a root. */
  public boolean isUnattached(Entity part) {
    Node top = nodes.get(part);
    while (top != null && top.parent != null) {
      top = top.parent;
    }
    return top != null && top.link != Link.ROOT;
  }

  /** The first part with a name, or null. */
  public @Nullable Entity named(String name) {
    Node node = byName.get(name);
    return node == null ? null : node.part;
  }

  public Link link(Entity part) {
    return requireNonNull(nodes.get(part)).link;
  }

  /**
   * The parts whose {@code parent} attribute resolves to this part. That includes a part whose link
   * was cut to break a loop.
   */
  public List<Entity> partsWithParent(Entity part) {
    return Stream.concat(
            children(part).stream(),
            unattached.stream().filter(each -> named(each.attribute(MemberPath.PARENT)) == part))
        .toList();
  }

  List<Entity> children(Entity entity) {
    if (!entity.isPart()) {
      return Stream.concat(roots.stream(), unattached.stream()).toList();
    }
    Node node = nodes.get(entity);
    return node == null ? List.of() : Collections.unmodifiableList(node.children);
  }

  @Nullable Entity parentOf(Entity part) {
    Node node = nodes.get(part);
    return node == null || node.parent == null ? null : node.parent.part;
  }

  /** Whether a part's name, type and parent name are unchanged since this tree was built. */
  boolean isUpToDate(Entity part) {
    Node node = nodes.get(part);
    return node != null
        && node.name.equals(part.name())
        && node.type.equals(part.attribute(MemberPath.TYPE))
        && node.parentName.equals(part.attribute(MemberPath.PARENT));
  }
}
