package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.Schema;
import org.orrery.xml.Element;

/** Reports a class or component that no schema defines, in a project that has a schema. */
public final class UnknownClass implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Schema schema = context.model().schema();
    if (!schema.hasOwn()
        || !(entity.isDescriptor() || (entity.isPart() && !UnknownType.namesANumber(entity)))) {
      return;
    }
    String name = entity.attribute(classPath(entity));
    if (!name.isEmpty() && !schema.classes().containsKey(name)) {
      context
          .report(Code.UNKNOWN_CLASS, classPath(entity), message("class", name, entity))
          .offer(() -> classFixes(entity, name));
    }
    for (Element component : MemberElements.components(entity)) {
      String kind = MemberElements.classOf(component);
      if (!kind.isEmpty() && !schema.components().containsKey(kind)) {
        context
            .report(Code.UNKNOWN_CLASS, null, component, message("component", kind, entity))
            .offer(() -> componentFixes(entity, component, kind));
      }
    }
  }

  private static MemberPath classPath(Entity entity) {
    return entity.isPart() ? MemberPath.TYPE : MemberPath.CLASS;
  }

  private static String message(String what, String name, Entity entity) {
    return "No schema defines the "
        + what
        + " "
        + Phrases.quote(name)
        + ", so its members in "
        + entity.quoted()
        + " are not checked.";
  }

  private static List<Fix> classFixes(Entity entity, String name) {
    List<Fix> near =
        SpellingSuggestions.near(name, entity.file().model().schema().classes().keySet()).stream()
            .map(each -> CommonFixes.set("Use the class " + each, entity, classPath(entity), each))
            .toList();
    return CommonFixes.join(near, List.of(declare(entity, name, false)));
  }

  private static List<Fix> componentFixes(Entity entity, Element component, String name) {
    List<Fix> near =
        SpellingSuggestions.near(name, entity.file().model().schema().components().keySet())
            .stream()
            .filter(each -> MemberElements.holder(entity, each) == null)
            .map(
                each ->
                    Fix.choice(
                        "Use the component " + each,
                        transaction ->
                            ElementFixes.xml(transaction, entity)
                                .setAttribute(component, "class", each)))
            .toList();
    return CommonFixes.join(
        near,
        List.of(
            declare(entity, name, true),
            CommonFixes.remove("Remove the component", entity, component)));
  }

  private static Fix declare(Entity entity, String name, boolean component) {
    return Fix.choice(
            "Declare " + Phrases.quote(name) + " in the schema",
            transaction ->
                SchemaEdits.declareClass(transaction, entity.file().model(), name, component))
        .ofKind("Declare it in the schema");
  }
}
