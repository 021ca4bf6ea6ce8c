package org.orrery.check.rule;

/**
 * A check of one entity. It may read the entity, its descriptors, its parent and the targets of its
 * references, because it runs again when any of those changes. Instances are checked on several
 * threads at once, so a rule must be stateless.
 */
public interface Rule {
  void check(RuleContext context);
}
