package org.orrery.ui.sheet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.model.Blueprint;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Role;

/**
 * Narrows one entity's rows to those that all of a selection has, and finds where their values
 * differ.
 */
final class SharedRows {
  private static final Set<String> REFACTORED = Set.of("name", "action", "type", "list", "mutable");

  private SharedRows() {}

  /** The rows are the lead's. The selected entities all have its role. */
  static List<SheetRow> of(List<SheetRow> rows, List<Entity> selected) {
    if (selected.size() < 2) {
      return rows;
    }
    List<Entity> descriptors = selected.get(0).isInstance() ? descriptorsOf(selected) : selected;
    List<SharedRow> shared =
        rows.stream()
            .filter(row -> !row.isReadOnly() && !isStructural(row.entity(), row.path()))
            .map(SharedRow::new)
            .toList();
    compare(shared.stream().filter(SharedRow::isConstant).toList(), descriptors);
    compare(shared.stream().filter(row -> !row.isConstant()).toList(), selected);
    return shared.stream()
        .flatMap(row -> Stream.ofNullable(row.across(row.isConstant() ? descriptors : selected)))
        .toList();
  }

  /** Each owner is visited once, which is far faster than once a row. */
  private static void compare(List<SharedRow> rows, List<Entity> owners) {
    for (Entity owner : owners) {
      for (int i = 0; i < rows.size(); i++) {
        rows.get(i).compareWith(owner);
      }
    }
  }

  /** Whether an attribute tells its entity from others, or takes a refactoring to change. */
  static boolean isStructural(Entity entity, MemberPath path) {
    if (entity.role() == Role.ELEMENT) {
      return false;
    }
    if (entity.isInSchema()) {
      return REFACTORED.contains(path.xmlName());
    }
    if (entity.isPart() || entity.role() == Role.WORLD || entity.role() == Role.NODE) {
      return path.equals(entity.namePath());
    }
    return entity.isDescriptor()
        ? path.equals(MemberPath.TYPE)
        : path.equals(MemberPath.ID) || path.equals(MemberPath.NAME);
  }

  /** Each descriptor that some instances are made from, once. None if any has none. */
  static List<Entity> descriptorsOf(List<Entity> instances) {
    List<List<Entity>> chains =
        instances.stream().map(Entity::blueprint).distinct().map(Blueprint::chain).toList();
    return chains.stream().anyMatch(List::isEmpty)
        ? List.of()
        : chains.stream().map(chain -> chain.get(0)).toList();
  }
}
