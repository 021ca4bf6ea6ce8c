package org.orrery.play;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.orrery.document.Refusal;
import org.orrery.edit.Calculation;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Blueprints;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.References;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.Component;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.runtime.Values;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.session.Workspace;

/** The edits of a running game's values. Those of mutable members can be kept when it stops. */
public final class Tuning {
  private final Workspace workspace;
  private final Map<List<Object>, Change> changes = new LinkedHashMap<>();

  /** The constants that have been edited, each with the values that it had before. */
  private final Map<List<Object>, Change> constants = new LinkedHashMap<>();

  /**
   * The last value that the user gave a mutable member.
   *
   * @param target where it would be kept: the instance that the entity was loaded from, or else its
   *     descriptor or part
   */
  public record Change(Entity target, MemberPath path, List<String> values) {
    /** The values that the file has. */
    public List<String> before() {
      return valuesOf(target, path);
    }

    private boolean differsFromFile() {
      Member member = target.isLive() ? Members.find(target, path) : null;
      return member != null && !member.hasValues(values);
    }
  }

  Tuning(Workspace workspace) {
    this.workspace = workspace;
  }

  private static List<String> valuesOf(Entity entity, MemberPath path) {
    Member member = Members.find(entity, path);
    return member == null ? List.of() : member.values();
  }

  /** The values that hold a member of a running entity, if it still has that member. */
  public static Optional<Values> holderOf(GameEntity entity, MemberPath path) {
    Optional<Values> holder =
        path.component().isEmpty()
            ? Optional.of(entity.values())
            : entity.component(path.component()).map(Component::values);
    for (MemberPath.Step step : path.within()) {
      holder =
          holder.flatMap(
              values ->
                  values.records(step.name()).stream()
                      .skip(Math.max(0, step.index() - 1))
                      .findFirst());
    }
    return holder;
  }

  /** A member's values as they are typed: a reference is its target's name, or else its id. */
  public static List<String> textsOf(Values values, String name) {
    return Bridge.typeOf(values, name) != ValueType.ENTITY
        ? values.texts(name)
        : values.entities(name).stream()
            .map(
                target ->
                    target.isPart() || target.game().byName(target.name()).orElse(null) == target
                        ? target.name()
                        : "#" + target.id())
            .toList();
  }

  /**
   * Sets one value of a member. A mutable member changes in the game alone. A constant belongs to
   * the descriptor, so that is edited, and the game follows.
   */
  void set(GameEntity entity, MemberPath path, int index, String typed) {
    Values values =
        holderOf(entity, path)
            .orElseThrow(() -> new Refusal("'" + entity + "' no longer has " + path + "."));
    Entity source = Bridge.sourceOf(entity);
    MemberDef def =
        requireNonNullElse(Bridge.defOf(values, path.name()), Blueprints.undeclared(path.name()));
    MemberEdits.refuseDerived(path, def);
    List<String> texts = new ArrayList<>(textsOf(values, path.name()));
    int at = Math.min(index, texts.size());
    String text =
        def.type().isNumber()
            ? Calculation.resultOf(typed, at < texts.size() ? texts.get(at) : "0")
            : typed;
    if (!values.isSaved(path.name())) {
      Entity descriptor = source.isInstance() ? source.base() : source;
      if (descriptor == null || !descriptor.isLive()) {
        throw new Refusal("The descriptor of '" + entity + "' has been deleted.");
      }
      constants.putIfAbsent(
          List.of(descriptor, path), new Change(descriptor, path, valuesOf(descriptor, path)));
      workspace
          .history()
          .run("Set " + path, edit -> MemberEdits.setAt(edit, descriptor, path, index, text));
      return;
    }
    texts.subList(at, Math.min(at + 1, texts.size())).clear();
    if (!text.isBlank() || !(def.isList() || def.type() == ValueType.ENTITY)) {
      texts.add(at, MemberEdits.validated(path, def, text));
    }
    List<GameEntity> targets =
        def.type() == ValueType.ENTITY
            ? texts.stream().map(each -> find(entity, def, each)).toList()
            : List.of();
    try {
      Bridge.tune(values, path.name(), targets.isEmpty() ? texts : targets);
    } catch (IllegalArgumentException wrong) {
      throw new Refusal(String.valueOf(wrong.getMessage()));
    }
    // A file cannot refer to an entity that the game made.
    changes.remove(List.of(source, path));
    if (targets.stream().allMatch(each -> Bridge.sourceOf(each).isInstance())) {
      List<String> kept =
          targets.isEmpty()
              ? texts
              : targets.stream().map(each -> referenceTo(source, Bridge.sourceOf(each))).toList();
      changes.put(List.of(source, path), new Change(source, path, kept));
    }
  }

  private static String referenceTo(Entity holder, Entity target) {
    return holder.isInstance()
        ? requireNonNullElse(References.textFor(holder, target), target.name())
        : target.name();
  }

  private static GameEntity find(GameEntity holder, MemberDef def, String text) {
    Game game = holder.game();
    GameEntity target =
        (text.startsWith("#") ? game.byId(Numbers.unsigned(text.substring(1))) : game.byName(text))
            .orElseThrow(
                () -> new Refusal("No entity of the game is " + Phrases.quote(text) + "."));
    if (!def.targetClass().isEmpty()
        && !Bridge.sourceOf(target).classDef().isA(def.targetClass())) {
      throw new Refusal(
          def.name()
              + " must lead to "
              + Phrases.withArticle(def.targetClass())
              + ", and '"
              + target
              + "' is not one.");
    }
    return target;
  }

  /** The changes that the files do not have, in the order of their making. */
  public List<Change> changes() {
    return changes.values().stream().filter(Change::differsFromFile).toList();
  }

  /** Names each constant whose edit is still in its descriptor, as in "Mine: Warhead.damage". */
  public List<String> editedConstants() {
    return constants.values().stream()
        .filter(Change::differsFromFile)
        .map(each -> each.target().title() + ": " + each.path())
        .toList();
  }

  /** Writes changes into the files as one undo step, and forgets all. */
  public void keep(List<Change> chosen) {
    workspace
        .history()
        .run(
            "Keep changes from play",
            edit ->
                chosen.forEach(
                    change ->
                        MemberEdits.set(
                            edit,
                            change.target(),
                            change.path(),
                            change.values().isEmpty() ? List.of("") : change.values())));
    clear();
  }

  public void clear() {
    changes.clear();
    constants.clear();
  }
}
