package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.schema.MemberDef;

/**
 * The starting values that a descriptor or a part gives to each entity made from it. They are read
 * once, and again when the project is reloaded.
 *
 * @param members the members by component, with the entity's own under the empty name
 */
record ValueDefaults(Entity source, Map<String, Map<String, Slot>> members) {
  /** One member of a descriptor, a part or a loaded entity, with its starting values. */
  record Slot(Entity source, Member member, boolean saved) {
    static Slot of(Entity source, Member member) {
      boolean mutable =
          member.path().isNested()
              ? member.def().isMutable()
              : Members.isMutable(source, member.path());
      return new Slot(source, member, mutable && !member.isStructured());
    }

    MemberDef def() {
      return member.def();
    }

    boolean isSameAs(Slot other) {
      return saved == other.saved
          && def().equals(other.def())
          && member.values().equals(other.member.values());
    }

    /** A record has no text of its own. */
    List<String> texts() {
      return def().isRecord() ? List.of() : member.values();
    }

    /** The members of each record that it holds. */
    List<Map<String, Slot>> records() {
      return Arrays.stream(Records.indexesOf(member))
          .mapToObj(index -> slotsOf(member, index))
          .toList();
    }

    /** The members of a new item, at their defaults. */
    Map<String, Slot> newRecord() {
      return slotsOf(new Member(member.path(), def(), List.of(), null, List.of()), 0);
    }

    private Map<String, Slot> slotsOf(Member record, int index) {
      Map<String, Slot> slots = new LinkedHashMap<>();
      Records.membersOf(source, record, index)
          .forEach(inner -> slots.put(inner.path().name(), of(source, inner)));
      return slots;
    }
  }

  static ValueDefaults of(Entity source) {
    Map<String, Map<String, Slot>> members = new LinkedHashMap<>();
    members.put("", new LinkedHashMap<>());
    source.blueprint().components().forEach(name -> members.put(name, new LinkedHashMap<>()));
    for (Member member : Members.all(source)) {
      MemberPath path = member.path();
      requireNonNull(members.get(path.component())).put(path.name(), Slot.of(source, member));
    }
    return new ValueDefaults(source, members);
  }

  /** Whether both give the same components, members and values. */
  boolean isSameAs(ValueDefaults other) {
    return members.keySet().equals(other.members.keySet())
        && members.keySet().stream().allMatch(name -> areSame(slotsOf(name), other.slotsOf(name)));
  }

  private static boolean areSame(Map<String, Slot> first, Map<String, Slot> second) {
    return first.keySet().equals(second.keySet())
        && first.entrySet().stream()
            .allMatch(each -> each.getValue().isSameAs(requireNonNull(second.get(each.getKey()))));
  }

  Map<String, Slot> slotsOf(String component) {
    return requireNonNull(members.get(component));
  }
}
