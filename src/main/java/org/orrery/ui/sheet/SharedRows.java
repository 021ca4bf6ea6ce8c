package org.orrery.ui.sheet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.model.Blueprint;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Role;

/**
 * Narrows the lead entity's rows to those that every selected entity has, and finds where their
 * values differ.
 */
final class SharedRows {
  private static final Set<String> REFACTORED = Set.of("name", "action", "type", "list", "mutable");

  private SharedRows() {}

  /** Takes the lead entity's rows, and selected entities that all have the lead's role. */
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

  /**
   * Loops over the owners outermost, which is far faster than visiting every owner for each row.
   */
  private static void compare(List<SharedRow> rows, List<Entity> owners) {
    for (Entity owner : owners) {
      for (int i = 0; i < rows.size(); i++) {
        rows.get(i).compareWith(owner);
      }
    }
  }

  /** Whether an attribute identifies its entity, or can only be changed by a refactoring. */
  static boolean isStructural(Entity entity, MemberPath path) {
    if (entity.role() == Role.ELEMENT) {
      return false;
    }
    if (entity.isPrefab()) {
      return PrefabEdits.isName(entity, path);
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

  /**
   * The distinct descriptors of some instances, or an empty list if any instance has no descriptor.
   */
  static List<Entity> descriptorsOf(List<Entity> instances) {
    List<List<Entity>> chains =
        instances.stream().map(Entity::blueprint).distinct().map(Blueprint::chain).toList();
    return chains.stream().anyMatch(List::isEmpty)
        ? List.of()
        : chains.stream().map(chain -> chain.get(0)).toList();
  }
}
