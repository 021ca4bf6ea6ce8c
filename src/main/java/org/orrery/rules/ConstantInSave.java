package org.orrery.rules;

/** A template or save writes a member that only a descriptor may hold. */
final class ConstantInSave implements Rule {
  @Override
  public void check(Subject subject) {
    if (!subject.entity().isInstance()) {
      return;
    }
    for (Subject.Value value : subject.values()) {
      if (value.def().isDeclared() && !value.def().isMutable()) {
        subject.report(
            Code.CONSTANT_IN_SAVE,
            value,
            subject.the(value.path())
                + " is constant, so the game takes it from the descriptor and ignores the value written here.");
      }
    }
  }
}
