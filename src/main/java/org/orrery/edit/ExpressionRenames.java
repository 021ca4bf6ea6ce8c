package org.orrery.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.expression.NameChain;
import org.orrery.model.ClassMember;
import org.orrery.model.Condition;
import org.orrery.model.Entity;
import org.orrery.model.EntityScope;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SchemaScope;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * Makes renames follow into the project's expressions: formulas, rules, conditions, and the filters
 * and columns of views.
 */
public final class ExpressionRenames {
  private static final Pattern QUOTED =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'");

  private final ProjectModel model;
  private final List<Site> sites = new ArrayList<>();
  private final List<Attribute> attributes = new ArrayList<>();
  private final List<String> unparsed = new ArrayList<>();

  /**
   * A parsed expression.
   *
   * @param replacements the new text for each part, by the part's start
   */
  private record Site(
      ExpressionSite at, Expression expression, NavigableMap<Integer, Replacement> replacements) {}

  private record Replacement(int end, String text) {}

  /** A new value for a whole attribute of a schema's element. */
  private record Attribute(Entity entity, String name, String value) {}

  /**
   * Reads the expressions. Make this before the rename, because names are resolved as they are now.
   */
  public ExpressionRenames(ProjectModel model) {
    this.model = model;
    for (ExpressionSite site : ExpressionSite.allIn(model)) {
      try {
        sites.add(
            new Site(
                site, Expression.parse(Condition.withoutKeywords(site.text())), new TreeMap<>()));
      } catch (ExpressionException mistake) {
        unparsed.add(site.text());
      }
    }
  }

  /**
   * Follows the rename of a member. A name that also means another class's member stays, and is
   * reported.
   */
  public ExpressionRenames member(ClassMember renamed, String to, Consumer<String> loss) {
    reportUnparsed(renamed.name(), loss);
    forEachStep(
        (site, chain) -> {
          if (chain.last().spells(to)
              && chain.steps().size() == 1
              && renamed.component()
              && site.at().className().equals(renamed.owner())) {
            loss.accept(
                site.at().subject() + " reads " + to + ", which would be the renamed member.");
          }
          // In another game's files, only a derived member comes from the schema.
          boolean derived =
              Optional.ofNullable(renamed.def(model.schema()))
                  .filter(MemberDef::isDerived)
                  .isPresent();
          if (!chain.last().spells(renamed.name()) || !(site.at().followsSchema() || derived)) {
            return;
          }
          Set<Boolean> meant = meanings(site, chain, List.of(renamed));
          if (meant.equals(Set.of(true))) {
            replace(site, chain.last(), to);
            if (chain.steps().size() == 1 && site.at().scope().actionNames().contains(to)) {
              loss.accept(
                  site.at().subject()
                      + " would read the action's "
                      + to
                      + " in place of the renamed member.");
            }
          } else if (meant.contains(true)) {
            loss.accept(
                site.at().subject()
                    + " stays, as its "
                    + chain
                    + " also means a member of another class.");
          }
        });
    return this;
  }

  /**
   * For each member that a chain may mean, whether it is the renamed one. Where the schema does not
   * decide, the entities do.
   */
  private Set<Boolean> meanings(Site site, NameChain chain, List<ClassMember> renamed) {
    Function<Set<ClassMember>, Set<Boolean>> verdicts =
        members ->
            members.stream()
                .map(each -> renamed.stream().anyMatch(one -> one.covers(each, model.schema())))
                .collect(Collectors.toSet());
    SchemaScope.Meaning meaning = meaningOf(site, chain);
    Set<Boolean> declared = meaning == null ? Set.of() : verdicts.apply(meaning.members().keySet());
    if (declared.size() == 1 && renamed.get(0).def(model.schema()) != null) {
      return declared;
    }
    Set<Boolean> used = verdicts.apply(site.at().membersAt(chain, model));
    return used.isEmpty() ? declared : used;
  }

  private static SchemaScope.@Nullable Meaning meaningOf(Site site, NameChain chain) {
    List<SchemaScope.Meaning> meanings = site.at().scope().resolve(chain);
    return meanings.size() == chain.steps().size() ? meanings.get(meanings.size() - 1) : null;
  }

  /** Follows the rename of a class or a component. */
  public ExpressionRenames definition(
      boolean component, String from, String to, Consumer<String> loss) {
    reportUnparsed(from, loss);
    forEachStep(
        (site, chain) -> {
          SchemaScope.Meaning meaning =
              component && chain.last().spells(from) ? meaningOf(site, chain) : null;
          if (component
              && site.at().followsSchema()
              && chain.last().spells(from)
              && (meaning == null || meaning.isComponent())) {
            replace(site, chain.last(), to);
          }
        });
    return literal(
        from, to, true, (site, other) -> !component && other.last().name().equals("class"));
  }

  /**
   * Follows a new name of a value, where the old one is compared with one of some members.
   *
   * @param shared whether other entities keep the old value in those members, so that it must stay
   */
  public ExpressionRenames value(
      Collection<ClassMember> members,
      String from,
      String to,
      boolean shared,
      Consumer<String> loss) {
    unparsed.stream()
        .filter(text -> text.contains(from))
        .forEach(text -> loss.accept(Phrases.quote(text) + " has a mistake, so it stays."));
    return literal(
        from,
        to,
        false,
        (site, chain) -> {
          List<ClassMember> named =
              members.stream()
                  .filter(each -> site.at().followsSchema() && chain.last().spells(each.name()))
                  .toList();
          Set<Boolean> meant = named.isEmpty() ? Set.of() : meanings(site, chain, named);
          if (meant.contains(true) && (shared || meant.contains(false))) {
            loss.accept(
                site.at().subject()
                    + " stays, as its "
                    + Phrases.quote(from)
                    + " also means a value that keeps its name.");
            return false;
          }
          return meant.contains(true);
        });
  }

