package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.generic.NearMember;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;

/**
 * Reports a member that its class or component does not declare, if the project's own schema
 * defines that class.
 */
public final class UnknownMember implements Rule {
  @Override
  public void check(RuleContext context) {
    for (RuleContext.Value value : context.values()) {
      if (Members.isInSchema(context.entity(), value.path(), value.def())
          || value.path().equals(MemberPath.GROUP)) {
        continue;
      }
      ClassDef owner = Members.owner(context.entity(), value.path());
      if (owner.own() && !NearMember.explains(context.entity(), value)) {
        context
            .report(
                Code.UNKNOWN_MEMBER,
                value,
                owner.name()
                    + " has no member '"
                    + value.path().name()
                    + "', so the game may ignore it on "
                    + context.entity().quoted()
                    + ".")
            .offer(() -> fixes(context.entity(), value, owner));
      }
    }
  }

  private static List<Fix> fixes(Entity entity, RuleContext.Value value, ClassDef owner) {
    MemberPath path = value.path();
    List<String> free =
        owner.members().values().stream()
            .filter(def -> def.isMutable() || !entity.isInstance())
            .filter(def -> !SpellingSuggestions.near(path.name(), List.of(def.name())).isEmpty())
            .filter(def -> def.isList() || !Fields.isWritten(entity, path.sibling(def.name())))
            .map(MemberDef::name)
            .toList();
    List<Fix> near =
        SpellingSuggestions.near(path.name(), free).stream()
            .map(
                name ->
                    Fix.choice(
                        "Rename it " + Phrases.quote(name),
                        transaction ->
                            ElementFixes.xml(transaction, entity)
                                .renameMember(value.field(), path.sibling(name))))
            .toList();
    Fix declare =
        Fix.choice(
                "Declare " + Phrases.quote(path.name()) + " in the schema",
                transaction -> SchemaEdits.declareMember(transaction, entity, path))
            .ofKind("Declare it in the schema");
    return CommonFixes.join(
        near, List.of(declare, CommonFixes.remove("Remove the member", entity, value.field())));
  }
}
