package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.SchemaDefault;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.Fault;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;

/** Reports an invalid attribute of a class, component or member in a schema. */
public final class BadDefinition implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    if (!entity.isInSchema()) {
      return;
    }
    checkDefaultFrom(context, entity);
    checkRecordDefaults(context, entity);
    for (Fault fault : context.model().schema().faults()) {
      if (fault.element().is("default") && fault.element().parent() == entity.element()) {
        context
            .report(DefinitionFaults.code(fault.kind()), null, fault.element(), fault.message())
            .offer(
                () -> List.of(CommonFixes.remove("Remove the default", entity, fault.element())));
      } else if (fault.element() == entity.element()) {
        MemberPath path = MemberPath.attribute(fault.attribute());
        context
            .report(DefinitionFaults.code(fault.kind()), path, DefinitionFaults.message(fault))
            .offer(
                () ->
                    CommonFixes.join(
                        DefinitionFaults.respellings(entity.document(), fault),
                        fixes(entity, path)));
      }
    }
  }

  /** The schema reader checks the other defaults, but it does not yet know the records. */
  private static void checkRecordDefaults(RuleContext context, Entity entity) {
    for (SchemaDefault each : SchemaDefault.in(entity)) {
      MemberDef def = each.def();
      if (!each.path().isNested() || def.isRecord()) {
        continue;
      }
      for (Field field : each.fields()) {
        String wanted = def.expected(field.value(def));
        wanted = wanted == null ? def.limitBroken(field.value(def)) : wanted;
        if (!def.isDeclared()) {
          context.report(
              Code.UNKNOWN_MEMBER,
              null,
              field.element(),
              each.member().owner()
                  + " has no member "
                  + Phrases.quote(def.name())
                  + ", which the default of "
                  + entity.name()
                  + " sets.");
        } else if (wanted != null) {
          context.report(
              Code.BAD_VALUE,
              null,
              field.element(),
              "The default of " + each.path() + " must be " + wanted + ".");
        }
      }
    }
  }

  private static void checkDefaultFrom(RuleContext context, Entity entity) {
    ClassMember member = ClassMember.declaredBy(entity);
    Schema schema = context.model().schema();
    MemberDef def = member == null ? null : member.def(schema);
    MemberDef source =
        member == null || def == null
            ? null
            : new ClassMember(member.owner(), member.component(), def.defaultFrom()).def(schema);
    if (def != null && source != null && !def.canStartAt(source)) {
      MemberPath path = MemberPath.attribute("default-from");
      context
          .report(
              Code.BAD_VALUE,
              path,
              member
                  + " is "
                  + def.type().word()
                  + ", so it cannot start at "
                  + source.name()
                  + ", which is "
                  + source.type().word()
                  + ".")
          .offer(() -> fixes(entity, path));
    }
  }

  private static List<Fix> fixes(Entity entity, MemberPath path) {
    String written = entity.attribute(path);
    if (written.isEmpty() || path.equals(entity.namePath())) {
      return List.of();
    }
    List<Fix> near =
        SpellingSuggestions.near(written, Members.def(entity, path).choices()).stream()
            .map(each -> CommonFixes.set("Use " + each, entity, path, each))
            .toList();
    return CommonFixes.join(
        near, List.of(CommonFixes.set("Remove the attribute " + path, entity, path, "")));
  }
}
