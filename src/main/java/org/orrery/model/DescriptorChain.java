package org.orrery.model;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;

/**
 * A descriptor and those that it extends, nearest first. It shares all but the first with its base.
 */
final class DescriptorChain extends AbstractList<Entity> {
  private final Entity first;
  private final List<Entity> rest;
  private final int size;

  DescriptorChain(Entity first, List<Entity> rest) {
    this.first = first;
    this.rest = rest;
    size = 1 + rest.size();
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Entity get(int index) {
    List<Entity> at = this;
    int left = index;
    while (left > 0 && at instanceof DescriptorChain link) {
      at = link.rest;
      left--;
    }
    return at instanceof DescriptorChain link ? link.first : at.get(left);
  }

  @Override
  public Iterator<Entity> iterator() {
    return listIterator(0);
  }

  @Override
  public ListIterator<Entity> listIterator(int index) {
    List<Entity> all = new ArrayList<>(size);
    List<Entity> at = this;
    for (; at instanceof DescriptorChain link; at = link.rest) {
      all.add(link.first);
    }
    all.addAll(at);
    return Collections.unmodifiableList(all).listIterator(index);
  }
}
