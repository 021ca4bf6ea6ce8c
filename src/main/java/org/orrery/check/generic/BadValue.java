package org.orrery.check.generic;

import java.util.List;
import org.orrery.check.fix.LookalikeCharacters;
import org.orrery.check.fix.Respelling;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.RulePhrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Escapes;

/** Reports a value that does not match its member's type or limits. */
public final class BadValue implements Rule {
  private static final List<MemberPath> TYPE_NUMBERS = List.of(MemberPath.TYPE, MemberPath.EXTENDS);

  @Override
  public void check(RuleContext context) {
    for (RuleContext.Value value : context.values()) {
      MemberDef def = value.def();
      if (def.isRecord()) {
        checkRecord(context, value);
        continue;
      }
      if (def.type() == ValueType.SEQUENCE || (value.text().isEmpty() && def.isRequired())) {
        continue;
      }
      String expected = def.expected(value.text());
      String limit = expected == null ? def.limitBroken(value.text()) : null;
      if (expected != null && !NearMember.explains(context.entity(), value)) {
        String message =
            unreadable(context, value.path(), expected, value.text())
                + RulePhrases.appendedSentence(Respelling.cause(def.type(), value.text()));
        context
            .report(Code.BAD_VALUE, value, message)
            .offer(() -> respellings(context.entity(), value));
      } else if (limit != null) {
        context
            .report(
                Code.OUT_OF_RANGE,
                value,
                context.describe(value.path())
                    + " is "
                    + value.text()
                    + ", but it must be "
                    + limit
                    + ".")
            .offer(() -> clamp(context.entity(), value));
      }
    }
    if (context.entity().isDescriptor()) {
      TYPE_NUMBERS.forEach(path -> checkAttribute(context, path, ValueType.DESCRIPTOR));
      checkAttribute(context, MemberPath.TRANSIENT, ValueType.BOOL);
    }
  }

  /** Reports text directly inside a record, which may hold only members. */
  private static void checkRecord(RuleContext context, RuleContext.Value record) {
    String text = Escapes.strip(record.element().text());
    if (!text.isEmpty()) {
      context
          .report(
              Code.BAD_VALUE,
              record,
              unreadable(
                  context,
                  record.path(),
                  "the members of " + Phrases.withArticle(record.def().targetClass()),
                  text))
          .offer(() -> CommonFixes.reset(context.entity(), record));
    }
  }

  private static void checkAttribute(RuleContext context, MemberPath path, ValueType type) {
    String text = context.entity().attribute(path);
    String expected = text.isEmpty() ? null : type.syntax().expected(text);
    if (expected != null) {
      context
          .report(
              Code.BAD_VALUE,
              path,
              unreadable(context, path, expected, text)
                  + RulePhrases.appendedSentence(LookalikeCharacters.cause(text)))
          .offer(() -> attributeFixes(context.entity(), path));
    }
  }

  private static List<Fix> attributeFixes(Entity descriptor, MemberPath path) {
    if (path.equals(MemberPath.TRANSIENT)) {
      return Respelling.of(Members.def(descriptor, path), descriptor.attribute(path)).stream()
          .map(
              each ->
                  CommonFixes.set(
                          "Write " + Phrases.quote(each.text()), descriptor, path, each.text())
                      .ofKind(each.description())
                      .safeIf(each.certain()))
          .toList();
    }
    return CommonFixes.join(
        CommonFixes.plainNumber(descriptor, path),
        List.of(
            path.equals(MemberPath.TYPE)
                ? CommonFixes.freshType(descriptor)
                : CommonFixes.clearExtends(descriptor)));
  }

  private static List<Fix> respellings(Entity entity, RuleContext.Value value) {
    List<Respelling> found =
        value.holdsElements() ? List.of() : Respelling.of(value.def(), value.text());
    return CommonFixes.join(
        found.stream()
            .map(
                each ->
                    CommonFixes.write(entity, value, each.text())
                        .ofKind(each.description())
                        .safeIf(each.certain()))
            .toList(),
        CommonFixes.reset(entity, value));
  }

  private static List<Fix> clamp(Entity entity, RuleContext.Value value) {
    String inside = Respelling.clamped(value.def(), value.text());
    return CommonFixes.join(
        List.of(CommonFixes.write(entity, value, inside).ofKind("Use the nearest allowed value")),
        CommonFixes.reset(entity, value));
  }

  private static String unreadable(
      RuleContext context, MemberPath path, String expected, String text) {
    String found = text.isEmpty() ? "empty" : Phrases.quote(text);
    return context.describe(path)
        + " is "
        + found
        + ", but the game can only read "
        + expected
        + " there.";
  }
}
