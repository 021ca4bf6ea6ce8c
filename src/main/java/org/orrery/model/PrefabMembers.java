package org.orrery.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Arithmetic;
import org.orrery.profile.Grammar;
import org.orrery.profile.MergeRules;
import org.orrery.profile.ParentRule;
import org.orrery.profile.Site;
import org.orrery.profile.ValuePath;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * Presents the effective values of a game's definition as members. Nothing is kept on the entity.
 */
public final class PrefabMembers {
  private PrefabMembers() {}

  /** The member at some steps. The first of several steps is its component. */
  public static MemberPath pathOf(List<String> steps) {
    int last = steps.size() - 1;
    return last == 0
        ? MemberPath.of(steps.get(0))
        : new MemberPath(
            steps.get(0),
            steps.subList(1, last).stream().map(step -> new MemberPath.Step(step, 0)).toList(),
            steps.get(last));
  }

  public static List<String> stepsOf(MemberPath path) {
    List<String> steps = new ArrayList<>();
    if (!path.component().isEmpty()) {
      steps.add(path.component());
    }
    path.within().forEach(step -> steps.add(step.toString()));
    steps.add(path.name());
    return steps;
  }

  public static @Nullable ValueNode node(Entity entity, MemberPath path) {
    PrefabIndex index = PrefabIndex.of(entity);
    // A drag undoes its last update, and so the copy that it made, before the next.
    return index
        .prefabs()
        .values((entity.isLive() ? entity : index.winner(entity)).prefab())
        .at(stepsOf(path));
  }

  /**
   * Visits the nodes that are members. Attributes that only say how to merge are not, but an
   * emptied list of words is.
   */
  static void forEach(Entity entity, BiConsumer<List<String>, ValueNode> visitor) {
    Prefabs prefabs = PrefabIndex.of(entity).prefabs();
    prefabs
        .values(entity.prefab())
        .walk(
            (steps, node) -> {
              if (isMember(node, prefabs.profile().merge())) {
                visitor.accept(steps, node);
              }
            });
  }

  private static boolean isMember(ValueNode node, MergeRules rules) {
    return !node.isMark(rules)
        && (node.isLeaf() || node.children().stream().allMatch(child -> child.isMark(rules)));
  }

  /** The members that name the definition and its parent come first. */
  static List<Member> all(Entity entity) {
    List<Member> all = new ArrayList<>();
    List<Member> first = new ArrayList<>();
    ParentRule parent = PrefabIndex.of(entity).prefabs().profile().parent();
    Set<List<String>> naming =
        Stream.of(entity.prefab().rule().name(), parent.key(), parent.at())
            .flatMap(List::stream)
            .map(ValuePath::steps)
            .collect(Collectors.toSet());
    forEach(
        entity,
        (steps, node) ->
            (naming.contains(steps) ? first : all).add(member(entity, pathOf(steps), node)));
    all.addAll(0, first);
    all.addAll(derived(entity));
    return all;
  }

  /**
   * The members that the project's schema derives from the game's values. They are never written to
   * the game's files.
   */
  public static List<Member> derived(Entity entity) {
    Formulas formulas = entity.file().model().formulas();
    return formulas.declaredFor(entity).stream()
        .map(def -> formulas.member(entity, MemberPath.of(def.name()), def))
        .toList();
  }

  private static Optional<MemberDef> derivedDef(Entity entity, MemberPath path) {
    return path.component().isEmpty()
        ? entity.file().model().formulas().declaredFor(entity).stream()
            .filter(def -> def.name().equals(path.name()))
            .findFirst()
        : Optional.empty();
  }

  static @Nullable Member find(Entity entity, MemberPath path) {
    ValueNode node = node(entity, path);
    if (node == null) {
      return derivedDef(entity, path)
          .map(def -> entity.file().model().formulas().member(entity, path, def))
          .orElse(null);
    }
    return !isMember(node, PrefabIndex.of(entity).prefabs().profile().merge())
        ? null
        : member(entity, path, node);
  }

  static Member inherited(Entity entity, MemberPath path) {
    ValueNode values = PrefabIndex.of(entity).prefabs().inherited(entity.prefab());
    ValueNode node = values == null ? null : values.at(stepsOf(path));
    return node == null
        ? new Member(path, def(entity, path, null), List.of(), null, List.of())
        : member(entity, path, node);
  }

  private static Member member(Entity entity, MemberPath path, ValueNode node) {
    return new Member(
        path,
        def(entity, path, node),
        List.of(node.text()),
        Entity.of(node.origin().writer().source()),
        List.of(fieldOf(path, node)));
  }

  static Field fieldOf(MemberPath path, ValueNode node) {
    Site site = node.origin().source();
    return new Field(
        path,
        site.element(),
        site.attribute(),
        site.attribute() == null
            && site.element().firstElement() == null
            && !Member.hasAxes(site.element()));
  }

  /**
   * The schema gives a value's type. Without one the type is guessed, and only chooses an editor.
   */
  static MemberDef def(Entity entity, MemberPath path, @Nullable ValueNode node) {
    Optional<MemberDef> derived = node == null ? derivedDef(entity, path) : Optional.empty();
    if (derived.isPresent()) {
      return derived.get();
    }
    PrefabIndex index = PrefabIndex.of(entity);
    List<String> steps = stepsOf(path);
    Grammar grammar = index.grammar();
    MemberDef def = grammar == null ? null : grammar.def(steps);
    if (def == null) {
      String text = node == null ? "" : node.text();
      ValueType type =
          Arithmetic.isNumber(text)
              ? (text.matches("[-+]?\\d+") ? ValueType.INT : ValueType.FLOAT)
              : text.matches("(?i)true|false") ? ValueType.BOOL : ValueType.STRING;
      def =
          MemberDef.plain(
              path.xmlName(), type, "", Set.of(MemberDef.Flag.MUTABLE, MemberDef.Flag.UNDECLARED));
    }
    List<String> names =
        def.type() == ValueType.STRING ? index.choicesAt(entity.prefab(), steps) : List.of();
    return names.isEmpty() ? def : def.withChoices(names);
  }

  /**
   * The members that a definition lacks and that others of its kind write, as a user would type
   * them. Those of its own components come first.
   */
  public static List<String> addable(Entity entity) {
    Prefabs prefabs = PrefabIndex.of(entity).prefabs();
    ValueNode own = prefabs.values(entity.prefab());
    Set<String> inOwnComponents = new TreeSet<>();
    Set<String> others = new TreeSet<>();
    for (Prefab prefab : prefabs.active()) {
      if (prefab.kind().equals(entity.prefab().kind())) {
        prefabs
            .values(prefab)
            .walk(
                (steps, node) -> {
                  if (node.origin().writer() == prefab
                      && isMember(node, prefabs.profile().merge())) {
                    List<String> names = steps.stream().map(ValueNode::nameOf).toList();
                    if (own.at(names) == null) {
                      (own.child(names.get(0)) != null ? inOwnComponents : others)
                          .add(String.join(".", names));
                    }
                  }
                });
      }
    }
    return Stream.concat(inOwnComponents.stream(), others.stream()).toList();
  }
}
