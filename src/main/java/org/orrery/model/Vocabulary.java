package org.orrery.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.BuiltInFunction;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.expression.NameChain;
import org.orrery.prefab.ValueNode;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;

/**
 * The names that an expression may use at some place: those that the schema declares, and those
 * that some entities have. It finds unknown names, and completes typed ones.
 *
 * @param entities is asked only for a name that the schema lacks, and for completions
 */
public record Vocabulary(SchemaScope declared, Supplier<? extends Collection<Entity>> entities) {
  private static final Pattern QUOTED =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'");
  private static final Pattern TYPED_CHAIN =
      Pattern.compile(
          "(?<![\\p{L}\\p{Nd}_.])((?:[\\p{L}_][\\p{L}\\p{Nd}_]*+(?:\\[[1-9]\\d{0,8}])?\\.){0,20})([\\p{L}_][\\p{L}\\p{Nd}_]*+)?$");

  private static final Pattern HYPHENATED =
      Pattern.compile("(?U)(?<![\\w.])[\\w.]++(?:-\\p{L}[\\w.]*+)++");

  /** Completions come from this many entities, so that typing stays quick. */
  private static final int MAX_SAMPLED = 3000;

  /**
   * The ways to finish the name before a caret.
   *
   * @param start where that name begins
   * @param names a function's name is followed by its parameters
   */
  public record Completions(int start, List<String> names) {}

  /** The names for the entities of one file. */
  public static Vocabulary of(EntityFile file) {
    Schema schema = file.model().schema();
    return new Vocabulary(
        file.holdsEntities() ? SchemaScope.of(schema, "") : SchemaScope.empty(schema),
        () -> file.entities().stream().filter(Vocabulary::hasValues).toList());
  }

  /** The names for all of {@link #entitiesOf a project's entities}. */
  public static Vocabulary of(ProjectModel model) {
    boolean own =
        model.prefabIndex() == null || model.files().stream().anyMatch(EntityFile::holdsEntities);
    return new Vocabulary(
        own ? SchemaScope.of(model.schema(), "") : SchemaScope.empty(model.schema()),
        () -> entitiesOf(model));
  }

  /**
   * The names for a rule about a class. Undeclared members count unless the project's schema
   * defines the class.
   */
  public static Vocabulary ofRule(ProjectModel model, String className) {
    Schema schema = model.schema();
    boolean declared =
        schema.classes().containsKey(className) || schema.components().containsKey(className);
    return new Vocabulary(
        declared || model.prefabIndex() == null
            ? SchemaScope.of(schema, className)
            : SchemaScope.empty(schema),
        () -> withUndeclared(model, className));
  }

  /**
   * The names for an attribute of a schema's element, or null if that attribute holds no
   * expression.
   */
  public static @Nullable Vocabulary ofAttribute(Entity entity, String attribute) {
    ClassMember member = attribute.equals("formula") ? ClassMember.declaredBy(entity) : null;
    return member != null
        ? of(entity.file().model(), member)
        : entity.isInSchema() && entity.element().is(RuleDef.TAG) && attribute.equals("check")
            ? ofRule(entity.file().model(), entity.attribute(MemberPath.CLASS))
            : null;
  }

  /** The names for arithmetic on some entities of one project, of which there is at least one. */
  public static Vocabulary of(Collection<Entity> entities) {
    return new Vocabulary(
        SchemaScope.empty(entities.iterator().next().file().model().schema()), () -> entities);
  }

  /** The names for a derived member's formula. */
  public static Vocabulary of(ProjectModel model, ClassMember member) {
    return new Vocabulary(
        SchemaScope.of(model.schema(), member), () -> withUndeclared(model, member.owner()));
  }

  /**
   * The names for the conditions that a member holds. Instances add names only if they write
   * undeclared members.
   */
  public static Vocabulary ofCondition(ProjectModel model, ClassMember member) {
    return new Vocabulary(
        SchemaScope.ofCondition(model.schema(), member),
        () -> model.savesUndeclared() ? model.entities() : model.catalog().descriptors());
  }

