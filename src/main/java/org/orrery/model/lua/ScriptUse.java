package org.orrery.model.lua;

import org.orrery.model.EntityFile;

/**
 * A line of a script that has some name.
 *
 * @param text the line, without its indentation
 */
public record ScriptUse(EntityFile script, int line, String text) {
  private static final int LONGEST = 200;

  /** Such as "scripts/trap.lua:2: return self.damage". */
  @Override
  public String toString() {
    return script.model().relative(script.document().path())
        + ":"
        + line
        + ": "
        + (text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
  }
}
