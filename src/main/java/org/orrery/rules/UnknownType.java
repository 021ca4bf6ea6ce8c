package org.orrery.rules;

import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;

/**
 * An instance, an {@code extends} or a {@code descriptor} member names a type that nothing defines.
 */
final class UnknownType implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    if (entity.isInstance() && entity.base() == null) {
      String written = entity.attribute(MemberPath.TYPE);
      String cause =
          entity.type() != null
              ? "No library defines type " + entity.type()
              : written.isEmpty()
                  ? "It has no type"
                  : Phrases.quote(written) + " is not a type number";
      int children = entity.subtree().size() - 1;
      String with = children == 0 ? "" : " and its " + Phrases.count(children, "child", "children");
      subject.report(
          Code.UNKNOWN_TYPE,
          MemberPath.TYPE,
          cause + ", so the game drops " + entity.quoted() + with + ".");
    } else if (entity.baseType() != null && entity.base() == null) {
      subject.report(
          Code.UNKNOWN_TYPE,
          MemberPath.EXTENDS,
          "No library defines type "
              + entity.baseType()
              + ", so "
              + entity.quoted()
              + " inherits nothing from it.");
    }
    for (Subject.Value value : subject.values()) {
      TypeId type = value.def().type() == ValueType.DESCRIPTOR ? TypeId.parse(value.text()) : null;
      if (type != null && subject.model().catalog().descriptor(type) == null) {
        subject.report(
            Code.UNKNOWN_TYPE,
            value,
            subject.the(value.path())
                + " is type "
                + type
                + ", which no library defines, so the game cannot make it.");
      }
    }
  }
}
