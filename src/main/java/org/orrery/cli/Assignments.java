package org.orrery.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.check.NewMemberCheck;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.Calculation;
import org.orrery.edit.ListEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NumberEdit;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Lineage;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.MemberDef;

/** The MEMBER=VALUE arguments of {@code orrery set}, and the edits that they make. */
final class Assignments {
  private static final Pattern OPERATOR = Pattern.compile("(?s)(.+?)([-+*/]?)");

  private final Map<String, List<String>> values = new LinkedHashMap<>();
  private final boolean bulk;
  private final Consumer<String> loss;

  /** The values that changed, and those that were rounded. */
  final List<NumberEdit.Outcome> outcomes = new ArrayList<>();

  /** A sentence for each member that some entities were passed over for. */
  final List<String> skips = new ArrayList<>();

  /**
   * If {@code bulk} is true, the entities were picked by a condition, and those that cannot hold a
   * member are passed over.
   */
  Assignments(List<String> arguments, boolean bulk, Consumer<String> loss) {
    this.bulk = bulk;
    this.loss = loss;
    for (String assignment : arguments) {
      int equals = assignment.indexOf('=');
      if (equals < 1) {
        throw new CommandFailure(
            CommandFailure.USAGE, Phrases.quote(assignment) + " is not MEMBER=VALUE");
      }
      values
          .computeIfAbsent(assignment.substring(0, equals), absent -> new ArrayList<>())
          .add(assignment.substring(equals + 1));
    }
  }

  /** The warnings for members that look misspelled. */
  List<String> spellingWarnings(Entity entity) {
    return entity.isPrefab()
        ? List.of()
        : values.keySet().stream()
            .flatMap(
                key ->
                    Stream.ofNullable(
                        NewMemberCheck.warningFor(entity, Target.of(entity, key).path())))
            .toList();
  }

  /**
   * Arithmetic reads the values from before the first assignment, unless an earlier one changes the
   * same member.
   */
  void apply(Transaction edit, List<Entity> entities) {
    Set<String> seen = new HashSet<>();
    List<Runnable> steps = new ArrayList<>();
    values.forEach(
        (key, typed) -> {
          boolean operates = !operatorOf(key).isEmpty();
          for (List<String> value :
              operates || entities.get(0).isPrefab()
                  ? typed.stream().map(List::of).toList()
                  : List.of(typed)) {
            boolean first = seen.add(key.substring(0, key.length() - operatorOf(key).length()));
            List<Runnable> planned = first ? plan(edit, entities, key, value, false) : List.of();
            steps.add(
                () ->
                    (planned.isEmpty() ? plan(edit, entities, key, value, true) : planned)
                        .forEach(Runnable::run));
          }
        });
    steps.forEach(Runnable::run);
  }

  private static String operatorOf(String key) {
    Matcher parts = OPERATOR.matcher(key);
    return parts.matches() ? parts.group(2) : "";
  }

  /**
   * The edits for one assignment. Before its turn this plans only arithmetic, and returns nothing
   * for any other value, as that may depend on earlier assignments.
   */
  private List<Runnable> plan(
      Transaction edit, List<Entity> entities, String key, List<String> typed, boolean now) {
    String text = operatorOf(key).isEmpty() ? typed.get(0) : operatorOf(key) + "=" + typed.get(0);
    Calculation calculation = typed.size() == 1 ? Calculation.of(text) : null;
    if (calculation == null && !now) {
      return List.of();
    }
    List<String> passedOver = new ArrayList<>();
    List<Runnable> edits = new ArrayList<>();
    for (Map.Entry<Target, List<Entity>> group : holders(entities, key, passedOver).entrySet()) {
      Target target = group.getKey();
      Map<Boolean, List<Entity>> calculated =
          group.getValue().stream()
              .collect(
                  Collectors.partitioningBy(
                      each -> calculation != null && calculates(each, target, text)));
      List<Entity> numeric = calculated.getOrDefault(true, List.of());
      List<Entity> others = calculated.getOrDefault(false, List.of());
      if (calculation != null && !numeric.isEmpty()) {
        NumberEdit numbers =
            new NumberEdit(
                numeric,
                target.path(),
                target.item() == 0 ? NumberEdit.ALL : target.item() - 1,
                NumberEdit.ALL,
                calculation);
        edits.add(() -> outcomes.addAll(numbers.apply(edit)));
      }
      if (!others.isEmpty()) {
        if (!now) {
          return List.of();
        }
        edits.add(
            () ->
                PrefabFiles.editMany(
                    edit,
                    others,
                    () ->
                        others.stream()
                            .sorted(Comparator.comparingInt(Lineage::depthOf))
                            .forEach(each -> assign(edit, each, target, typed))));
      }
    }
    skips.addAll(passedOver);
    return edits;
  }

