package org.orrery.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Wire;
import org.orrery.schema.value.ActionSpec;

/**
 * One action that an entity's class or component hears or sends.
 *
 * @param owner the class or the component
 * @param member the member whose value names the action, or null where the schema does
 * @param index which of that member's values it is
 */
public record Wiring(
    ClassDef owner, boolean sends, ActionSpec spec, @Nullable MemberPath member, int index) {
  /** The actions of an entity: those of its class first, then those of each component. */
  public static List<Wiring> of(Entity entity) {
    List<Wiring> all = new ArrayList<>(0);
    add(entity, entity.classDef(), "", all);
    entity
        .blueprint()
        .components()
        .forEach(
            name -> add(entity, entity.file().model().schema().componentNamed(name), name, all));
    return all;
  }

  private static void add(Entity entity, ClassDef owner, String component, List<Wiring> all) {
    for (Wire wire : owner.wires()) {
      if (!wire.action().isEmpty()) {
        all.add(new Wiring(owner, wire.sends(), new ActionSpec("", wire.action(), ""), null, 0));
      }
      Member member =
          wire.member().isEmpty()
              ? null
              : Members.find(entity, new MemberPath(component, wire.member()));
      for (int i = 0; member != null && i < member.values().size(); i++) {
        if (!member.values().get(i).isEmpty()) {
          all.add(
              new Wiring(
                  owner, wire.sends(), ActionSpec.parse(member.values().get(i)), member.path(), i));
        }
      }
    }
  }

  public String action() {
    return spec.action();
  }

  /**
   * Whether any class, component or entity of a project sends an action or, if {@code sends} is
   * false, hears it.
   */
  public static boolean exists(ProjectModel model, String action, boolean sends) {
    return Stream.of(model.schema().classes(), model.schema().components())
            .flatMap(each -> each.values().stream())
            .flatMap(each -> each.wires().stream())
            .anyMatch(wire -> wire.sends() == sends && wire.action().equals(action))
        || model.actionUsers(action).stream()
            .flatMap(entity -> of(entity).stream())
            .anyMatch(each -> each.sends == sends && each.action().equals(action));
  }

  /**
   * The field in the entity's own XML that names the action, or null if the action is inherited or
   * comes from the schema.
   */
  public @Nullable Field fieldIn(Entity entity) {
    Member found = member == null ? null : Members.find(entity, member);
    return found == null ? null : found.fieldOf(entity, index);
  }
}
