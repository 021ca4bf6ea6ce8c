package org.orrery.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds records that would be infinite. */
final class RecordCycles {
  private RecordCycles() {}

  /**
   * Whether a record always contains a value of the same record, and so would be infinite. A list
   * without a default may contain its own record, because the list can be empty.
   */
  static boolean containsItself(String name, Map<String, ClassDef> records) {
    Set<String> seen = new HashSet<>();
    Deque<String> todo = new ArrayDeque<>(List.of(name));
    while (!todo.isEmpty()) {
      for (MemberDef member : requireNonNull(records.get(todo.pop())).members().values()) {
        boolean always =
            member.isRecord() && (!member.isList() || !member.defaultItems().isEmpty());
        if (always && seen.add(member.targetClass())) {
          todo.push(member.targetClass());
        }
      }
    }
    return seen.contains(name);
  }
}
