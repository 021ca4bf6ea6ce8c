package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.expression.Decimals;
import org.orrery.expression.Expression;
import org.orrery.expression.Scope;
import org.orrery.model.Blueprints;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Lineage;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Vocabulary;
import org.orrery.profile.Arithmetic;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * A {@link Calculation} on one member of some entities. Every new value is worked out when this is
 * made, from the values before any is written. An entity that inherits the member from another of
 * them stays inherited, so nothing is changed twice.
 */
public final class NumberEdit {
  /** Stands for every item of a list, or every axis of a vector. */
  public static final int ALL = -1;

  /** With fewer values than this, their being whole says little about the member's type. */
  private static final int MIN_WHOLE_VALUES = 3;

  private final MemberPath path;
  private final int item;
  private final int axis;
  private final Calculation calculation;
  private final Expression expression;
  private final List<Planned> planned = new ArrayList<>();
  private @Nullable Boolean wholeEverywhere;

  /** The exact values differ from the wanted ones where those are rounded. */
  private record Planned(
      Entity entity,
      int depth,
      List<String> before,
      List<String> wanted,
      List<String> exact,
      @Nullable Object operand) {}

  /**
   * What happened to one entity's value.
   *
   * @param unrounded the exact result if it was rounded to a whole number, or else an empty string
   * @param source the title of the entity that the new value is inherited from, or an empty string
   * @param asked false for an entity that was not to be changed, but inherits from one that was
   */
  public record Outcome(
      String entity,
      MemberPath path,
      String before,
      String after,
      String unrounded,
      String source,
      boolean asked) {
    /** A sentence for a value that was rounded. */
    public String roundingNote() {
      return path + " is a whole number, so " + unrounded + " is rounded to " + after + ".";
    }

    /** Such as "rounded from 51.75", or an empty string. */
    public String remark() {
      return !source.isEmpty()
          ? (asked ? "stays inherited from " : "not selected, but inherits from ") + source
          : unrounded.isEmpty() ? "" : "rounded from " + unrounded;
    }
  }

  /**
   * Skips the entities that lack the member, and throws a refusal if a value cannot be worked out.
   */
  public NumberEdit(
      Collection<Entity> entities, MemberPath path, int item, int axis, Calculation calculation) {
    this.path = path;
    this.item = item;
    this.axis = axis;
    this.calculation = calculation;
    expression = Vocabulary.of(entities).parse(calculation.expression());
    Object constant = expression.isConstant() ? expression.evaluate(Scope.EMPTY) : null;
    for (Entity given : entities) {
      Entity entity = Lineage.current(given);
      Member member = Members.find(entity, path);
      try {
        if (member != null || entities.size() == 1) {
          plan(
              entity,
              member,
              expression.isConstant()
                  ? constant
                  : entity.file().model().formulas().evaluate(entity, expression));
        }
      } catch (Refusal refusal) {
        throw entities.size() == 1
            ? refusal
            : new Refusal("Nothing changed. For " + entity.quoted() + ": " + refusal.reason());
      }
    }
  }

  private void plan(Entity entity, @Nullable Member member, @Nullable Object operand) {
    MemberDef def = member == null ? Members.def(entity, path) : member.def();
    MemberEdits.refuseDerived(path, def);
    List<String> before =
        member == null || (member.values().isEmpty() && !member.isList())
            ? List.of("")
            : member.values();
    List<String> wanted = new ArrayList<>(before);
    List<String> exact = new ArrayList<>(before);
    for (int i = 0; i < before.size(); i++) {
      if (item == ALL || item == i) {
        exact.set(i, calculate(def, before.get(i), operand));
        BigDecimal number = Decimals.parse(exact.get(i));
        boolean rounds = number != null && number.scale() > 0 && isWhole(entity, def);
        wanted.set(
            i, rounds ? Decimals.text(Decimals.whole(requireNonNull(number))) : exact.get(i));
      }
    }
    planned.add(new Planned(entity, Lineage.depthOf(entity), before, wanted, exact, operand));
  }

  private String calculate(MemberDef def, String value, @Nullable Object operand) {
    List<String> axes =
        Decimals.parse(value) != null || def.type().isNumber()
            ? List.of()
            : VectorSyntax.split(VectorSyntax.unbracketed(value));
    if (axes.size() < 2) {
      BigDecimal result = calculation.apply(value, operand);
      BigDecimal old = Decimals.parse(value);
      return old != null && old.compareTo(result) == 0 ? value : Decimals.text(result);
    }
    String vector =
        IntStream.range(0, axes.size())
            .mapToObj(
                i ->
                    axis == ALL || axis == i
                        ? Decimals.text(calculation.apply(axes.get(i), operand))
                        : axes.get(i))
            .collect(Collectors.joining(" "));
    return def.isDeclared() ? vector : def.inFormOf(value, vector);
  }

  /**
   * Another game's member may have no declared type. It counts as whole if all its values are,
   * because a game may refuse a fraction there.
   */
  private boolean isWhole(Entity entity, MemberDef def) {
    if (def.isDeclared() || !entity.file().has(Format.Trait.SCHEMALESS)) {
      return def.isDeclared() && def.type() == ValueType.INT;
    }
    if (wholeEverywhere == null) {
      List<String> values =
          (entity.isPrefab() ? PrefabIndex.of(entity).active() : entity.file().entities())
              .stream()
                  .filter(each -> each.classDef().name().equals(entity.classDef().name()))
                  .map(each -> Members.value(each, path))
                  .filter(Numbers::isFloat)
                  .toList();
      wholeEverywhere =
          values.size() >= MIN_WHOLE_VALUES && values.stream().allMatch(Numbers::isInt);
    }
    return wholeEverywhere;
  }

