package org.orrery.schema;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/**
 * One of a project's own rules.
 *
 * @param className the class, component or game's definition whose entities are checked
 * @param check the condition that each must meet
 * @param severity one of {@link #SEVERITIES}
 */
public record RuleDef(
    String className, String check, String severity, String message, Element element) {
  public static final String TAG = "rule";
  public static final List<String> SEVERITIES = List.of("error", "warning", "note");

  /** Returns null if the rule is not complete. */
  static @Nullable RuleDef read(Beans.RuleBean bean, Consumer<Fault> faults) {
    if (bean.className.isEmpty() || bean.check.isEmpty()) {
      String missing = bean.className.isEmpty() ? "class" : "check";
      faults.accept(
          new Fault(
              bean.element(),
              missing,
              Fault.Kind.MISSING_VALUE,
              "This rule has no " + missing + ", so it is ignored."));
      return null;
    }
    String severity = bean.severity.toLowerCase(Locale.ROOT);
    if (!SEVERITIES.contains(severity)) {
      faults.accept(
          new Fault(
              bean.element(),
              "severity",
              Fault.Kind.BAD_VALUE,
              "severity must be error, warning or note, not '" + bean.severity + "'."));
      severity = "warning";
    }
    return new RuleDef(bean.className, bean.check, severity, bean.message, bean.element());
  }
}
