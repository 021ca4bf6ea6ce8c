package org.orrery.rules;

import java.util.List;
import org.orrery.edit.Phrases;
import org.orrery.model.MemberPath;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/** A value is not of its member's type, or is outside its limits. */
final class BadValue implements Rule {
  private static final List<MemberPath> TYPE_NUMBERS = List.of(MemberPath.TYPE, MemberPath.EXTENDS);

  @Override
  public void check(Subject subject) {
    for (Subject.Value value : subject.values()) {
      MemberDef def = value.def();
      if (def.type() == ValueType.SEQUENCE || (value.text().isEmpty() && def.isRequired())) {
        continue;
      }
      String expected = def.expected(value.text());
      String limit = expected == null ? def.limitBroken(value.text()) : null;
      if (expected != null) {
        subject.report(
            Code.BAD_VALUE, value, unreadable(subject, value.path(), expected, value.text()));
      } else if (limit != null) {
        subject.report(
            Code.OUT_OF_RANGE,
            value,
            subject.the(value.path()) + " is " + value.text() + ", but it must be " + limit + ".");
      }
    }
    if (subject.entity().isDescriptor()) {
      TYPE_NUMBERS.forEach(path -> checkAttribute(subject, path, ValueType.DESCRIPTOR));
      checkAttribute(subject, MemberPath.TRANSIENT, ValueType.BOOL);
    }
  }

  private static void checkAttribute(Subject subject, MemberPath path, ValueType type) {
    String text = subject.entity().attribute(path);
    String expected = text.isEmpty() ? null : type.syntax().expected(text);
    if (expected != null) {
      subject.report(Code.BAD_VALUE, path, unreadable(subject, path, expected, text));
    }
  }

  private static String unreadable(Subject subject, MemberPath path, String expected, String text) {
    String found = text.isEmpty() ? "empty" : Phrases.quote(text);
    return subject.the(path)
        + " is "
        + found
        + ", but the game can only read "
        + expected
        + " there.";
  }
}
