package org.orrery.rules;

import java.util.List;

/**
 * A check of one entity. It may read the entity, its descriptors, its parent and the targets of its
 * references, as a change to any of those has it run again. Instances are checked on several
 * threads at once, so a rule keeps no state.
 */
interface Rule {
  void check(Subject subject);

  /** Every entity rule. */
  static List<Rule> all(AssetWatch assets) {
    return List.of(
        new DuplicateType(),
        new UnknownType(),
        new ExtendsCycle(),
        new DuplicateComponent(),
        new UnknownClass(),
        new UnknownMember(),
        new NearMember(),
        new BadId(),
        new BadReference(),
        new ConstantInSave(assets),
        new ChildNotAllowed(),
        new BadWorld(),
        new BadDefinition(),
        new BadParent(),
        new BadPartName(),
        new BadProperty(),
        new BadGroup(),
        new StrayInGroup(),
        new BadAction(),
        new ClassMismatch(),
        new TransientInHierarchy(),
        new BadValue(),
        new MisreadValue(),
        new MissingMember(),
        new BadAsset(assets),
        new BadSequence(assets));
  }
}
