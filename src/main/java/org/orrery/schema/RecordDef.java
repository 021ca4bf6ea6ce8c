package org.orrery.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the definitions of records, which are read as a component's are. */
final class RecordDef {
  private RecordDef() {}

  /**
   * Whether a value of a record would always hold another of the same record, and so never end. A
   * list may hold its own record, as it may be empty.
   */
  static boolean holdsItself(String name, Map<String, ClassDef> records) {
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
