package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.MemberDef;

/**
 * What a descriptor or a part gives each entity that is made from it, read once.
 *
 * @param members by component, the entity's own under no name
 */
record ValueDefaults(Entity source, Map<String, Map<String, Slot>> members) {
  /** One member's declaration and starting values. */
  record Slot(MemberDef def, List<String> texts, boolean saved) {}

  static ValueDefaults of(Entity source) {
    Map<String, Map<String, Slot>> members = new LinkedHashMap<>();
    members.put("", new LinkedHashMap<>());
    source.blueprint().components().forEach(name -> members.put(name, new LinkedHashMap<>()));
    for (Member member : Members.all(source)) {
      MemberPath path = member.path();
      requireNonNull(members.get(path.component()))
          .put(
              path.name(),
              new Slot(
                  member.def(),
                  member.values(),
                  !member.isStructured() && Members.isMutable(source, path)));
    }
    return new ValueDefaults(source, members);
  }
}
