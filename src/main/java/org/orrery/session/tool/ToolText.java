package org.orrery.session.tool;

import java.util.List;
import org.joml.Vector3dc;
import org.orrery.schema.value.Numbers;

/** Text that a tool shows: a key of the window's bundle, and the arguments for it. */
public record ToolText(String key, List<String> arguments) {
  public static ToolText of(String key, String... arguments) {
    return new ToolText(key, List.of(arguments));
  }

  /** A length with at most three decimals. */
  public static String length(double value) {
    return Numbers.format(value, 3);
  }

  /** The sides of a box, as "2 × 1 × 3". */
  public static String sides(Vector3dc size) {
    return length(size.x()) + " × " + length(size.y()) + " × " + length(size.z());
  }
}
