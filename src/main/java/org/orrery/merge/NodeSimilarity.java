package org.orrery.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Role;
import org.orrery.variant.Structure;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/** Computes the keys that identify nodes, and the similarity of two nodes. */
final class NodeSimilarity {
  private static final List<String> KEY_ATTRIBUTES =
      List.of("class", "name", "action", "key", Structure.ENTITY, Structure.UNDER);
  private static final int DEEPEST_FEATURE = 3;

  private NodeSimilarity() {}

  /**
   * The node's entity if it has an identity that can be tracked between versions, or null. A value
   * or a nameless element is known only by its position.
   */
  static @Nullable Entity identity(XmlNode node) {
    Entity entity = Entity.of(node);
    return entity == null
            || !entity.isMovable()
            || (entity.role() == Role.ELEMENT
                && (entity.isValue() || entity.namePath().equals(Field.TAG)))
        ? null
        : entity;
  }

  /** The key that distinguishes a node from its siblings, as far as its tag and name can. */
  static String key(XmlNode node) {
    if (node instanceof Markup markup) {
      return markup.kind() == Markup.Kind.INSTRUCTION
          ? markup.raw().split("\\s", 2)[0]
          : signature(markup);
    }
    Element element = (Element) node;
    Entity entity = identity(element);
    if (entity != null) {
      return element.name() + " " + entity.name();
    }
    StringBuilder key = new StringBuilder(element.name());
    for (Attribute attribute : element.attributes()) {
      if (KEY_ATTRIBUTES.contains(attribute.name().toLowerCase(Locale.ROOT))) {
        key.append(' ').append(attribute.value());
      }
    }
    return key.toString();
  }

  /** A node's XML without indentation and line ends. */
  static String signature(XmlNode node) {
    return XmlWriter.text(node).replaceAll("[ \\t]*[\\r\\n]\\s*", "");
  }

  /**
   * The similarity of two sets of features, from 0 if they share nothing to 1 if they are equal.
   */
  static double between(Set<String> first, Set<String> second) {
    return first.isEmpty() && second.isEmpty()
        ? 1
        : 2.0 * first.stream().filter(second::contains).count() / (first.size() + second.size());
  }

  static Set<String> features(XmlNode node) {
    Set<String> features = new HashSet<>();
    if (node instanceof Element element) {
      collect(element, "", 0, features);
    }
    return features;
  }

  private static void collect(Element element, String path, int depth, Set<String> features) {
    element
        .attributes()
        .forEach(each -> features.add(path + "@" + each.name() + "=" + each.value()));
    if (element.firstElement() == null && !Escapes.isBlank(element.text())) {
      features.add(path + "=" + Escapes.strip(element.text()));
    }
    for (Element child = element.firstElement();
        child != null && depth < DEEPEST_FEATURE;
        child = child.nextElement()) {
      collect(child, path + "/" + key(child), depth + 1, features);
    }
  }

  static List<XmlNode> childrenOf(@Nullable XmlNode parent) {
    List<XmlNode> children = new ArrayList<>();
    for (XmlNode node = parent instanceof Element element ? element.first() : null;
        node != null;
        node = node.next()) {
      children.add(node);
    }
    return children;
  }
}
