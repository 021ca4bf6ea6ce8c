package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.xml.KnownNames;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.model.TypeInference;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Reports an element in a group that looks like a part or a property, but is not read as one. */
public final class StrayInGroup implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    if (!entity.file().has(Format.Trait.PARTS)) {
      return;
    }
    for (Element each : entity.element().children()) {
      boolean property = each.is(Properties.PROPERTY);
      String tag = "<" + each.name() + ">";
      if ((MemberElements.isStructure(each.name()) && !each.is(MemberElements.COMPONENTS))
          || (!property && KnownNames.GROUP.tagOf(each) != null)) {
        continue;
      }
      if (!property && each.attribute("parent") != null) {
        report(
            context,
            each,
            tag + " is not a part, as only <entity> is.",
            Fix.choice("Make it an <entity>", transaction -> asPart(transaction, entity, each)));
      } else if (entity.isPart() && !property) {
        report(
            context,
            each,
            tag + " in " + entity.quoted() + " is not a <property>, so the game may ignore it.",
            each.firstElement() != null || each.attribute("name") != null
                ? null
                : Fix.choice(
                    "Make it a property", transaction -> asProperty(transaction, entity, each)));
      } else if (property && (!entity.isPart() || Properties.nameOf(each).startsWith("@"))) {
        report(
            context,
            each,
            "The property "
                + Phrases.quote(Properties.nameOf(each))
                + (entity.isPart()
                    ? " starts with @, so it is kept but neither checked nor shown."
                    : " stands outside any part, so the game may ignore it."),
            null);
      }
    }
  }

  private static void report(RuleContext context, Element at, String message, @Nullable Fix fix) {
    context
        .report(Code.UNKNOWN_MEMBER, null, at, message)
        .offer(
            () ->
                CommonFixes.join(
                    Stream.ofNullable(fix).toList(),
                    List.of(CommonFixes.remove("Remove it", context.entity(), at))));
  }

  /**
   * Replaces the element with a renamed copy, because the model does not create a part when only a
   * tag changes.
   */
  private static void asPart(Transaction transaction, Entity holder, Element element) {
    Element part = element.copy();
    part.setTag(part.tag().named(MemberElements.ENTITY));
    transaction.insert(holder.document(), requireNonNull(element.parent()), part, element);
    transaction.remove(holder.document(), element);
  }

  private static void asProperty(Transaction transaction, Entity part, Element element) {
    MemberDef def = Members.def(part, MemberPath.of(element.name()));
    String text = Member.valueOf(element, def);
    XmlEditor xml = ElementFixes.xml(transaction, part);
    xml.setAttribute(element, "name", element.name());
    xml.setAttribute(
        element,
        "type",
        (def.isDeclared()
                ? def.type()
                : requireNonNullElse(TypeInference.guess(text), ValueType.STRING))
            .word());
    transaction.setTag(part.document(), element, element.tag().named(Properties.PROPERTY));
  }
}
