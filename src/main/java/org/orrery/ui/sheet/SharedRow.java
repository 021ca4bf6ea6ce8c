package org.orrery.ui.sheet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.AttributeMembers;
import org.orrery.model.Blueprint;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;

/** Compares one row of the lead entity with the other selected entities. */
final class SharedRow {
  private final SheetRow row;
  private final Member lead;
  private final MemberPath path;
  private final int parts;
  private final double[] leadNumbers;
  private final boolean[] mixed;
  private final Set<Blueprint> fitting = new HashSet<>();
  private final Set<Blueprint> unwritten = new HashSet<>();
  private int mixedCount;
  private boolean written;
  private boolean inherited;
  private boolean shared = true;

  SharedRow(SheetRow row) {
    this.row = row;
    lead = row.member();
    path = row.path();
    ValueType type = lead.isList() ? ValueType.STRING : lead.def().type();
    parts = type == ValueType.VEC3 ? 3 : type == ValueType.VEC2 ? 2 : 1;
    leadNumbers = VectorSyntax.values(VectorSyntax.unbracketed(lead.value()));
    mixed = new boolean[parts];
  }

  boolean isConstant() {
    return row.section() == Section.CONSTANT;
  }

  void compareWith(Entity owner) {
    if (!shared || (owner.isInstance() && !path.isNested() && tookShortcut(owner))) {
      return;
    }
    Member other = memberOf(owner);
    shared = other != null;
    if (other != null) {
      fitting.add(owner.blueprint());
      written |= other.writer() == owner;
      inherited |= other.isInheritedBy(owner);
      if (!lead.values().equals(other.values()) && !lead.hasValues(other.values())) {
        noteDifference(other.value());
      }
    }
  }

  /**
   * Compares an instance without resolving its member, where that is possible, and returns whether
   * it did. Resolving is the costly part of a large selection.
   */
  private boolean tookShortcut(Entity instance) {
    if (mixedCount == parts
        && written
        && lead.def().isDeclared()
        && fitting.contains(instance.blueprint())) {
      return true;
    }
    if (path.isAttribute()) {
      return written
          && instance.attribute(path).equals(lead.value())
          && fitting.contains(instance.blueprint());
    }
    Element holder = MemberElements.holder(instance, path.component());
    Element own = holder == null ? null : holder.child(path.name());
    if (own == null) {
      return !unwritten.add(instance.blueprint());
    }
    if (parts > 1
        && written
        && own.first() == null
        && lead.def().isDeclared()
        && fitting.contains(instance.blueprint())) {
      String value = Member.valueOf(own, lead.def());
      if (!value.equals(lead.value())) {
        noteDifference(value);
      }
      return true;
    }
    return false;
  }

  private void noteDifference(String value) {
    double[] numbers =
        parts == 1 ? new double[0] : VectorSyntax.values(VectorSyntax.unbracketed(value));
    for (int i = 0; i < parts; i++) {
      if (!mixed[i]
          && (i >= numbers.length || i >= leadNumbers.length || numbers[i] != leadNumbers[i])) {
        mixed[i] = true;
        mixedCount++;
      }
    }
  }

  /** The row for all the owners, or null if any owner lacks the member. */
  @Nullable SheetRow across(List<Entity> owners) {
    if (!shared || owners.isEmpty()) {
      return null;
    }

    Set<Integer> axes =
        IntStream.range(0, parts).filter(i -> mixed[i]).boxed().collect(Collectors.toSet());
    return new SheetRow(
        row.section(), row.entity(), row.owner(), lead, owners, axes, written, inherited);
  }

  /** The owner's member, or null if it needs a different editor from the lead's member. */
  private @Nullable Member memberOf(Entity owner) {
    MemberDef def = row.member().def();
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
              && (path.component().isEmpty() || !row.canInherit())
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
}
