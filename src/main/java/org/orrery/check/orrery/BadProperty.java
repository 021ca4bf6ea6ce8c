package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.model.TypeInference;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/**
 * Reports a property that has no name, has an unknown type, has a different type than its class
 * declares, or repeats a single-valued member.
 */
public final class BadProperty implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity part = context.entity();
    if (!part.isPart()) {
      return;
    }
    for (Element property : part.element().children(Properties.PROPERTY)) {
      if (Properties.nameOf(property).isEmpty()) {
        context
            .report(
                Code.BLANK_NAME,
                null,
                property,
                "A property of " + part.quoted() + " has no name, so the game cannot read it.")
            .offer(() -> List.of(CommonFixes.remove("Remove the property", part, property)));
      }
    }
    Map<MemberPath, ValueType> seen = new HashMap<>();
    for (RuleContext.Value value : context.values()) {
      String word = Properties.typeOf(value.element());
      ValueType written = ValueType.named(word);
      MemberDef declared = Properties.declared(part, value.path());
      ValueType earlier = seen.putIfAbsent(value.path(), value.def().type());
      ValueType wanted =
          declared != null
              ? declared.type()
              : earlier == null || written == ValueType.ENUM ? written : earlier;
      if (written == null || written != wanted) {
        String why =
            written == null
                ? (word.isEmpty()
                    ? "declares no type"
                    : "declares " + Phrases.quote(word) + ", which is no type")
                : "is declared as "
                    + word
                    + ", but "
                    + (declared != null
                        ? ClassMember.of(part, value.path()).owner() + " has it"
                        : "it came before")
                    + " as "
                    + requireNonNull(wanted).word();
        context
            .report(
                Code.BAD_VALUE,
                value,
                context.describe(value.path()) + " " + why + ", so the game cannot read it.")
            .offer(() -> retype(part, value, word, wanted));
      } else if (earlier != null && declared != null && !declared.isList()) {
        context
            .report(
                Code.DUPLICATE_NAME,
                value,
                part.quoted()
                    + " has the property "
                    + value.path()
                    + " twice, and only the first counts.")
            .offer(() -> List.of(CommonFixes.remove("Remove the second", part, value.element())));
      }
    }
  }

  private static List<Fix> retype(
      Entity part, RuleContext.Value value, String word, @Nullable ValueType wanted) {
    ValueType intended = ValueType.named(word.toLowerCase(Locale.ROOT));
    ValueType type =
        wanted != null
            ? wanted
            : intended != null
                ? intended
                : requireNonNullElse(TypeInference.guess(value.text()), ValueType.STRING);
    boolean certain =
        (wanted != null || intended != null) && type.syntax().expected(value.text()) == null;
    return List.of(
        Fix.choice(
                "Declare it as " + type.word(),
                transaction ->
                    ElementFixes.xml(transaction, part)
                        .setAttribute(value.element(), "type", type.word()))
            .ofKind("Declare the right type")
            .safeIf(certain),
        CommonFixes.remove("Remove the property", part, value.element()));
  }
}
