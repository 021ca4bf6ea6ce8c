package org.orrery.collision;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A balanced tree of bounding boxes, which finds the items near a box or a ray in logarithmic time.
 * Each leaf is a little larger than its item, so most small moves change nothing.
 */
public final class AabbTree<T> {
  private static final int MAX_NEIGHBOURS = 64;

  private @Nullable Node<T> root;
  private boolean remembersNeighbours;

  /** An item's place in the tree, or a node with two children. */
  public static final class Node<T> {
    // The box is held in fields, so that a search reads one object for each node.
    private double minX;
    private double minY;
    private double minZ;
    private double maxX;
    private double maxY;
    private double maxZ;
    private @Nullable Node<T> parent;
    private @Nullable Node<T> left;
    private @Nullable Node<T> right;
    private final @Nullable T item;
    private int height;

    /** The leaves that may overlap this one, or null if they must be searched for. */
    private @Nullable List<Node<T>> neighbours;

    private Node(@Nullable T item) {
      this.item = item;
    }

    private Aabb box() {
      return new Aabb(minX, minY, minZ, maxX, maxY, maxZ);
    }

    private void setBox(Aabb box) {
      minX = box.minX();
      minY = box.minY();
      minZ = box.minZ();
      maxX = box.maxX();
      maxY = box.maxY();
      maxZ = box.maxZ();
    }

    private boolean overlaps(Aabb box) {
      return minX <= box.maxX()
          && maxX >= box.minX()
          && minZ <= box.maxZ()
          && maxZ >= box.minZ()
          && minY <= box.maxY()
          && maxY >= box.minY();
    }

    private Node<T> left() {
      return requireNonNull(left);
    }

    private Node<T> right() {
      return requireNonNull(right);
    }

    private void setChildren(Node<T> first, Node<T> second) {
      left = first;
      right = second;
      first.parent = this;
      second.parent = this;
      height = 1 + Math.max(first.height, second.height);
      setBox(first.box().union(second.box()));
    }
  }

  public Node<T> add(T item, Aabb box) {
    Node<T> leaf = new Node<>(item);
    leaf.setBox(box);
    insert(leaf);
    meetNeighbours(leaf);
    return leaf;
  }

  /** Gives a leaf a new box. */
  public void move(Node<T> leaf, Aabb box) {
    Aabb old = leaf.box();
    if (!old.contains(box) || old.size() > 5 * box.size()) {
      remove(leaf);
      leaf.setBox(box.grown(box.size() / 4));
      insert(leaf);
      remembersNeighbours = true;
      meetNeighbours(leaf);
    }
  }

  /**
   * Remembers the leaves around a leaf that has a new box, and adds it to theirs. A leaf that has
   * moved away stays in their lists, and fails the test of its box.
   */
  private void meetNeighbours(Node<T> leaf) {
    if (remembersNeighbours) {
      List<Node<T>> found = new ArrayList<>();
      search(requireNonNull(root), leaf.box(), found::add);
      for (Node<T> other : found) {
        if (other.neighbours != null && !other.neighbours.contains(leaf)) {
          other.neighbours.add(leaf);
          other.neighbours = other.neighbours.size() > MAX_NEIGHBOURS ? null : other.neighbours;
        }
      }
      leaf.neighbours = found.size() > MAX_NEIGHBOURS ? null : found;
    }
  }

  /** Removes a leaf. Its box then overlaps nothing, in case a neighbour remembers it. */
  public void remove(Node<T> leaf) {
    Node<T> parent = leaf.parent;
    leaf.parent = null;
    leaf.minX = Double.NaN;
    if (parent == null) {
      root = null;
    } else {
      Node<T> sibling = parent.left == leaf ? parent.right() : parent.left();
      replace(parent, sibling);
      refit(sibling.parent);
    }
  }