  /**
   * Follows a new name of an instance or a part into the conditions that compare it with a name or
   * a reference. They stay if another entity keeps the old name.
   */
  public ExpressionRenames entity(Entity renamed, String to, Consumer<String> loss) {
    String from = renamed.name();
    return literal(
        from,
        to,
        false,
        (site, chain) -> {
          SchemaScope.Meaning meaning = meaningOf(site, chain);
          if (!site.at().scope().hasAction()
              || meaning == null
              || !(chain.last().name().equals("name")
                  || chain.toString().equals("sender")
                  || meaning.members().values().stream()
                      .anyMatch(def -> def.type() == ValueType.ENTITY))) {
            return false;
          }
          boolean shared =
              model.entities().stream()
                  .anyMatch(
                      other ->
                          other.isPlaced()
                              && other.name().equals(from)
                              && Stream.iterate(other, Objects::nonNull, Entity::inBase)
                                  .noneMatch(renamed::equals));
          if (shared) {
            loss.accept(
                site.at().subject()
                    + " stays, as another entity is called "
                    + Phrases.quote(from)
                    + " too.");
          }
          return !shared;
        });
  }

  /** Follows a new label of a descriptor. */
  public ExpressionRenames label(String from, String to) {
    if (!isDefinition(model, from)) {
      retargetRules(from, to);
    }
    return literal(
        from,
        to,
        !isDefinition(model, from),
        (site, other) -> {
          SchemaScope.Meaning meaning = meaningOf(site, other);
          return Set.of("label", "extends").contains(other.last().name())
              || (meaning != null
                  && meaning.members().values().stream()
                      .anyMatch(def -> def.type() == ValueType.DESCRIPTOR));
        });
  }

  /**
   * Follows a new name of a game's definition. Its values have no types, so any compared text that
   * is the name counts.
   */
  public ExpressionRenames prefab(String from, String to) {
    retargetRules(from, to);
    model
        .definitions("class", from)
        .forEach(owner -> attributes.add(new Attribute(owner, "name", to)));
    return literal(from, to, true, (site, other) -> true);
  }

  /**
   * Replaces a quoted name where it is compared with a chain that passes a test, and optionally in
   * {@code is}.
   */
  private ExpressionRenames literal(
      String from, String to, boolean inIs, BiPredicate<Site, NameChain> namesIt) {
    for (Site site : sites) {
      for (Expression.Literal literal : site.expression().literals()) {
        Matcher quoted = QUOTED.matcher(site.at().text());
        if (literal.text().equals(from)
            && (literal.comparedWith() == null ? inIs : namesIt.test(site, literal.comparedWith()))
            && quoted.find(literal.start())) {
          boolean apostrophes = quoted.group().startsWith("'") && !to.matches("(?s).*['\\\\].*");
          site.replacements()
              .put(
                  literal.start(),
                  new Replacement(
                      quoted.end(), apostrophes ? "'" + to + "'" : Expression.quoted(to)));
        }
      }
    }
    return this;
  }

  private void retargetRules(String from, String to) {
    model.schema().rules().stream()
        .filter(rule -> rule.className().equals(from))
        .forEach(
            rule ->
                attributes.add(
                    new Attribute(Objects.requireNonNull(Entity.of(rule.element())), "class", to)));
  }

  /** Whether a name is a class's or a component's, which comes before a descriptor's label. */
  private static boolean isDefinition(ProjectModel model, String name) {
    return model.schema().classes().containsKey(name)
        || (model.schema().components().containsKey(name)
            && (!model.schema().isNewBuiltIn(name)
                || model.catalog().descriptors().stream()
                    .anyMatch(each -> !EntityScope.componentOf(each, name).isEmpty())));
  }

  private void forEachStep(BiConsumer<Site, NameChain> visitor) {
    for (Site site : sites) {
      for (NameChain chain : site.expression().chains()) {
        IntStream.rangeClosed(1, chain.steps().size())
            .mapToObj(chain::first)
            // An action's own names are not members.
            .filter(start -> !site.at().scope().fromEntity(start).steps().isEmpty())
            .forEach(start -> visitor.accept(site, start));
      }
    }
  }

  private static void replace(Site site, NameChain.Step step, String name) {
    site.replacements().put(step.start(), new Replacement(step.end(), NameChain.spelling(name)));
  }

  private void reportUnparsed(String name, Consumer<String> loss) {
    unparsed.stream()
        .filter(text -> text.contains(NameChain.spelling(name)))
        .forEach(text -> loss.accept(Phrases.quote(text) + " has a mistake, so it stays."));
  }

  boolean changesAny() {
    return !attributes.isEmpty() || sites.stream().anyMatch(site -> !site.replacements().isEmpty());
  }

  public void write(Transaction transaction) {
    attributes.forEach(
        each ->
            new XmlEditor(transaction, each.entity().document())
                .setAttribute(each.entity().element(), each.name(), each.value()));
    for (Site site : sites) {
      StringBuilder text = new StringBuilder(site.at().text());
      site.replacements()
          .descendingMap()
          .forEach((start, part) -> text.replace(start, part.end(), part.text()));
      if (!site.replacements().isEmpty()) {
        site.at().writer().accept(transaction, text.toString());
      }
    }
  }
}
