package org.orrery.model;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Decimals;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.expression.Scope;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * Evaluates expressions for entities, and keeps the values of derived members. It records which
 * other entities each evaluation read, so that an edit recomputes only what depends on it. It is
 * replaced when the schema changes, and any thread may read it.
 */
public final class Formulas {
  /** Limits the levels of all the formulas that wait for each other, and so the stack. */
  private static final int MAX_DEPTH = 1000;

  private static final int LEVELS_PER_FORMULA = 8;
  private static final int MOST_INPUTS_NAMED = 6;

  private final ProjectModel model;
  private final SchemaExpressions schema;
  private final List<ClassDef> classesWithFormulas;
  private final boolean hasFormulas;
  private final Map<Entity, Map<MemberPath, Derived>> derived = new HashMap<>();

  /** The entities whose evaluations read an entity, or the descriptor of a type. */
  private final Map<Object, Set<Entity>> readers = new HashMap<>();

  private final Map<Expression, Map<Blueprint, InstanceInputs>> inputs = new WeakHashMap<>();
  private final Set<List<Object>> underWay = new HashSet<>();
  private int depth;
  private @Nullable Set<MemberDef> varying;

  /**
   * The outcome of a derived member's formula for one entity.
   *
   * @param text its value, or null if it has none
   * @param fault why the formula failed, or null
   * @param missing the name for lack of which it has no value, or null
   */
  public record Derived(@Nullable String text, @Nullable String fault, @Nullable String missing) {}

  Formulas(ProjectModel model) {

    this.model = model;
    schema = new SchemaExpressions(model);
    classesWithFormulas =
        model.schema().classes().values().stream().filter(Formulas::hasFormula).toList();
    hasFormulas =
        !classesWithFormulas.isEmpty()
            || model.schema().components().values().stream().anyMatch(Formulas::hasFormula);
  }

  private static boolean hasFormula(ClassDef owner) {
    return owner.members().values().stream().anyMatch(MemberDef::isDerived);
  }

  public SchemaExpressions schema() {
    return schema;
  }

  /** Whether the schema has any derived member. */
  public boolean hasFormulas() {
    return hasFormulas;
  }

  /**
   * The derived members of a game's definition: those of each class whose name it {@link
   * EntityScope#is is}. One named like a value of the game's own is left out.
   */
  List<MemberDef> declaredFor(Entity prefab) {
    Map<String, MemberDef> defs = new LinkedHashMap<>();
    for (ClassDef owner : classesWithFormulas) {
      if (EntityScope.is(prefab, owner.name())) {
        owner.members().values().stream()
            .filter(
                def ->
                    def.isDerived()
                        && PrefabMembers.node(prefab, MemberPath.of(def.name())) == null)
            .forEach(def -> defs.putIfAbsent(def.name(), def));
      }
    }
    return List.copyOf(defs.values());
  }

  /** The definitions of an entity's derived members. */
  public Map<MemberPath, MemberDef> derivedOf(Entity entity) {
    Map<MemberPath, MemberDef> defs = new LinkedHashMap<>();
    if (entity.isPrefab()) {
      declaredFor(entity).forEach(def -> defs.put(MemberPath.of(def.name()), def));
    }
    entity.blueprint().derived().forEach(path -> defs.put(path, Members.def(entity, path)));
    return defs;
  }

  /** An expression's result for an entity. See {@link Expression#evaluate}. */
  public @Nullable Object evaluate(Entity entity, Expression expression) {
    return evaluate(entity, expression, "");
  }

  /**
   * Like {@link #evaluate(Entity, Expression)}, where the members of one component need no prefix.
   */
  public synchronized @Nullable Object evaluate(
      Entity entity, Expression expression, String component) {
    Entity subject = subjectOf(entity, expression, component);
    return run(subject, expression, new EntityScope(subject, component));
  }

