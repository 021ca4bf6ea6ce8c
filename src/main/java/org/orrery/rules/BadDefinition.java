package org.orrery.rules;

import java.util.List;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.rules.fix.Spelling;
import org.orrery.schema.Fault;

/** An attribute of a class, component or member makes no sense to the schema. */
final class BadDefinition implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    if (!entity.isInSchema()) {
      return;
    }
    for (Fault fault : subject.model().schema().faults()) {
      if (fault.element() == entity.element()) {
        MemberPath path = MemberPath.attribute(fault.attribute());
        subject
            .report(DefinitionFaults.code(fault.kind()), path, fault.message())
            .offer(() -> fixes(entity, path));
      }
    }
  }

  private static List<Fix> fixes(Entity entity, MemberPath path) {
    String written = entity.attribute(path);
    if (written.isEmpty() || path.equals(entity.namePath())) {
      return List.of();
    }
    List<Fix> near =
        Spelling.near(written, Members.def(entity, path).choices()).stream()
            .map(each -> CommonFixes.set("Use " + each, entity, path, each))
            .toList();
    return CommonFixes.join(
        near, List.of(CommonFixes.set("Remove the attribute " + path, entity, path, "")));
  }
}
