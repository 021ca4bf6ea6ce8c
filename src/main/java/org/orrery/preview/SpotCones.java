package org.orrery.preview;

import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.scene.Light;
import org.orrery.schema.value.Numbers;

/** Reads the cone of a spot light. */
public final class SpotCones {
  private SpotCones() {}

  /** An inner angle that is wider than the outer one gives a hard edge. */
  public static Light.Cone of(Entity light) {
    float outer = degrees(light, "outer_angle", 45);
    return new Light.Cone(Math.min(outer, degrees(light, "inner_angle", 30)), outer, 0);
  }

  private static float degrees(Entity light, String member, double fallback) {
    return (float)
        Math.max(
            0, Math.min(180, Numbers.parse(Members.value(light, MemberPath.of(member)), fallback)));
  }
}