  /**
   * A sentence with a leading space that gives the values that an expression reads, such as "Here
   * level is 3.".
   */
  public synchronized String describeInputs(
      Entity entity, Expression expression, String component) {
    EntityScope scope = new EntityScope(entity, component);
    List<String> clauses =
        expression.chains().stream()
            .map(chain -> chain + " " + scope.describe(chain))
            .distinct()
            .toList();
    return clauses.isEmpty()
        ? ""
        : " Here " + Phrases.firstFew(clauses, MOST_INPUTS_NAMED, clause -> clause) + ".";
  }

  /**
   * Whether an entity has a result of its own, and does not share its descriptor's. If so, it
   * counts as altered by each later change of its descriptor.
   */
  public synchronized boolean hasOwnResult(Entity entity, Expression expression, String component) {
    boolean own = subjectOf(entity, expression, component) == entity;
    if (own && entity.isInstance()) {
      Optional.ofNullable(entity.type()).ifPresent(type -> addReader(type, entity));
    }
    return own;
  }

  /**
   * Whether the instances of a descriptor can have other values of a derived member than it has.
   */
  public synchronized boolean variesByInstance(Entity descriptor, MemberPath path) {
    Expression formula = formulaOf(descriptor, path);
    InstanceInputs read = formula == null ? null : inputsOf(descriptor, formula, path.component());
    return read != null && (read.always() || !read.members().isEmpty());
  }

  /** Whether a derived member varies among the instances of any descriptor. */
  public synchronized boolean variesByInstance(@Nullable MemberDef def) {
    if (varying == null) {
      varying =
          model.catalog().descriptors().stream()
              .flatMap(
                  descriptor ->
                      descriptor.blueprint().derived().stream()
                          .filter(path -> variesByInstance(descriptor, path))
                          .map(path -> Members.def(descriptor, path)))
              .collect(Collectors.toSet());
    }
    return varying.contains(def);
  }

  private Entity subjectOf(Entity entity, Expression expression, String component) {
    Entity descriptor = entity.isInstance() ? entity.base() : null;
    return descriptor == null || inputsOf(descriptor, expression, component).affect(entity)
        ? entity
        : descriptor;
  }

  private InstanceInputs inputsOf(Entity descriptor, Expression expression, String component) {
    Map<Blueprint, InstanceInputs> known =
        inputs.computeIfAbsent(expression, absent -> new WeakHashMap<>());
    InstanceInputs read = known.get(descriptor.blueprint());
    if (read == null) {
      read = InstanceInputs.of(descriptor, expression, component);
      known.put(descriptor.blueprint(), read);
    }
    return read;
  }

  private @Nullable Object run(Entity entity, Expression expression, EntityScope scope) {
    int levels = expression.depth() + LEVELS_PER_FORMULA;
    depth += levels;
    try {
      if (depth > MAX_DEPTH) {
        throw expression.mistake("Too many formulas wait for each other.");
      }
      return expression.evaluate(scope);
    } finally {
      depth -= levels;
      scope.dependencies.forEach(dependency -> addReader(dependency, entity));
    }
  }

  private void addReader(Object dependency, Entity reader) {
    readers.computeIfAbsent(dependency, absent -> new HashSet<>()).add(reader);
  }

  /** The formula of an entity's derived member, or null if it has a mistake. */
  public @Nullable Expression formulaOf(Entity entity, MemberPath path) {
    if (!entity.isPrefab()) {
      return schema.formulaOf(ClassMember.of(entity, path));
    }
    return classesWithFormulas.stream()
        .filter(
            owner ->
                Optional.ofNullable(owner.members().get(path.name()))
                        .filter(MemberDef::isDerived)
                        .isPresent()
                    && EntityScope.is(entity, owner.name()))
        .findFirst()
        .map(owner -> schema.formulaOf(new ClassMember(owner.name(), false, path.name())))
        .orElse(null);
  }

