package org.orrery.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** Finds repeated sibling elements in plain XML, which make the most useful table rows. */
public final class RepeatedSiblings {
  private RepeatedSiblings() {}

  /** The tag that a file's table shows first: the repeated tag nearest to the root, or null. */
  public static @Nullable String initialTag(EntityFile file) {
    List<Entity> level = file.has(Format.Trait.ELEMENTS) ? List.of(file.root()) : List.of();
    while (!level.isEmpty()) {
      String tag =
          level.stream()
              .flatMap(each -> Stream.ofNullable(repeatedChildTag(each)))
              .findFirst()
              .orElse(null);
      if (tag != null) {
        return tag;
      }
      level = level.stream().flatMap(each -> each.children().stream()).toList();
    }
    return null;
  }

  /**
   * The tag whose rows the table should show for an element, or for the parent of a value. Null
   * means that the table should not change.
   */
  public static @Nullable String tagFor(Entity entity) {
    if (entity.role() != Role.ELEMENT) {
      return null;
    }
    Entity row = entity.isValue() ? requireNonNull(entity.parent()) : entity;
    Element element = row.element();
    boolean repeats = requireNonNull(element.parent()).children(element.name()).size() > 1;
    return repeats ? element.name() : requireNonNullElse(repeatedChildTag(row), element.name());
  }

  /** The most common tag among an entity's children, or null if none repeats. */
  private static @Nullable String repeatedChildTag(Entity parent) {
    return parent.children().stream()
        .filter(child -> !child.isValue())
        .collect(
            Collectors.groupingBy(
                child -> child.element().name(), LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .filter(each -> each.getValue() > 1)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(null);
  }
}
