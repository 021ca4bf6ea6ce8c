package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.xml.Element;
import org.orrery.xml.XmlWriter;

/** Reports an entity that has two components of the same class. */
public final class DuplicateComponent implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Map<String, Element> holders = MemberElements.holders(entity);
    for (Element component : MemberElements.components(entity)) {
      String name = MemberElements.classOf(component);
      if (!name.isEmpty() && holders.get(name) != component) {
        String message =
            entity.quoted()
                + " has more than one "
                + name
                + " component, and only the first counts.";
        context
            .report(Code.DUPLICATE_COMPONENT, null, component, message)
            .offer(
                () ->
                    fixes(entity, requireNonNull(MemberElements.holder(entity, name)), component));
      }
    }
  }

  private static List<Fix> fixes(Entity entity, Element first, Element second) {
    Fix remove = CommonFixes.remove("Remove the second component", entity, second);
    boolean empty =
        second.first() == null
            && second.attributes().size() == 1
            && first.attribute("remove") == null;
    if (empty || XmlWriter.text(first).equals(XmlWriter.text(second))) {
      return List.of(remove.safeIf(true));
    }
    List<Element> newMembers =
        second.children().stream().filter(each -> first.child(each.name()) == null).toList();
    if (newMembers.isEmpty()) {
      return List.of(remove);
    }
    Fix merge =
        Fix.choice(
            "Merge it into the first",
            transaction -> {
              XmlLayout layout = ElementFixes.xml(transaction, entity).layout();
              newMembers.forEach(member -> layout.move(member, first, null));
              ElementFixes.remove(transaction, entity, second);
            });
    return List.of(merge, remove);
  }
}