  /**
   * A member that no schema declares takes any text, so a single entity's takes arithmetic only
   * after an operator that cannot add to a list.
   */
  private boolean calculates(Entity entity, Target target, String text) {
    MemberDef def = Members.def(entity, target.path());
    boolean appends =
        target.operator().equals("+")
            && target.item() == 0
            && !entity.isPrefab()
            && (def.isList() || (!def.isDeclared() && !bulk));
    return !appends
        && (bulk || def.isDeclared() || !target.operator().isEmpty())
        && Calculation.of(text, entity, target.path()) != null;
  }

  /** Groups the entities by what a key means for them. */
  private Map<Target, List<Entity>> holders(
      List<Entity> entities, String key, List<String> passedOver) {
    Map<Target, List<Entity>> having = new LinkedHashMap<>();
    Map<Target, List<Entity>> lacking = new LinkedHashMap<>();
    List<Entity> skipped = new ArrayList<>();
    Set<Entity> picked = new HashSet<>(entities);
    for (Entity named : entities) {
      Entity entity = named.isPrefab() ? PrefabIndex.of(named).winner(named) : named;
      Target target = Target.of(entity, key);
      boolean has = !bulk || Members.find(entity, target.path()) != null;
      if (bulk && has && entity.isInstance() && !Members.isMutable(entity, target.path())) {
        if (!picked.contains(entity.base())) {
          skipped.add(entity);
        }
      } else {
        (has ? having : lacking).computeIfAbsent(target, absent -> new ArrayList<>()).add(entity);
      }
    }
    if (!skipped.isEmpty()) {
      passedOver.add(
          key.substring(0, key.length() - operatorOf(key).length())
              + " is constant, so it stays for "
              + Phrases.firstFew(skipped, 3, Entity::quoted)
              + ", whose descriptor does not meet the condition");
    }
    boolean isNew = having.isEmpty() && skipped.isEmpty();
    if (isNew && !operatorOf(key).isEmpty()) {
      throw new Refusal(
          "None of the entities has " + lacking.keySet().iterator().next().path() + ".");
    }
    if (isNew) {
      lacking
          .values()
          .forEach(
              group -> group.removeIf(each -> each.isInstance() && picked.contains(each.base())));
      return lacking;
    }
    lacking.forEach(
        (target, group) ->
            passedOver.add(
                "there is no "
                    + target.path()
                    + " in "
                    + Phrases.firstFew(group, 3, Entity::quoted)));
    return having;
  }

  private void assign(Transaction edit, Entity named, Target target, List<String> typed) {
    Entity entity = named.isPrefab() ? PrefabIndex.of(named).winner(named) : named;
    MemberPath path = target.path();
    String title = entity.title();
    Member before = Members.find(entity, path);
    if (bulk
        && before != null
        && target.operator().isEmpty()
        && target.item() == 0
        && before.hasValues(typed)) {
      return;
    }
    try {
      if (entity.isPrefab()) {
        setOfPrefab(edit, entity, target, typed.get(0));
      } else {
        set(edit, entity, target, typed, loss);
      }
    } catch (Refusal refusal) {
      throw bulk
          ? new Refusal("Nothing changed. For " + entity.quoted() + ": " + refusal.reason())
          : refusal;
    }
    Entity now = Lineage.current(entity);
    Member after = now.isLive() ? Members.find(now, path) : null;
    outcomes.add(
        new NumberEdit.Outcome(
            title,
            path,
            before == null ? "" : String.join(" | ", before.values()),
            after == null ? "" : String.join(" | ", after.values()),
            "",
            "",
            true));
  }

