package org.orrery.check.generic;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.expression.ExpressionException;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityScope;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SpellingSuggestions;
import org.orrery.model.Vocabulary;
import org.orrery.schema.MemberDef;
import org.orrery.schema.RuleDef;

/**
 * Reports a mistake in a derived member's formula, a rule of the project or a member's condition.
 */
public final class BadFormula implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    ProjectModel model = context.model();
    for (RuleContext.Value value : context.values()) {
      if (value.def().isCondition() && !value.text().isEmpty()) {
        ExpressionException mistake =
            model.formulas().schema().mistakeIn(ClassMember.of(entity, value.path()), value.text());
        if (mistake != null) {
          context.report(Code.BAD_FORMULA, value, message(context.describe(value.path()), mistake));
        }
      }
    }
    if (!entity.isInSchema()) {
      return;
    }
    ClassMember member = ClassMember.declaredBy(entity);
    MemberDef def = member == null ? null : member.def(model.schema());
    if (member != null && def != null && def.isDerived() && member.declaration(model) == entity) {
      report(
          context,
          "formula",
          "The formula of " + member,
          model.formulas().schema().mistakeIn(member));
    }
    if (member != null
        && def != null
        && def.isCondition()
        && !def.firstValue().isBlank()
        && member.declaration(model) == entity) {
      report(
          context,
          "default",
          "The default of " + member,
          model.formulas().schema().mistakeIn(member, def.firstValue()));
    }
    for (RuleDef rule : model.schema().rules()) {
      if (rule.element() == entity.element()) {
        checkRule(context, rule);
      }
    }
  }

  private static void checkRule(RuleContext context, RuleDef rule) {
    ProjectModel model = context.model();
    String name = rule.className();
    Set<String> known = new TreeSet<>(model.schema().classes().keySet());
    known.addAll(model.schema().components().keySet());
    if (known.contains(name)
        || Vocabulary.entitiesOf(model).stream().anyMatch(each -> EntityScope.is(each, name))) {
      report(context, "check", "The rule for " + name, model.formulas().schema().mistakeIn(rule));
    } else {
      context
          .report(
              Code.UNKNOWN_CLASS,
              MemberPath.CLASS,
              "Nothing is " + Phrases.withArticle(name) + ", so this rule checks nothing.")
          .offer(
              () ->
                  SpellingSuggestions.near(name, known).stream()
                      .map(
                          near ->
                              CommonFixes.set(
                                  "Use " + near, context.entity(), MemberPath.CLASS, near))
                      .toList());
    }
  }

  private static void report(
      RuleContext context,
      String attribute,
      String subject,
      @Nullable ExpressionException mistake) {
    if (mistake != null) {
      context.report(Code.BAD_FORMULA, MemberPath.attribute(attribute), message(subject, mistake));
    }
  }

  private static String message(String subject, ExpressionException mistake) {
    return subject
        + " has a mistake at character "
        + (mistake.start() + 1)
        + ". "
        + mistake.reason();
  }
}
