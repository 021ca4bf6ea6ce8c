package org.orrery.check.orrery;

import java.util.List;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.AssetLookup;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Reports a constant member in a template or save. Only a descriptor may set a constant. */
public final class ConstantInSave implements Rule {
  private final AssetLookup assets;

  public ConstantInSave(AssetLookup assets) {
    this.assets = assets;
  }

  @Override
  public void check(RuleContext context) {
    if (!context.entity().isInstance()) {
      return;
    }
    for (RuleContext.Value value : context.values()) {
      if (value.def().isDeclared()
          && !value.def().isMutable()
          && !value.def().isDerived()
          && !value.path().isNested()) {
        context
            .report(
                Code.CONSTANT_IN_SAVE,
                value,
                context.describe(value.path())
                    + " is constant, so the game takes it from the descriptor and ignores the value written here.")
            .suggest(() -> move(context.entity(), value))
            .offer(() -> List.of(remove(context.entity(), value)));
      }
    }
  }

  /**
   * Creates a fix that removes the value. It is safe if the descriptor has the same value and the
   * element holds nothing else.
   */
  private static Fix remove(Entity entity, RuleContext.Value value) {
    Element element = value.element();
    boolean plain =
        element.first() == null
            && (element.attributes().isEmpty()
                || Member.hasAxes(element)
                || value.def().type() == ValueType.SEQUENCE);
    boolean same =
        plain
            && !value.def().isRecord()
            && Members.inherited(entity, value.path()).values().stream()
                .anyMatch(each -> value.def().type().syntax().same(each, value.text()));
    return CommonFixes.remove(
            same ? "Remove the repeated constant" : "Use the descriptor's value", entity, element)
        .safeIf(same);
  }

  private List<Fix> move(Entity entity, RuleContext.Value value) {
    Entity descriptor = entity.base();
    MemberDef def = value.def();
    List<Element> elements =
        def.isList() ? Fields.elementsOf(entity, value.path()) : List.of(value.element());
    List<String> texts = elements.stream().map(element -> Member.valueOf(element, def)).toList();
    if (descriptor == null
        || def.isRecord()
        || Members.inherited(entity, value.path()).hasValues(texts)
        || elements.stream().anyMatch(element -> element.firstElement() != null)
        || texts.stream().anyMatch(text -> def.expected(text) != null)) {
      return List.of();
    }
    int reach = entity.file().model().catalog().affectedInstances(descriptor, value.path());
    String name =
        "Move it to the descriptor "
            + Phrases.quote(descriptor.title())
            + (reach > 1 ? ", for " + Phrases.entities(reach) : "");
    return List.of(
        Fix.choice(
            name,
            transaction -> {
              MemberEdits.set(
                  transaction,
                  descriptor,
                  value.path(),
                  texts.stream()
                      .map(text -> def.type().isAsset() ? path(entity, descriptor, text) : text)
                      .toList());
              elements.forEach(element -> ElementFixes.remove(transaction, entity, element));
            }));
  }

  /**
   * Rewrites an asset path from the entity's file so that it resolves from the descriptor's file.
   */
  private String path(Entity entity, Entity descriptor, String text) {
    AssetLocation found = assets.locator().locate(entity.document().folder(), text);
    return found == null
        ? text
        : assets.locator().pathFor(descriptor.document().folder(), found.file());
  }
}