  private void insert(Node<T> leaf) {
    Node<T> sibling = root;
    if (sibling == null) {
      root = leaf;
      return;
    }
    Aabb box = leaf.box();
    while (sibling.item == null) {
      sibling =
          cost(sibling.left(), box) <= cost(sibling.right(), box)
              ? sibling.left()
              : sibling.right();
    }
    Node<T> parent = new Node<>(null);
    replace(sibling, parent);
    parent.setChildren(sibling, leaf);
    refit(parent.parent);
  }

  /** Prefers the node that would grow least and, of two that hold the box, the smaller. */
  private static double cost(Node<?> node, Aabb box) {
    Aabb old = node.box();
    return old.union(box).size() - 0.9 * old.size();
  }

  private void replace(Node<T> old, Node<T> replacement) {
    Node<T> parent = old.parent;
    replacement.parent = parent;
    if (parent == null) {
      root = replacement;
    } else if (parent.left == old) {
      parent.left = replacement;
    } else {
      parent.right = replacement;
    }
  }

  /** Updates the boxes from a node up to the root, and improves the tree on the way. */
  private void refit(@Nullable Node<T> from) {
    for (Node<T> node = from; node != null; node = node.parent) {
      boolean leftIsTaller = node.left().height > node.right().height;
      Node<T> tall = leftIsTaller ? node.left() : node.right();
      Node<T> low = leftIsTaller ? node.right() : node.left();
      node.setChildren(tall, tall.item == null ? rotate(tall, low) : low);
    }
  }

  /**
   * Swaps a node with one of its taller sibling's children, if that makes the sibling's box smaller
   * or the tree has become lopsided. Returns the node that is the sibling's sibling afterwards.
   */
  private Node<T> rotate(Node<T> tall, Node<T> low) {
    Node<T> first = tall.left();
    Node<T> second = tall.right();
    double withFirst = low.box().union(first.box()).size();
    double withSecond = low.box().union(second.box()).size();
    boolean lopsided = tall.height > low.height + 4;
    if (!lopsided && Math.min(withFirst, withSecond) >= tall.box().size()) {
      return low;
    }
    boolean keepFirst = lopsided ? first.height < second.height : withFirst < withSecond;
    tall.setChildren(low, keepFirst ? first : second);
    return keepFirst ? second : first;
  }

  /** Visits the items whose boxes may overlap a box. The visitor must not change the tree. */
  public void forEachNear(Aabb box, Consumer<T> visitor) {
    if (root != null) {
      search(root, box, leaf -> visitor.accept(requireNonNull(leaf.item)));
    }
  }

  /**
   * Like {@link #forEachNear(Aabb, Consumer)}, and needs no search if the box is within a leaf's.
   */
  public void forEachNear(Node<T> leaf, Aabb box, Consumer<T> visitor) {
    if (leaf.neighbours == null || !leaf.box().contains(box)) {
      forEachNear(box, visitor);
      return;
    }
    for (Node<T> other : leaf.neighbours) {
      if (other.overlaps(box)) {
        visitor.accept(requireNonNull(other.item));
      }
    }
  }

  private void search(Node<T> node, Aabb box, Consumer<Node<T>> visitor) {
    if (node.overlaps(box)) {
      if (node.item != null) {
        visitor.accept(node);
      } else {
        search(node.left(), box, visitor);
        search(node.right(), box, visitor);
      }
    }
  }

  /** Visits the items whose boxes a segment may cross. */
  public void forEachAlong(Vector3dc start, Vector3dc move, Consumer<T> visitor) {
    if (root != null) {
      search(root, start, move, visitor);
    }
  }

  private void search(Node<T> node, Vector3dc start, Vector3dc move, Consumer<T> visitor) {
    if (node.box().isCrossedBy(start, move)) {
      if (node.item != null) {
        visitor.accept(node.item);
      } else {
        search(node.left(), start, move, visitor);
        search(node.right(), start, move, visitor);
      }
    }
  }
}
