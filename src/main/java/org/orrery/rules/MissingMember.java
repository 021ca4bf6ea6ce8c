package org.orrery.rules;

import static java.util.Objects.requireNonNull;

import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.TypeId;
import org.orrery.xml.Element;

/** A required member has no value, or a descriptor lacks its type or class. */
final class MissingMember implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    if (entity.isDescriptor()) {
      checkIdentity(subject, entity);
    }
    if (entity.base() == null && entity.isInstance()) {
      return;
    }
    for (MemberPath path : entity.blueprint().required()) {
      Member member = requireNonNull(Members.find(entity, path));
      boolean owes = member.def().isMutable() ? entity.isInstance() : isConcrete(entity);
      if (owes && member.value().isEmpty()) {
        subject.report(
            Code.MISSING_MEMBER,
            path,
            entity.quoted() + " has no " + path + ", which the game needs to load it.");
      }
    }
  }

  private static void checkIdentity(Subject subject, Entity descriptor) {
    if (descriptor.attribute(MemberPath.TYPE).isEmpty()) {
      subject.report(
          Code.MISSING_MEMBER,
          MemberPath.TYPE,
          descriptor.quoted() + " has no type number, so no entity can use it.");
    }
    if (descriptor.classDef().name().isEmpty() && descriptor.baseType() == null) {
      subject.report(
          Code.MISSING_MEMBER,
          MemberPath.CLASS,
          descriptor.quoted() + " has no class, so the game cannot tell what to make.");
    }
    for (Element component : MemberElements.components(descriptor)) {
      if (MemberElements.classOf(component).isEmpty()) {
        String message =
            "A component of " + descriptor.quoted() + " has no class, so the game ignores it.";
        subject.report(Code.MISSING_MEMBER, null, component, message, null);
      }
    }
  }

  /** A descriptor that is only ever extended may leave required constants to those that do. */
  private static boolean isConcrete(Entity entity) {
    Catalog catalog = entity.file().model().catalog();
    TypeId type = entity.type();
    return entity.isDescriptor()
        && (type == null
            || catalog.derivedFrom(type).isEmpty()
            || !catalog.instancesOf(type).isEmpty());
  }
}
