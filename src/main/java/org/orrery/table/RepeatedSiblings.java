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

/** Finds the repeated siblings of plain XML, which are what its table is for. */
public final class RepeatedSiblings {
  private RepeatedSiblings() {}

  /** The tag that a file's table starts with: the one that repeats nearest the top, if any does. */
  public static @Nullable String first(EntityFile file) {
    List<Entity> level = file.has(Format.Trait.ELEMENTS) ? List.of(file.root()) : List.of();
    while (!level.isEmpty()) {
      String tag =
          level.stream().flatMap(each -> Stream.ofNullable(under(each))).findFirst().orElse(null);
      if (tag != null) {
        return tag;
      }
      level = level.stream().flatMap(each -> each.children().stream()).toList();
    }
    return null;
  }

  /**
   * The tag of the rows that show an element: its own, or for a value its parent's. Null leaves the
   * table as it is.
   */
  public static @Nullable String around(Entity entity) {
    if (entity.role() != Role.ELEMENT) {
      return null;
    }
    Entity row = entity.isValue() ? requireNonNull(entity.parent()) : entity;
    Element element = row.element();
    boolean repeats = requireNonNull(element.parent()).children(element.name()).size() > 1;
    return repeats ? element.name() : requireNonNullElse(under(row), element.name());
  }

  /** The commonest tag among an entity's children, if it repeats. */
  private static @Nullable String under(Entity parent) {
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