  /** A derived member with its current value, if it has one. */
  Member member(Entity entity, MemberPath path, MemberDef def) {
    String text = derive(entity, path, def).text();
    return new Member(path, def, text == null ? List.of() : List.of(text), null, List.of());
  }

  public synchronized Derived derive(Entity entity, MemberPath path, MemberDef def) {
    Derived known = derived.getOrDefault(entity, Map.of()).get(path);
    if (known != null) {
      return known;
    }
    Expression formula = formulaOf(entity, path);
    if (formula == null) {
      return new Derived(null, null, null);
    }
    if (!hasOwnResult(entity, formula, path.component())) {
      return derive(Objects.requireNonNull(entity.base()), path, def);
    }
    List<Object> key = List.of(entity, path);
    if (!underWay.add(key)) {
      throw new Loop();
    }
    try {
      Derived result = compute(entity, path, def, formula);
      derived.computeIfAbsent(entity, absent -> new HashMap<>(4)).put(path, result);
      return result;
    } catch (Loop loop) {
      if (underWay.size() > 1) {
        throw loop;
      }
      return new Derived(null, "Its references lead to a loop of formulas.", null);
    } finally {
      underWay.remove(key);
    }
  }

  /**
   * Leaves every formula that waits for a loop, so that none keeps a value which depends on where
   * the evaluation began.
   */
  private static final class Loop extends RuntimeException {}

  private Derived compute(Entity entity, MemberPath path, MemberDef def, Expression formula) {
    EntityScope scope = new EntityScope(entity, path.component());
    try {
      Object value = run(entity, formula, scope);
      if (value == null || value.equals(Scope.PRESENT)) {
        boolean explained = def.defaultValue() != null || scope.readEmptyDerived;
        return new Derived(
            def.defaultValue(),
            null,
            explained ? null : Objects.toString(scope.missing, formula.toString()));
      }
      String text =
          Expression.text(
              def.type() == ValueType.INT && value instanceof BigDecimal number
                  ? Decimals.whole(number)
                  : value);
      String wanted =
          value instanceof List
              ? "one value, not a list"
              : def.type() == ValueType.BOOL && !(value instanceof Boolean)
                  ? "true or false"
                  : def.expected(text) != null ? def.expected(text) : def.rangeExceeded(text);
      return wanted == null
          ? new Derived(text, null, null)
          : new Derived(
              null,
              "The result is " + Phrases.quote(text) + ", but it must be " + wanted + ".",
              null);
    } catch (ExpressionException fault) {
      return new Derived(null, fault.reason(), null);
    }
  }

  /**
   * Forgets what depends on some changed entities and types.
   *
   * @param namesChanged whether a name of a game's definition may now lead elsewhere
   * @return the entities whose results may differ
   */
  synchronized Set<Entity> invalidate(Supplier<Collection<Object>> changed, boolean namesChanged) {
    varying = null;
    if (derived.isEmpty() && readers.isEmpty()) {
      return Set.of();
    }
    Set<Entity> affected = new LinkedHashSet<>();
    Deque<Object> todo = new ArrayDeque<>(changed.get());
    if (namesChanged) {
      todo.add(EntityScope.PREFAB_NAMES);
    }
    while (!todo.isEmpty()) {
      Object next = todo.pop();
      if (next instanceof Entity entity) {
        if (derived.remove(entity) != null) {
          affected.add(entity);
        }
        Optional.ofNullable(entity.isDescriptor() ? entity.type() : null).ifPresent(todo::add);
      }
      Set<Entity> reading = Objects.requireNonNullElse(readers.remove(next), Set.of());
      affected.addAll(reading);
      todo.addAll(reading);
    }
    affected.removeIf(entity -> !entity.isLive());
    return affected;
  }

  /**
   * Returns whether any formula or rule had a mistake, which is looked for again when it is next
   * needed.
   */
  synchronized boolean forgetMistakes() {
    return schema.forgetMistakes();
  }
}
