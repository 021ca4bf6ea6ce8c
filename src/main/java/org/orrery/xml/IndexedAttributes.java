package org.orrery.xml;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An unmodifiable list of very many attributes, with an index by name. Without the index, reading
 * each attribute of such an element by name would take quadratic time.
 */
final class IndexedAttributes extends AbstractList<Attribute> implements RandomAccess {
  private static final int MIN_SIZE = 64;
  private final List<Attribute> attributes;
  private final Map<String, Attribute> byName = new HashMap<>();

  private IndexedAttributes(List<Attribute> attributes) {
    this.attributes = attributes;
    attributes.forEach(each -> byName.putIfAbsent(each.name(), each));
  }

  /** An unmodifiable copy, which is indexed only if it is long. */
  static List<Attribute> copyOf(List<Attribute> attributes) {
    List<Attribute> copy = List.copyOf(attributes);
    return copy.size() < MIN_SIZE ? copy : new IndexedAttributes(copy);
  }

  /** The value of the first attribute that has a name, or null. */
  @Nullable String valueOf(String name) {
    Attribute found = byName.get(name);
    return found == null ? null : found.value();
  }

  @Override
  public Attribute get(int index) {
    return attributes.get(index);
  }

  @Override
  public int size() {
    return attributes.size();
  }
}