  private static List<Entity> withUndeclared(ProjectModel model, String className) {
    boolean own =
        model.schema().classNamed(className).own()
            || model.schema().componentNamed(className).own();
    return entitiesOf(model).stream()
        .filter(
            each ->
                (!own || each.file().has(Format.Trait.SCHEMALESS))
                    && EntityScope.is(each, className))
        .toList();
  }

  /**
   * A game's definitions, then the descriptors, instances and parts, then the nodes and plain
   * elements.
   */
  public static List<Entity> entitiesOf(ProjectModel model) {
    PrefabIndex index = model.prefabIndex();
    return Stream.of(
            index == null ? Stream.<Entity>empty() : index.active().stream(),
            model.entities().stream(),
            model.files(Format.Trait.ELEMENT_TREE).stream()
                .flatMap(file -> file.entities().stream())
                .filter(Vocabulary::hasValues))
        .flatMap(each -> each)
        .toList();
  }

  /** Whether a condition can be about an entity. */
  public static boolean hasValues(Entity entity) {
    return entity.isDescriptor()
        || entity.isPlaced()
        || entity.isPrefab()
        || (entity.role() == Role.ELEMENT && !entity.isValue());
  }

  /**
   * Parses an expression. Throws an {@link ExpressionException} for a mistake or an unknown name.
   */
  public Expression parse(String text) {
    Expression expression = Expression.parse(text);
    expression.chains().forEach(chain -> check(chain, text));
    return expression;
  }

  /**
   * Throws if no entity is what an {@code is} names, while some have a class, a component or a
   * descriptor with a similar name.
   */
  void checkKind(Expression.Literal literal) {
    Collection<Entity> all = entities.get();
    if (all.stream().anyMatch(each -> EntityScope.is(each, literal.text()))) {
      return;
    }
    Set<String> kinds = new TreeSet<>();
    all.stream().filter(Entity::isPrefab).forEach(each -> kinds.add(each.title()));
    all.stream()
        .map(Entity::blueprint)
        .distinct()
        .forEach(
            blueprint -> {
              kinds.addAll(blueprint.classDef().lineage());
              kinds.addAll(blueprint.components());
              blueprint.chain().forEach(each -> kinds.add(each.name()));
            });
    List<String> near = SpellingSuggestions.near(literal.text(), kinds);
    if (!near.isEmpty()) {
      throw new ExpressionException(
          "Nothing here is "
              + Phrases.quote(literal.text())
              + ". Did you mean "
              + near.get(0)
              + "?",
          literal.start(),
          literal.start() + literal.text().length() + 2);
    }
  }

  /** The number of a chain's first steps that mean something. */
  private int knownSteps(NameChain chain) {
    int known = declared.resolve(chain).size();
    int all = chain.steps().size();
    Iterator<Entity> others = known < all ? entities.get().iterator() : Collections.emptyIterator();
    while (known < all && others.hasNext()) {
      known = Math.max(known, follow(others.next(), chain).size() - 1);
    }
    return known;
  }

  /** Like {@link EntityScope#follow}, where the entity also stands for an action's sender. */
  private List<ValueCursor> follow(Entity entity, NameChain chain) {
    NameChain rest = declared.fromEntity(chain);
    List<ValueCursor> way = new EntityScope(entity, "").follow(rest);
    if (declared.startsAtAction(chain) && chain.steps().get(0).name().equals(SchemaScope.SENDER)) {
      way.add(0, way.get(0));
    }
    return way;
  }

