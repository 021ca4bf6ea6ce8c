package org.orrery.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.schema.MemberDef;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;

/**
 * The parsed formulas and rules of one schema, and the mistakes in them. Each is read when it is
 * first needed.
 */
public final class SchemaExpressions {
  private static final int MOST_NAMES_IN_LOOP = 8;

  private final ProjectModel model;
  private final Schema schema;
  private final Map<Object, Parsed> parsed = new HashMap<>();
  private final Map<ClassMember, List<ClassMember>> uses = new HashMap<>();

  /** One of the two is null. Both are null for a formula that is being read. */
  private record Parsed(@Nullable Expression expression, @Nullable ExpressionException mistake) {}

  private record HeldCondition(ClassMember member, String text) {}

  SchemaExpressions(ProjectModel model) {
    this.model = model;
    schema = model.schema();
  }

  /** A derived member's formula, or null if it has a mistake. */
  public @Nullable Expression formulaOf(ClassMember member) {
    return formula(member).expression();
  }

  /** A rule's condition, or null if it has a mistake. */
  public @Nullable Expression checkOf(RuleDef rule) {
    return check(rule).expression();
  }

  public @Nullable ExpressionException mistakeIn(ClassMember member) {
    return formula(member).mistake();
  }

  /** The mistake in a condition that a member holds, or null. */
  public @Nullable ExpressionException mistakeIn(ClassMember member, String condition) {
    return cached(
            new HeldCondition(member, condition),
            () -> Vocabulary.ofCondition(model, member).parse(condition))
        .mistake();
  }

  /** The entities that write a condition in which a mistake was found. */
  List<Entity> writersOfMistakes() {
    synchronized (model.formulas()) {
      return parsed.entrySet().stream()
          .filter(each -> each.getValue().mistake() != null)
          .flatMap(
              each ->
                  each.getKey() instanceof HeldCondition held
                      ? model.catalog().conditionWriters.get(held.text()).stream()
                      : Stream.<Entity>empty())
          .toList();
    }
  }

  public @Nullable ExpressionException mistakeIn(RuleDef rule) {
    return check(rule).mistake();
  }

  /**
   * Forgets the mistakes, because an edit may have brought in a name that was unknown. Returns
   * whether there were any.
   */
  boolean forgetMistakes() {
    return parsed.values().removeIf(each -> each.mistake() != null);
  }

  private Parsed check(RuleDef rule) {
    return cached(rule, () -> Vocabulary.ofRule(model, rule.className()).parse(rule.check()));
  }

  private Parsed formula(ClassMember member) {
    return cached(
        member,
        () -> {
          Expression expression = Vocabulary.of(model, member).parse(textOf(member));
          List<String> loop = loopThrough(member);
          if (!loop.isEmpty()) {
            throw expression.mistake(
                "It needs its own value: " + Phrases.loop(loop, MOST_NAMES_IN_LOOP) + ".");
          }
          return expression;
        });
  }

  private Parsed cached(Object key, Supplier<Expression> parse) {
    synchronized (model.formulas()) {
      Parsed known = parsed.get(key);
      if (known == null) {
        // Looking for a name among the entities can come back to this formula.
        parsed.put(key, new Parsed(null, null));
        try {
          known = new Parsed(parse.get(), null);
        } catch (ExpressionException mistake) {
          known = new Parsed(null, mistake);
        }
        parsed.put(key, known);
      }
      return known;
    }
  }

  private String textOf(ClassMember member) {
    return Optional.ofNullable(member.def(schema)).map(MemberDef::formula).orElse("");
  }

  /** The names along the shortest way from a member back to itself, or none. */
  private List<String> loopThrough(ClassMember start) {
    Map<ClassMember, ClassMember> cameFrom = new HashMap<>();
    Deque<ClassMember> todo = new ArrayDeque<>(List.of(start));
    while (!todo.isEmpty() && !cameFrom.containsKey(start)) {
      ClassMember at = todo.removeFirst();
      uses.computeIfAbsent(at, this::derivedUsedBy).stream()
          .filter(next -> cameFrom.putIfAbsent(next, at) == null)
          .forEach(todo::addLast);
    }
    Deque<String> names = new ArrayDeque<>();
    for (ClassMember at = cameFrom.get(start);
        at != null;
        at = at.equals(start) ? null : cameFrom.get(at)) {
      names.addFirst(at.owner().equals(start.owner()) ? at.name() : at.toString());
    }
    return List.copyOf(names);
  }

  /**
   * The derived members that a formula certainly reads. A name that means different members in
   * different classes is left to the evaluation, which notices a loop too.
   */
  private List<ClassMember> derivedUsedBy(ClassMember member) {
    try {
      SchemaScope scope = SchemaScope.of(schema, member);
      return Expression.parse(textOf(member)).chains().stream()
          .flatMap(chain -> scope.resolve(chain).stream())
          .map(SchemaScope.Meaning::members)
          .filter(
              members ->
                  members.values().stream().allMatch(MemberDef::isDerived)
                      && Set.copyOf(members.values()).size() == 1)
          .flatMap(members -> members.keySet().stream())
          .toList();
    } catch (ExpressionException mistake) {
      return List.of();
    }
  }
}
