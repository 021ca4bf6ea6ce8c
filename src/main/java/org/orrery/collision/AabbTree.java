package org.orrery.collision;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A balanced tree of bounding boxes, which finds the items near a box or a ray in logarithmic time.
 * Each leaf is a little larger than its item, so most small moves change nothing.
 */
public final class AabbTree<T> {
  private @Nullable Node<T> root;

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
    return leaf;
  }

  /** Gives a leaf a new box. */
  public void move(Node<T> leaf, Aabb box) {
    Aabb old = leaf.box();
    if (!old.contains(box) || old.size() > 4 * box.size()) {
      remove(leaf);
      leaf.setBox(box.grown(box.size() / 6));
      insert(leaf);
    }
  }

  public void remove(Node<T> leaf) {
    Node<T> parent = leaf.parent;
    leaf.parent = null;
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
      search(root, box, visitor);
    }
  }

  private void search(Node<T> node, Aabb box, Consumer<T> visitor) {
    if (node.minX <= box.maxX()
        && node.maxX >= box.minX()
        && node.minZ <= box.maxZ()
        && node.maxZ >= box.minZ()
        && node.minY <= box.maxY()
        && node.maxY >= box.minY()) {
      if (node.item != null) {
        visitor.accept(node.item);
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