  private void setOfPrefab(Transaction edit, Entity entity, Target target, String value) {
    MemberPath path = target.path();
    if (target.operator().equals("/")) {
      throw new Refusal(path + " is not a number, so it cannot be worked with.");
    }
    if (!target.operator().isEmpty()) {
      new PrefabEdits(edit, entity, path).operate(target.operator() + "=" + value);
    } else if (PrefabEdits.isName(entity, path)) {
      new RenamePrefab(entity, value.strip(), !path.equals(entity.namePath())).apply(edit, loss);
    } else {
      MemberEdits.set(edit, entity, path, List.of(value));
    }
  }

  private static void set(
      Transaction edit, Entity entity, Target target, List<String> typed, Consumer<String> loss) {
    MemberPath path = target.path();
    if (path.equals(entity.namePath()) && !typed.equals(List.of(entity.name()))) {
      ScriptUses.of(entity.file().model(), List.of(entity))
          .forEach(use -> loss.accept("this script is not changed: " + use));
    }
    if (target.operator().equals("+") && target.item() == 0) {
      typed.forEach(value -> append(edit, entity, path, value));
    } else if (!target.operator().isEmpty()) {
      throw new Refusal(path + " is not a number, so it cannot be worked with.");
    } else if (target.item() > 0) {
      Member list = Members.find(entity, path);
      int size = list == null ? 0 : list.values().size();
      if (target.item() > size + 1 || typed.size() > 1) {
        throw new Refusal(
            typed.size() > 1
                ? "An item takes one value."
                : path
                    + " has "
                    + Phrases.count(size, "item", "items")
                    + ". The next is "
                    + path
                    + "["
                    + (size + 1)
                    + "].");
      }
      if (typed.get(0).isBlank() && target.item() <= size) {
        new ListEdits(edit, entity, path).remove(target.item() - 1);
      } else {
        MemberEdits.setAt(edit, entity, path, target.item() - 1, typed.get(0));
      }
    } else if ((entity.isInstance() || entity.isPart())
        && path.equals(entity.namePath())
        && typed.size() == 1) {
      new RenameEntity(entity, typed.get(0).strip()).apply(edit, loss);
    } else {
      MemberEdits.set(edit, entity, path, typed);
    }
  }

  private static void append(Transaction edit, Entity entity, MemberPath path, String value) {
    MemberDef def = Members.def(entity, path);
    if (def.isDeclared() && !def.isList()) {
      throw new Refusal(path + " takes one value, as it is not a list.");
    }
    if (def.isRecord() && !value.isBlank()) {
      throw new Refusal(path + " holds records. Set one member of the next item at a time.");
    }
    new ListEdits(edit, entity, path).add(value);
  }

  /**
   * The part of an assignment before the equals sign.
   *
   * @param item one item of a list, counting from 1, or 0 for the whole member
   */
  private record Target(MemberPath path, int item, String operator) {
    private static final Pattern ITEM = Pattern.compile("(.+)\\[([1-9]\\d{0,8})\\]");

    static Target of(Entity entity, String key) {
      String operator = operatorOf(key);
      String typed = key.substring(0, key.length() - operator.length());
      Matcher item = ITEM.matcher(typed);
      MemberPath path =
          !entity.isPrefab() && item.matches()
              ? Fields.pathOfAnySpelling(entity, item.group(1))
              : null;
      Member list = path == null ? null : Members.find(entity, path);
      return list != null && list.isList()
          ? new Target(list.path(), Integer.parseInt(item.group(2)), operator)
          : new Target(Fields.pathOfAnySpelling(entity, typed), 0, operator);
    }
  }
}
