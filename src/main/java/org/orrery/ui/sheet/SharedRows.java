package org.orrery.ui.sheet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.AttributeMembers;
import org.orrery.model.Blueprint;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.VectorSyntax;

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
    return rows.stream()
        .filter(row -> !row.isReadOnly() && !isStructural(row.entity(), row.path()))
        .flatMap(
            row ->
                Stream.ofNullable(
                    across(row, row.section() == Section.CONSTANT ? descriptors : selected)))
        .toList();
  }

  /** Whether an attribute tells its entity from others, or takes a refactoring to change. */
  static boolean isStructural(Entity entity, MemberPath path) {
    if (entity.isForeign()) {
      return entity.isPlaced() && path.equals(entity.namePath());
    }
    if (entity.isInSchema()) {
      return REFACTORED.contains(path.xmlName());
    }
    if (entity.isPart() || entity.role() == Role.WORLD) {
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

  private static @Nullable SheetRow across(SheetRow row, List<Entity> owners) {
    Member lead = row.member();
    MemberPath path = row.path();
    int parts =
        lead.isList()
            ? 1
            : lead.def().type() == ValueType.VEC3 ? 3 : lead.def().type() == ValueType.VEC2 ? 2 : 1;
    Set<Integer> mixed = new HashSet<>();
    Set<Blueprint> unwritten = new HashSet<>();
    Set<Blueprint> fitting = new HashSet<>();
    boolean written = false;
    for (Entity owner : owners) {
      // Among many instances most tell nothing new, and reading a value is the costly part.
      boolean settled =
          mixed.size() == parts
              && written
              && lead.def().isDeclared()
              && fitting.contains(owner.blueprint());
      if (owner.isInstance()
          && (settled
              || (!path.isAttribute()
                  && MemberElements.of(owner, path).isEmpty()
                  && !unwritten.add(owner.blueprint())))) {
        continue;
      }
      Member other = memberOf(owner, row);
      if (other == null) {
        return null;
      }
      fitting.add(owner.blueprint());
      written |= other.writer() == owner;
      compare(lead, other, parts, mixed);
    }
    int reach =
        row.section() == Section.CONSTANT
            ? row.owner().file().model().catalog().reach(owners, path)
            : 0;
    return owners.isEmpty()
        ? null
        : new SheetRow(
            row.section(),
            row.entity(),
            row.owner(),
            lead,
            reach,
            row.problems(),
            owners,
            mixed,
            written);
  }

  /** The owner's member, if one editor can serve it and the lead's. */
  private static @Nullable Member memberOf(Entity owner, SheetRow row) {
    MemberDef def = row.member().def();
    MemberPath path = row.path();
    if (owner.isInSchema()) {
      return AttributeMembers.all(owner).stream()
          .filter(each -> each.path().equals(path) && each.def().type() == def.type())
          .findFirst()
          .orElse(null);
    }
    Member other = Members.find(owner, path);
    if (other == null) {
      boolean couldHave =
          !def.isDeclared()
              && (path.component().isEmpty() || owner.isForeign())
              && owner.classDef().name().equals(row.owner().classDef().name());
      return couldHave ? new Member(path, def, List.of(), null, List.of()) : null;
    }
    MemberDef its = other.def();
    boolean alike =
        def.isDeclared()
            ? its.isDeclared()
                && its.type() == def.type()
                && its.isMutable() == def.isMutable()
                && its.choices().equals(def.choices())
            : !its.isDeclared();
    return alike && !other.isStructured() && other.isList() == row.member().isList() ? other : null;
  }

  private static void compare(Member lead, Member other, int parts, Set<Integer> mixed) {
    if (lead.values().equals(other.values()) || lead.holds(other.values())) {
      return;
    }
    List<String> left = VectorSyntax.split(VectorSyntax.unbracketed(lead.value()));
    List<String> right = VectorSyntax.split(VectorSyntax.unbracketed(other.value()));
    for (int i = 0; i < parts; i++) {
      if (parts == 1
          || i >= left.size()
          || i >= right.size()
          || !ValueType.FLOAT.syntax().same(left.get(i), right.get(i))) {
        mixed.add(i);
      }
    }
  }
}
