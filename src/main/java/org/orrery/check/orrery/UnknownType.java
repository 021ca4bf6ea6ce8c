package org.orrery.check.orrery;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.fix.LookalikeCharacters;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.RulePhrases;
import org.orrery.check.xml.NearFileName;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;

/**
 * Reports an instance, {@code extends} attribute or {@code descriptor} member that names an
 * undefined type.
 */
public final class UnknownType implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    if ((entity.isInstance() || (entity.isPart() && namesANumber(entity)))
        && entity.base() == null) {
      String written = entity.attribute(MemberPath.TYPE);
      String cause =
          entity.type() != null
              ? "No library defines type " + entity.type()
              : written.isEmpty()
                  ? "It has no type"
                  : Phrases.quote(written) + " is not a type number";
      // Descendants of parts are not counted: parts can form one long chain, and counting for
      // each would take quadratic time.
      int children = entity.isPart() ? 0 : entity.subtree().size() - 1;
      String with = children == 0 ? "" : " and its " + Phrases.count(children, "child", "children");
      Path library = NearFileName.intendedLibrary(entity);
      String why =
          library != null
              ? " This file is read as a template: a library's name must end in .entity.xml."
              : RulePhrases.appendedSentence(LookalikeCharacters.cause(written));
      context
          .report(
              Code.UNKNOWN_TYPE,
              MemberPath.TYPE,
              cause + ", so the game drops " + entity.quoted() + with + "." + why)
          .suggest(() -> ofItsClass(entity))
          .offer(
              () ->
                  CommonFixes.join(
                      library != null
                          ? List.of(NearFileName.rename(entity.document(), library))
                          : entity.type() == null
                              ? CommonFixes.plainNumber(entity, MemberPath.TYPE)
                              : create(entity, entity.type(), entity.attribute(MemberPath.CLASS)),
                      List.of(CommonFixes.delete(entity))));
    } else if (entity.baseType() != null && entity.base() == null) {
      context
          .report(
              Code.UNKNOWN_TYPE,
              MemberPath.EXTENDS,
              "No library defines type "
                  + entity.baseType()
                  + ", so "
                  + entity.quoted()
                  + " inherits nothing from it.")
          .offer(
              () ->
                  CommonFixes.join(
                      create(entity, entity.baseType(), entity.attribute(MemberPath.CLASS)),
                      List.of(CommonFixes.clearExtends(entity))));
    }
    for (RuleContext.Value value : context.values()) {
      TypeId type = value.def().type() == ValueType.DESCRIPTOR ? TypeId.parse(value.text()) : null;
      if (type != null && context.model().catalog().descriptor(type) == null) {
        context
            .report(
                Code.UNKNOWN_TYPE,
                value,
                context.describe(value.path())
                    + " is type "
                    + type
                    + ", which no library defines, so the game cannot make it.")
            .offer(
                () ->
                    CommonFixes.join(
                        create(entity, type, value.def().targetClass()),
                        CommonFixes.reset(entity, value)));
      }
    }
  }

  /** Whether a part's type is meant as a descriptor's number, rather than as a class. */
  static boolean namesANumber(Entity part) {
    return part.attribute(MemberPath.TYPE).matches("[-+]?[\\d.]+");
  }

  private static List<Fix> create(Entity user, @Nullable TypeId type, String className) {
    return type == null || type.value() == 0
        ? List.of()
        : List.of(
            Fix.choice(
                    "Create a descriptor for type " + type,
                    transaction ->
                        ElementFixes.createDescriptor(transaction, user, type, className))
                .ofKind("Create the descriptor"));
  }

  /** Suggests the descriptors of the class that an instance's {@code class} attribute names. */
  private static List<Fix> ofItsClass(Entity instance) {
    return instance.file().model().catalog().descriptors().stream()
        .filter(each -> each.classDef().name().equals(instance.attribute(MemberPath.CLASS)))
        .limit(SpellingSuggestions.MAX_SUGGESTIONS)
        .map(
            each ->
                CommonFixes.set(
                    "Use " + Phrases.quote(each.title()) + " (type " + each.type() + ")",
                    instance,
                    MemberPath.TYPE,
                    String.valueOf(each.type())))
        .toList();
  }
}
