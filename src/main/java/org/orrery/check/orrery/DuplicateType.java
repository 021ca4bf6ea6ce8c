package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.TypeId;

/**
 * Reports a descriptor that has the same type as an earlier one. The first in the project takes
 * effect.
 */
public final class DuplicateType implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    TypeId type = entity.type();
    Entity first =
        entity.isDescriptor() && type != null ? context.model().catalog().descriptor(type) : null;
    if (first != null && first != entity) {
      context
          .report(
              Code.DUPLICATE_TYPE,
              MemberPath.TYPE,
              "Type "
                  + type
                  + " already belongs to "
                  + first.quoted()
                  + " in "
                  + first.document().fileName()
                  + ", so the game can never make "
                  + entity.quoted()
                  + ".")
          .offer(
              () ->
                  List.of(
                      CommonFixes.freshType(entity)
                          .safeIf(isUnused(context.model().catalog(), requireNonNull(type))),
                      CommonFixes.delete(entity)));
    }
  }

  /**
   * Whether nothing uses the type. Otherwise only the user can tell which of the descriptors was
   * meant.
   */
  private static boolean isUnused(Catalog catalog, TypeId type) {
    return catalog.instancesOf(type).isEmpty()
        && catalog.derivedFrom(type).isEmpty()
        && catalog.usersOf(type).isEmpty();
  }
}
