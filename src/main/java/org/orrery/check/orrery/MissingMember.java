package org.orrery.check.orrery;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.Severity;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Records;
import org.orrery.model.References;
import org.orrery.model.UnusedMember;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Reports a required member that has no value, and a descriptor that lacks its type or class. */
public final class MissingMember implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    if (entity.isDescriptor()) {
      checkIdentity(context, entity);
    }
    if (entity.isPart() && entity.attribute(MemberPath.TYPE).isEmpty()) {
      context
          .report(
              Code.MISSING_MEMBER,
              MemberPath.TYPE,
              entity.quoted() + " has no type, so the game cannot tell what to make.")
          .offer(
              () ->
                  List.of(
                      CommonFixes.set(
                          "Make it a plain Entity", entity, MemberPath.TYPE, Schema.BASE_CLASS)));
    }
    if (entity.base() == null && entity.isInstance()) {
      return;
    }
    checkRecords(context, entity);
    if (entity.isPlaced()) {
      checkRelays(context, entity);
    }
    for (MemberPath path : entity.blueprint().required()) {
      Member member = Members.find(entity, path);
      if (member == null) {
        continue;
      }
      boolean mustHaveValue = member.def().isMutable() ? entity.isPlaced() : isConcrete(entity);
      if (mustHaveValue && member.value().isEmpty()) {
        report(context, member, entity.element());
      }
    }
  }

  /**
   * Checks required members inside records. A list item must be complete where it is written. Any
   * other record may be completed by an entity that inherits it.
   */
  private static void checkRecords(RuleContext context, Entity entity) {
    for (Member member : Records.allInside(entity)) {
      MemberPath path = member.path();
      if (!member.def().isRequired() || !member.value().isEmpty()) {
        continue;
      }
      Element own = Records.ownElement(entity, path.parent(), path.parentIndex());
      boolean inList = path.within().stream().anyMatch(step -> step.index() > 0);
      if (inList
          ? own != null
          : member.def().isMutable() ? entity.isPlaced() : isConcrete(entity)) {
        report(context, member, requireNonNullElse(own, entity.element()));
      }
    }
  }

  /** A Relay needs its target only if it sends to it. */
  private static void checkRelays(RuleContext context, Entity entity) {
    Schema schema = context.model().schema();
    for (String component : entity.blueprint().components()) {
      if (!UnusedMember.isRelay(schema, schema.componentNamed(component))) {
        continue;
      }
      MemberPath path = new MemberPath(component, "target");
      Member target = Members.find(entity, path);
      if (target != null && target.value().isEmpty() && UnusedMember.at(entity, path) == null) {
        context
            .report(
                Code.MISSING_MEMBER,
                Severity.WARNING,
                path,
                entity.element(),
                "The "
                    + component
                    + " of "
                    + entity.quoted()
                    + " sends to its target, but it has none.")
            .suggest(
                () ->
                    entity.isInstance()
                        ? CommonFixes.pointAt(
                            entity, path, 0, References.candidates(entity, target.def()))
                        : List.of());
      }
    }
  }

  private static void report(RuleContext context, Member member, Element at) {
    Entity entity = context.entity();
    MemberPath path = member.path();
    FixList fixList =
        context.report(
            Code.MISSING_MEMBER,
            path,
            at,
            entity.quoted() + " has no " + path + ", which the game needs to load it.");
    if (member.def().type() == ValueType.ENTITY && entity.isInstance()) {
      fixList.suggest(
          () -> CommonFixes.pointAt(entity, path, 0, References.candidates(entity, member.def())));
    } else {
      fixList.offer(() -> firstValue(entity, member));
    }
  }

  private static List<Fix> firstValue(Entity entity, Member member) {
    String value = MemberEdits.newValue(member);
    return value.isEmpty()
        ? List.of()
        : List.of(
            CommonFixes.set("Write " + Phrases.quote(value), entity, member.path(), value)
                .ofKind("Write a first value"));
  }

  /** Suggests the classes that declare the most of the members that a descriptor writes. */
  private static List<Fix> classes(Entity descriptor) {
    List<String> written = descriptor.element().children().stream().map(Element::name).toList();
    return descriptor.file().model().schema().classes().values().stream()
        .sorted(
            Comparator.comparingLong(
                    (ClassDef each) ->
                        -written.stream().filter(each.members()::containsKey).count())
                .thenComparing(each -> !each.name().equals(Schema.BASE_CLASS))
                .thenComparingInt(each -> each.members().size()))
        .limit(3)
        .map(
            each ->
                CommonFixes.set(
                    "Use the class " + each.name(), descriptor, MemberPath.CLASS, each.name()))
        .toList();
  }

  private static void checkIdentity(RuleContext context, Entity descriptor) {
    if (descriptor.attribute(MemberPath.TYPE).isEmpty()) {
      context
          .report(
              Code.MISSING_MEMBER,
              MemberPath.TYPE,
              descriptor.quoted() + " has no type number, so no entity can use it.")
          .offer(() -> List.of(CommonFixes.freshType(descriptor).safeIf(true)));
    }
    if (descriptor.classDef().name().isEmpty() && descriptor.baseType() == null) {
      context
          .report(
              Code.MISSING_MEMBER,
              MemberPath.CLASS,
              descriptor.quoted() + " has no class, so the game cannot tell what to make.")
          .offer(() -> classes(descriptor));
    }
    for (Element component : MemberElements.components(descriptor)) {
      if (MemberElements.classOf(component).isEmpty()) {
        String message =
            "A component of " + descriptor.quoted() + " has no class, so the game ignores it.";
        context
            .report(Code.MISSING_MEMBER, null, component, message)
            .offer(
                () -> List.of(CommonFixes.remove("Remove the component", descriptor, component)));
      }
    }
  }

  /**
   * A descriptor that is only extended may leave its required constants to its derived descriptors.
   */
  private static boolean isConcrete(Entity entity) {
    return entity.isDescriptor() && entity.file().model().catalog().isConcrete(entity);
  }
}
