package org.orrery.check.rule;

import java.util.Locale;

/** How much a problem matters, worst first. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE;

  /** The severity's name in reports. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
