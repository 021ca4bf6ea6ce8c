package org.orrery.merge;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.ProgressMonitor;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.schema.ValueType;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * The values by which an element can be recognised after its name or id has changed. Each is a path
 * and a text.
 *
 * @param own the element's values, without its name, id, type, references and defaults
 * @param nested the names and values of the entities directly inside it
 */
record Features(Set<String> own, Set<String> nested) {
  private static final Set<String> IDENTIFYING = Set.of("id", "type", "class", "extends", "parent");
  private static final int DEEPEST = 4;

  static Features of(Element element) {
    Features features = new Features(new HashSet<>(), new HashSet<>());
    Entity entity = NodeSimilarity.identity(element);
    Set<Element> skipped = new HashSet<>();
    if (entity != null && (entity.isInstance() || entity.isPart())) {
      Fields.forEach(
          entity,
          (field, def) -> {
            if (field.hasOwnElement()
                && (def.type() == ValueType.ENTITY
                    || Members.inherited(entity, field.path())
                        .hasValues(List.of(field.value(def))))) {
              skipped.add(field.element());
            }
          });
    }
    features.collect(element, element.name(), 0, features.own, skipped);
    if (entity != null) {
      String name = "=" + entity.name();
      features.own.removeIf(feature -> feature.endsWith(name));
      if (entity.isPart()) {
        entity.children().forEach(child -> features.nested.add("part " + child.name()));
      }
    }
    return features;
  }

  private void collect(
      Element element, String path, int depth, Set<String> into, Set<Element> skipped) {
    Entity entity = NodeSimilarity.identity(element);
    for (Attribute attribute : element.attributes()) {
      if (entity == null
          || entity.role() == Role.ELEMENT
          || !IDENTIFYING.contains(attribute.name())) {
        into.add(path + "@" + attribute.name() + "=" + attribute.value());
      }
    }
    String text = element.firstElement() == null ? Escapes.strip(element.text()) : "";
    if (!text.isEmpty()) {
      into.add(path + "=" + text);
    }
    for (Element child = element.firstElement();
        child != null && depth < DEEPEST;
        child = child.nextElement()) {
      boolean isEntity = NodeSimilarity.identity(child) != null;
      if (!skipped.contains(child) && !(isEntity && into == nested)) {
        collect(
            child,
            path + "/" + NodeSimilarity.key(child),
            depth + 1,
            isEntity ? nested : into,
            skipped);
      }
    }
  }

  Stream<String> all() {
    return Stream.concat(own.stream(), nested.stream());
  }

  /** Finds, among some elements, the only one that has a feature. */
  static final class Index {
    private final Map<String, Optional<Element>> holders = new HashMap<>();

    Index(Collection<Element> elements) {
      for (Element element : elements) {
        ProgressMonitor.checkCancelled();
        Optional<Element> holder = Optional.of(element);
        of(element)
            .all()
            .forEach(
                feature -> holders.merge(feature, holder, (first, second) -> Optional.empty()));
      }
    }

    /** Null if no element has the feature, or several do. */
    @Nullable Element onlyHolderOf(String feature) {
      return holders.getOrDefault(feature, Optional.empty()).orElse(null);
    }
  }
}
