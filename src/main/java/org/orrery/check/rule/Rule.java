package org.orrery.check.rule;

/**
 * A check of one entity. It may read the entity, its descriptors, its parent and the targets of its
 * references, as a change to any of those has it run again. Instances are checked on several
 * threads at once, so a rule keeps no state.
 */
public interface Rule {
  void check(RuleContext subject);
}
