package org.orrery.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/** An entity being checked, with its own values read once for all the rules. */
final class Subject {
  private final Entity entity;
  private final List<Value> values = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>(0);

  /** One member element that the entity itself has. */
  record Value(MemberPath path, MemberDef def, Element element, String text) {}

  Subject(Entity entity) {
    this.entity = entity;
    if (entity.isInstance() || entity.isDescriptor()) {
      MemberElements.forEach(
          entity,
          (path, element) -> {
            MemberDef def = Members.def(entity, path);
            values.add(new Value(path, def, element, Member.valueOf(element, def)));
          });
    }
  }

  Entity entity() {
    return entity;
  }

  ProjectModel model() {
    return entity.file().model();
  }

  List<Value> values() {
    return values;
  }

  List<Problem> problems() {
    return problems;
  }

  /** Such as "the mesh of 'Rock'", to start a message with. */
  String the(MemberPath path) {
    return "The " + path + " of " + entity.quoted();
  }

  void report(Code code, @Nullable MemberPath path, String message) {
    report(code, path, entity.element(), message, null);
  }

  void report(Code code, Value value, String message) {
    report(code, value.path(), value.element(), message, null);
  }

  void report(Code code, @Nullable MemberPath path, Element at, String message, @Nullable Fix fix) {
    problems.add(new Problem(code, message, entity.document(), at, entity, path, fix));
  }
}
