package org.orrery.check.generic;

import java.util.List;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.Severity;
import org.orrery.expression.Expression;
import org.orrery.model.Entity;
import org.orrery.model.Formulas;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;

/**
 * Reports a derived member that has no value or is outside its limits, and a written value that a
 * formula replaces.
 */
public final class FailedFormula implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Formulas formulas = context.model().formulas();
    if (!formulas.hasFormulas()) {
      return;
    }
    for (RuleContext.Value value : context.values()) {
      if (value.def().isDerived()) {
        context
            .report(
                Code.DERIVED_WRITTEN,
                value,
                context.describe(value.path())
                    + " comes from its formula, so the "
                    + Phrases.quote(value.text())
                    + " written here is ignored.")
            .offer(
                () ->
                    List.of(CommonFixes.remove("Remove the written value", entity, value.field())));
      }
    }
    formulas
        .derivedOf(entity)
        .forEach(
            (path, def) -> {
              Expression formula = formulas.formulaOf(entity, path);
              if (formula != null && formulas.hasOwnResult(entity, formula, path.component())) {
                check(context, path, def, formula);
              }
            });
  }

  private static void check(
      RuleContext context, MemberPath path, MemberDef def, Expression formula) {
    Entity entity = context.entity();
    Formulas formulas = context.model().formulas();
    Formulas.Derived result = formulas.derive(entity, path, def);
    String limit = result.text() == null ? null : def.limitBroken(result.text());
    // A base that no entity uses may leave its values to the descriptors that extend it.
    Severity severity =
        entity.isDescriptor() && !context.model().catalog().isConcrete(entity)
            ? Severity.WARNING
            : Severity.ERROR;
    if (result.fault() != null) {
      context.report(
          Code.FORMULA_FAILED,
          severity,
          path,
          entity.element(),
          context.describe(path)
              + " cannot be worked out. "
              + result.fault()
              + formulas.describeInputs(entity, formula, path.component()));
    } else if (result.missing() != null
        && severity == Severity.ERROR
        && !(entity.isDescriptor() && formulas.variesByInstance(entity, path))) {
      context.report(
          Code.FORMULA_FAILED,
          Severity.WARNING,
          path,
          entity.element(),
          context.describe(path)
              + " has no value, as "
              + result.missing()
              + " has none. Give "
              + def.name()
              + " a default, or use coalesce in its formula.");
    } else if (limit != null) {
      context.report(
          Code.OUT_OF_RANGE,
          severity,
          path,
          entity.element(),
          context.describe(path)
              + " is "
              + result.text()
              + ", but it must be "
              + limit
              + "."
              + formulas.describeInputs(entity, formula, path.component()));
    }
  }
}
