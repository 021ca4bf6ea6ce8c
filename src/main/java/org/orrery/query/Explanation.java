package org.orrery.query;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.expression.Expression;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.Origin;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * The steps that made one value, the first one first.
 *
 * @param value the effective text
 */
public record Explanation(String value, List<Step> steps) {

  /**
   * One step.
   *
   * @param writer the entity that has the step, or null for a schema's default
   * @param document the file in which it is written, which may be a patch's
   * @param operation such as {@code 100} or {@code + 10}
   * @param overridden whether a later step overwrites the result
   */
  public record Step(
      @Nullable Entity writer,
      @Nullable Document document,
      @Nullable Element element,
      String operation,
      String result,
      boolean overridden) {}

  /** Returns null if the entity has no such value. */
  public static @Nullable Explanation of(Entity entity, MemberPath path) {
    MemberDef def = entity.file().model().formulas().derivedOf(entity).get(path);
    return def != null
        ? ofDerived(entity, path, def)
        : entity.isPrefab() ? ofPrefab(entity, path) : ofMember(entity, path);
  }

  private static Explanation ofDerived(Entity entity, MemberPath path, MemberDef def) {
    ProjectModel model = entity.file().model();
    Expression formula = model.formulas().formulaOf(entity, path);
    Entity declaration = ClassMember.of(entity, path).declaration(model);
    String value = Members.value(entity, path);
    String operation =
        def.formula()
            + "."
            + (formula == null
                ? ""
                : model.formulas().describeInputs(entity, formula, path.component()));
    return new Explanation(
        value,
        List.of(
            new Step(
                declaration == null ? entity : declaration.parent(),
                declaration == null ? null : declaration.document(),
                declaration == null ? null : declaration.element(),
                operation,
                value,
                false)));
  }

  private static @Nullable Explanation ofPrefab(Entity entity, MemberPath path) {
    ValueNode node = PrefabMembers.node(entity, path);
    if (node == null) {
      return null;
    }
    Prefabs prefabs = PrefabIndex.of(entity).prefabs();
    Set<Origin> effective = new HashSet<>(node.origin().effectiveChain());
    return new Explanation(
        node.text(),
        node.origin().chain().stream()
            .map(
                step ->
                    new Step(
                        Entity.of(step.writer().source()),
                        Objects.requireNonNullElse(
                                prefabs.fileOf(step.source().element()), step.writer().file())
                            .document(),
                        step.source().element(),
                        step.operation(),
                        step.result(),
                        !effective.contains(step)))
            .toList());
  }

  private static @Nullable Explanation ofMember(Entity entity, MemberPath path) {
    Member effective = Members.find(entity, path);
    if (effective == null) {
      return null;
    }
    Deque<Step> steps = new ArrayDeque<>();
    Set<Entity> seen = new HashSet<>();
    boolean overridden = false;
    for (Entity at = entity; at != null && seen.add(at); at = at.base()) {
      List<Field> fields = Fields.of(at, path);
      Member there = Members.find(at, path);
      if (!fields.isEmpty() && there != null) {
        String text = String.join(", ", there.values());
        steps.push(new Step(at, at.document(), fields.get(0).element(), text, text, overridden));
        overridden |= there.writerOf(0) == at || there.values().isEmpty();
      }
    }
    String fallback = String.join(", ", Member.unwritten(path, effective.def()).values());
    if (!fallback.isEmpty()) {
      steps.push(new Step(null, null, null, fallback, fallback, overridden));
    }
    return new Explanation(String.join(", ", effective.values()), List.copyOf(steps));
  }
}
