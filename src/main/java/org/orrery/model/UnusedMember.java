package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Schema;

/**
 * A built-in member that has no effect, because of the value of another member.
 *
 * @param cause the name of that other member
 * @param value its value
 * @param exceptY whether the vector's Y is still used
 */
public record UnusedMember(String cause, String value, boolean exceptY) {
  /** Returns null if the member has an effect. */
  public static @Nullable UnusedMember at(Entity entity, MemberPath path) {
    String cause = causeOf(entity, path);
    if (cause == null) {
      return null;
    }
    String value = Members.value(entity, path.sibling(cause));
    boolean unused =
        switch (path.name()) {
          case "range" -> value.equals("directional");
          case "inner_angle", "outer_angle" -> !value.equals("spot");
          case "radius" -> value.equals("box");
          case "extent" -> value.equals("sphere") || value.equals("capsule");
          default -> !value.equals("target");
        };
    return unused ? new UnusedMember(cause, value, value.equals("capsule")) : null;
  }

  /** Whether a member is an angle of a built-in Light that is not a spot light. */
  public static boolean isUnusedAngle(Entity entity, MemberPath path) {
    return path.name().endsWith("_angle") && at(entity, path) != null;
  }

  /**
   * Whether builds and listings leave a member out, so that those of a game with no spot lights do
   * not change.
   */
  public static boolean isLeftOut(Entity entity, Member member) {
    return member.writer() == null && isUnusedAngle(entity, member.path());
  }

  /** Whether a component is the built-in Relay, or extends it. */
  public static boolean isRelay(Schema schema, ClassDef component) {
    return component.isA("Relay") && !schema.componentNamed("Relay").own();
  }

  private static @Nullable String causeOf(Entity entity, MemberPath path) {
    if (path.isNested()
        || !(entity.file().holdsEntities()
            || (entity.isPart() && path.name().endsWith("_angle")))) {
      return null;
    }
    Schema schema = entity.file().model().schema();
    return switch (path.name()) {
      case "inner_angle", "outer_angle" ->
          schema.isSpotAngle(Members.def(entity, path)) ? "kind" : null;
      case "range" -> path.component().isEmpty() && entity.classDef().isA("Light") ? "kind" : null;
      case "radius", "extent" ->
          Colliders.isCollider(schema.componentNamed(path.component())) ? "shape" : null;
      case "target" -> isRelay(schema, schema.componentNamed(path.component())) ? "to" : null;
      default -> null;
    };
  }
}