  private void check(NameChain chain, String text) {
    int known = knownSteps(chain);
    if (known == chain.steps().size()) {
      return;
    }
    NameChain.Step unknown = chain.steps().get(known);
    // A name with a hyphen is read as a subtraction, so it is looked for in the text.
    Stream<String> hyphenated =
        HYPHENATED
            .matcher(text)
            .results()
            .filter(word -> word.start() <= unknown.start() && unknown.start() < word.end())
            .map(word -> word.group().replace('-', '_'))
            .filter(name -> knownSteps(chainOf(name)) == chainOf(name).steps().size());
    String hint =
        Stream.concat(
                hyphenated,
                SpellingSuggestions.near(unknown.name(), namesAfter(chain.first(known))).stream())
            .findFirst()
            .map(near -> " Did you mean " + near + "?")
            .orElse(
                chain.steps().size() == 1
                        && text.substring(0, unknown.start())
                            .matches("(?s).*(=|contains\\([^()]*,|is\\()\\s*")
                    ? " Put text in quotes."
                    : "");
    throw unknown.mistake(
        (known == 0 ? "Nothing here is called " : chain.first(known) + " has nothing called ")
            + unknown.name()
            + "."
            + hint);
  }

  /**
   * The names that entities have after a chain. The schema's count only if they have none, as it
   * also declares what is not in use.
   */
  private Set<String> namesAfter(NameChain chain) {
    Set<String> names = new HashSet<>();
    Set<Blueprint> seen = new HashSet<>();
    entities.get().stream()
        .filter(each -> !each.isInstance() || seen.add(each.blueprint()))
        .limit(MAX_SAMPLED)
        .map(each -> follow(each, chain))
        .filter(way -> way.size() > chain.steps().size())
        .forEach(way -> way.get(way.size() - 1).names().forEach(names::add));
    List<SchemaScope.Meaning> meanings = declared.resolve(chain);
    if (names.isEmpty() && meanings.size() == chain.steps().size()) {
      (meanings.isEmpty() ? declared : meanings.get(meanings.size() - 1).next())
          .names()
          .forEach(names::add);
    }
    if (chain.steps().isEmpty()) {
      names.addAll(declared.actionNames());
    }
    return names.stream().map(NameChain::spelling).collect(Collectors.toCollection(TreeSet::new));
  }

  private static NameChain chainOf(String dotted) {
    return new NameChain(
        Stream.of(dotted.split("\\."))
            .filter(step -> !step.isEmpty())
            .map(
                step ->
                    new NameChain.Step(
                        ValueNode.nameOf(step),
                        0,
                        step.endsWith("]") ? ValueNode.indexOf(step) : 0))
            .toList());
  }

  /**
   * Completes the name that ends a text. Names that start with the typed letters come before those
   * that only contain them.
   */
  public Completions complete(String beforeCaret) {
    Matcher typed = TYPED_CHAIN.matcher(beforeCaret);
    if (!typed.find() || QUOTED.matcher(beforeCaret).replaceAll("").matches("(?s).*[\"'].*")) {
      return new Completions(beforeCaret.length(), List.of());
    }
    String before = typed.group(1);
    String start = beforeCaret.substring(typed.end(1));
    List<String> names = new ArrayList<>(namesAfter(chainOf(before)));
    names.sort(String.CASE_INSENSITIVE_ORDER);
    if (before.isEmpty()) {
      Stream.of(BuiltInFunction.values()).map(BuiltInFunction::signature).forEach(names::add);
    }
    return new Completions(
        typed.end(1),
        names.stream()
            .filter(name -> Phrases.containsIgnoreCase(name.split("\\(", 2)[0], start))
            .sorted(
                Comparator.comparing(
                    name -> !name.regionMatches(true, 0, start, 0, start.length())))
            .toList());
  }

  /** The members that the last name of a chain leads to from any of some entities. */
  public static Set<ClassMember> membersAt(NameChain chain, Collection<Entity> entities) {
    Set<ClassMember> members = new HashSet<>();
    for (Entity entity : entities) {
      EntityScope scope = new EntityScope(entity, "");
      scope.membersRead = members;
      scope.follow(chain);
    }
    members.removeIf(member -> !chain.last().spells(member.name()));
    return members;
  }
}