  /** The number of entities that have the member. */
  public int size() {
    return planned.size();
  }

  /** Writes the new values, bases first, and lists every value that changed. */
  public List<Outcome> apply(Transaction transaction) {
    Map<Entity, List<String>> pending = new LinkedHashMap<>();
    List<Outcome> outcomes = run(transaction, pending);
    MemberEdits.setEach(transaction, path, pending);
    return outcomes;
  }

  /**
   * Lists what {@link #apply} would change. It writes the values whose effect cannot be foreseen,
   * so roll the transaction back.
   */
  public List<Outcome> preview(Transaction transaction) {
    return run(transaction, new HashMap<>());
  }

  /**
   * Puts single values of Orrery's own files in {@code pending}, as writing them together is far
   * faster than updating the model after each.
   */
  private List<Outcome> run(Transaction transaction, Map<Entity, List<String>> pending) {
    List<Entity> entities = planned.stream().map(Planned::entity).toList();
    Map<Entity, List<String>> heirs = new LinkedHashMap<>();
    Lineage.descendantsOf(entities)
        .forEach(heir -> heirs.put(heir, memberOf(heir, pending).values()));
    Set<Entity> written = new HashSet<>();
    PrefabFiles.editMany(
        transaction,
        entities,
        () -> {
          for (Planned each :
              planned.stream().sorted(Comparator.comparingInt(Planned::depth)).toList()) {
            if (write(transaction, each, pending)) {
              written.add(each.entity());
            }
          }
        });
    return Stream.concat(
            planned.stream()
                .map(
                    each ->
                        outcome(
                            each.entity(),
                            each.before(),
                            each.exact().equals(each.wanted()) ? List.of() : each.exact(),
                            pending,
                            written.contains(each.entity()),
                            true)),
            heirs.entrySet().stream()
                .map(
                    heir ->
                        outcome(heir.getKey(), heir.getValue(), List.of(), pending, false, false)))
        .filter(each -> !each.before().equals(each.after()) || !each.unrounded().isEmpty())
        .toList();
  }

  /** Returns whether the entity needs a value of its own. */
  private boolean write(Transaction transaction, Planned each, Map<Entity, List<String>> pending) {
    Entity entity = each.entity();
    Member member = memberOf(entity, pending);
    List<String> now = member.values();
    boolean sameForAll = expression.isConstant() && !calculation.operator().isEmpty();
    // A value that is no longer what it was has got the change from its base.
    List<String> values =
        now.size() != each.before().size() || !sameForAll
            ? each.wanted()
            : IntStream.range(0, now.size())
                .mapToObj(
                    i ->
                        now.get(i).equals(each.before().get(i)) ? each.wanted().get(i) : now.get(i))
                .toList();
    if (values.equals(now)) {
      return false;
    }
    if (sameForAll && usesGameOperator(each)) {
      new PrefabEdits(transaction, entity, path)
          .operate(calculation.operator() + "=" + Expression.text(each.operand()));
    } else if (now.size() != 1
        || member.isList()
        || path.isNested()
        || !entity.file().holdsEntities()) {
      MemberEdits.set(transaction, entity, path, values);
    } else {
      pending.put(entity, values);
    }
    return true;
  }

  /**
   * The member as it will be once the pending values are written. It has no values if the entity
   * lacks it.
   */
  private Member memberOf(Entity entity, Map<Entity, List<String>> pending) {
    Member member =
        Objects.requireNonNullElseGet(
            Members.find(Lineage.current(entity), path),
            () -> new Member(path, Blueprints.undeclared(path.name()), List.of(), null, List.of()));
    for (Entity at :
        Stream.concat(Stream.of(entity), entity.blueprint().chain().stream()).toList()) {
      List<String> values = pending.get(at);
      if (values != null) {
        return new Member(path, member.def(), values, at, List.of());
      }
      if (at == member.writer()) {
        break;
      }
    }
    return member;
  }

  /**
   * A game's own operator keeps an inherited number following its parent. It cannot divide, and
   * rounds only a product.
   */
  private boolean usesGameOperator(Planned each) {
    return each.entity().isPrefab()
        && !calculation.operator().equals("/")
        && Arithmetic.isNumber(each.before().get(0))
        && !PrefabEdits.isList(each.entity(), path)
        && (each.exact().equals(each.wanted())
            || (calculation.operator().equals("*")
                && Members.def(each.entity(), path).isDeclared()));
  }

  private Outcome outcome(
      Entity entity,
      List<String> before,
      List<String> exact,
      Map<Entity, List<String>> pending,
      boolean written,
      boolean asked) {
    Member now = memberOf(entity, pending);
    Entity writer = written ? null : now.writer();
    Entity source =
        writer != null && writer.title().equals(entity.title()) && writer.role() == entity.role()
            ? entity.base()
            : writer;
    String after = String.join(" | ", now.values());
    String was = String.join(" | ", before);
    return new Outcome(
        entity.title(),
        path,
        was,
        after,
        String.join(" | ", exact),
        source == null || was.equals(after) ? "" : source.quoted(),
        asked);
  }
}
