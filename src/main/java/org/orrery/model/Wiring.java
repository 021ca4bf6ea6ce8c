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
    return of(entity, false);
  }

  private static List<Wiring> of(Entity entity, boolean onlyWritten) {
    List<Wiring> all = new ArrayList<>(0);
    add(entity, entity.classDef(), "", onlyWritten, all);
    for (String name : entity.blueprint().components()) {
      add(entity, entity.file().model().schema().componentNamed(name), name, onlyWritten, all);
    }
    return all;
  }

  /** The actions in the members that an entity itself writes. */
  public static List<Wiring> writtenBy(Entity entity) {
    return of(entity, true);
  }

  private static void add(
      Entity entity, ClassDef owner, String component, boolean onlyWritten, List<Wiring> all) {
    for (Wire wire : owner.wires()) {
      if (!wire.action().isEmpty() && !onlyWritten) {
        all.add(new Wiring(owner, wire.sends(), new ActionSpec("", wire.action(), ""), null, 0));
      }
      MemberPath path = wire.member().isEmpty() ? null : new MemberPath(component, wire.member());
      Member member =
          path == null || (onlyWritten && !Fields.isWritten(entity, path))
              ? null
              : Members.find(entity, path);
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
