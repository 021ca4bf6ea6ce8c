package org.orrery.check.generic;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.Severity;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.model.Condition;
import org.orrery.model.Entity;
import org.orrery.model.EntityScope;
import org.orrery.model.Formulas;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabMembers;
import org.orrery.model.Vocabulary;
import org.orrery.schema.RuleDef;

/**
 * Reports an entity that breaks a rule of the project's schema. An instance that only inherits what
 * the rule reads is covered by the report on its descriptor.
 */
public final class ProjectRule implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Formulas formulas = context.model().formulas();
    for (RuleDef rule : context.model().schema().rules()) {
      Expression check =
          Vocabulary.hasValues(entity) && EntityScope.is(entity, rule.className())
              ? formulas.schema().checkOf(rule)
              : null;
      String component = check == null ? "" : EntityScope.componentOf(entity, rule.className());
      if (check != null && formulas.hasOwnResult(entity, check, component)) {
        check(context, rule, check, component);
      }
    }
  }

  private static void check(RuleContext context, RuleDef rule, Expression check, String component) {
    Entity entity = context.entity();
    Formulas formulas = context.model().formulas();
    String verdict;
    try {
      if (!Boolean.FALSE.equals(
          Condition.truthOf(formulas.evaluate(entity, check, component), check))) {
        return;
      }
      verdict =
          rule.message().isEmpty()
              ? " breaks the rule " + check + "."
              : ": " + rule.message() + (rule.message().matches("(?s).*[.!?…]") ? "" : ".");
    } catch (ExpressionException fault) {
      verdict = " cannot be checked by the rule " + check + ". " + fault.reason();
    }
    context.report(
        Code.PROJECT_RULE,
        Severity.valueOf(rule.severity().toUpperCase(Locale.ROOT)),
        firstMember(entity, check, component),
        entity.element(),
        entity.quoted()
            + verdict.replaceAll("\\s+", " ")
            + formulas.describeInputs(entity, check, component));
  }

  /** The problem shows at the first member that the rule reads. */
  private static @Nullable MemberPath firstMember(
      Entity entity, Expression check, String component) {
    return check.chains().stream()
        .flatMap(
            chain ->
                Stream.of(
                    component + "." + chain.first(1), chain.toString(), chain.first(1).toString()))
        .map(
            name ->
                entity.isPrefab()
                    ? PrefabMembers.pathOf(List.of(name.split("\\.", -1)))
                    : MemberPath.parse(name))
        .filter(path -> Members.find(entity, path) != null)
        .findFirst()
        .orElse(null);
  }
}
