package org.orrery.check.prefab;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.generic.FailedFormula;
import org.orrery.check.generic.ProjectRule;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.ModelChange;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Grammar;
import org.orrery.profile.Patcher;
import org.orrery.schema.Fault;
import org.orrery.schema.Settings;

/**
 * Keeps the problems of a game's definitions up to date. A definition is checked if the project
 * writes it, patches it or writes one of its ancestors. A lower layer's own mistakes are not the
 * user's to mend, and only its missing parents are reported.
 */
public final class PrefabChecker {

  private final ProjectModel model;
  private final Problems problems;
  private final Map<Prefab, Findings> byPrefab = new LinkedHashMap<>();
  private List<Findings> ofProject = List.of();
  private Set<Object> subjects = Set.of();
  private @Nullable PrefabIndex index;
  private BaseGame base = new BaseGame(List.of());
  private @Nullable Grammar grammar;
  private @Nullable SchemaValidator validator;
  private @Nullable Problem schemaFault;
  private @Nullable NearTags nearTags;

  public PrefabChecker(ProjectModel model, Problems problems) {
    this.model = model;
    this.problems = problems;
  }

  /** Checks everything again. */
  public void checkAll() {
    PrefabIndex now = model.prefabIndex();
    if (now != index) {
      nearTags = null;
    }
    index = now;
    byPrefab.clear();
    ofProject = List.of();
    if (now != null) {
      Prefabs prefabs = now.prefabs();
      base =
          model.settingsFaults().stream().anyMatch(fault -> fault.kind() == Fault.Kind.BAD_LAYER)
              ? new BaseGame(List.of("a layer that cannot be read"))
              : BaseGame.of(prefabs);
      loadSchema(now);
      Findings found = new Findings(now, base);
      DeletionRules.check(found, model);
      StructureRules.checkRoots(found);
      StructureRules.checkFileNames(found, model);
      prefabs.patchFailures().forEach(failure -> report(found, failure));
      ofProject = List.of(found);
      Set<Prefab> reached = reachedByProject(prefabs);
      prefabs.all().forEach(prefab -> check(now, prefab, reached.contains(prefab)));
    }
    publish();
  }

  /**
   * Resolves and validates every definition, and reports nothing. The results are kept, so that a
   * later edit has to validate only what it changes.
   */
  public void prepareForEdits() {
    PrefabIndex now = index;
    if (now == null) {
      return;
    }
    for (Prefab prefab : now.prefabs().active()) {
      ValueNode values = now.prefabs().values(prefab);
      if (validator != null && !prefab.isAbstract()) {
        validator.validate(values);
      }
    }
  }

  public void follow(ModelChange change) {
    PrefabIndex now = index;
    if (change.prefabsReloaded()
        || now != model.prefabIndex()
        || (now != null && change.definitionsChanged())) {
      checkAll();
    } else if (now != null && change.altered().stream().anyMatch(Entity::isPrefab)) {
      Set<Prefab> reached = reachedByProject(now.prefabs());
      change.altered().stream()
          .filter(each -> each.isPrefab() && each.isLive())
          .forEach(each -> check(now, each.prefab(), reached.contains(each.prefab())));
      publish();
    }
  }

  private static Set<Prefab> reachedByProject(Prefabs prefabs) {
    return Prefabs.withDescendants(
        prefabs.all().stream().filter(prefabs::isChangedByProject).toList());
  }

  private void loadSchema(PrefabIndex now) {
    Grammar current = now.grammar();
    if (current == grammar) {
      return;
    }
    grammar = current;
    validator = null;
    schemaFault = null;
    try {
      validator =
          current == null
              ? null
              : new SchemaValidator(current.document(), now.prefabs().profile().sortedSchema());
    } catch (IOException unusable) {
      schemaFault =
          Problem.inXml(
              Code.BAD_LAYER,
              Severity.ERROR,
              "The schema cannot be used: " + unusable.getMessage() + ".",
              requireNonNull(current).document(),
              null,
              null);
    }
  }

  private void check(PrefabIndex now, Prefab prefab, boolean reached) {
    Findings found = new Findings(now, base);
    if (prefab.isInProject()) {
      ParentRules.checkUnique(found, prefab);
    }
    if (prefab.isActive()) {
      ParentRules.check(found, prefab);
      if (now.prefabs().isChangedByProject(prefab)) {
        ReferenceRules.check(found, prefab);
        OverrideRules.check(found, prefab);
        StructureRules.check(found, prefab);
        if (validator == null) {
          nearTags = nearTags == null ? new NearTags(now.prefabs()) : nearTags;
          nearTags.check(found, prefab);
        }
      }
      if (reached
          && validator != null
          && !prefab.isAbstract()
          && prefab.ancestry() == Prefab.Ancestry.SOUND) {
        SchemaRules.check(found, prefab, validator, requireNonNull(grammar));
      }
    }
    Entity entity = Entity.of(prefab.source());
    if (reached
        && entity != null
        && prefab.isActive()
        && !prefab.isAbstract()
        && prefab.ancestry() == Prefab.Ancestry.SOUND) {
      RuleContext context = new RuleContext(entity);
      context.check(new FailedFormula());
      context.check(new ProjectRule());
      found.problems.addAll(context.problems());
    }
    if (found.problems.isEmpty() && found.unchecked.isEmpty() && found.absentFolders.isEmpty()) {
      byPrefab.remove(prefab);
    } else {
      byPrefab.put(prefab, found);
    }
  }

  private void report(Findings found, Patcher.Failure failure) {
    Document document = failure.file().document();
    if (!failure.skipped() && failure.targetAbsent() && !base.isComplete()) {
      found.unchecked.add(failure.message());
    } else {
      // A lower layer's patch may fail because of the project, but the user cannot edit it.
      found.problems.add(
          Problem.inXml(
              Code.FAILED_PATCH,
              failure.skipped()
                  ? Severity.NOTE
                  : document.isReadOnly() ? Severity.WARNING : Severity.ERROR,
              failure.message(),
              document,
              failure.operation(),
              null));
    }
  }

  /** A mistake in a parent is found in each descendant, and is reported once. */
  private void publish() {
    List<Findings> all = Stream.concat(ofProject.stream(), byPrefab.values().stream()).toList();
    Map<Object, List<Problem>> grouped = new HashMap<>();
    Set<List<Object>> seen = new HashSet<>();
    Stream.of(
            all.stream().flatMap(each -> each.problems.stream()),
            Stream.ofNullable(schemaFault).filter(fault -> index != null),
            note(all).stream())
        .flatMap(each -> each)
        .filter(
            each ->
                seen.add(
                    List.of(each.document(), Optional.ofNullable(each.node()), each.message())))
        .forEach(
            each ->
                grouped
                    .computeIfAbsent(
                        each.entity() == null ? this : each.entity(), absent -> new ArrayList<>())
                    .add(each));
    subjects.stream()
        .filter(subject -> !grouped.containsKey(subject))
        .forEach(subject -> problems.put(subject, List.of()));
    grouped.forEach(problems::put);
    subjects = grouped.keySet();
  }

  /**
   * The one note that says what could not be checked. It stands on the settings, or else on the
   * first file.
   */
  private Optional<Problem> note(List<Findings> all) {
    long names = all.stream().flatMap(each -> each.unchecked.stream()).distinct().count();
    List<String> folders =
        all.stream().flatMap(each -> each.absentFolders.stream()).distinct().sorted().toList();
    String message =
        Stream.of(
                names == 0
                    ? ""
                    : "The layers lack "
                        + (base.isComplete()
                            ? "the rest of the game"
                            : Phrases.firstFew(base.absent(), 4, name -> name))
                        + ", so "
                        + Phrases.count(names, "name or patch is", "names and patches are")
                        + " not checked, and inherited values may be missing. List the layers in "
                        + Settings.FILE_NAME
                        + ".",
                folders.isEmpty()
                    ? ""
                    : "No layer has "
                        + Phrases.firstFew(folders, 4, name -> name)
                        + ", so the files named there are not checked.")
            .filter(each -> !each.isEmpty())
            .collect(Collectors.joining(" "));
    return Stream.concat(model.files(Format.Trait.SETTINGS).stream(), model.files().stream())
        .filter(file -> !message.isEmpty())
        .findFirst()
        .map(
            file ->
                Problem.inXml(
                    Code.ABSENT_LAYER, Severity.NOTE, message, file.document(), null, null));
  }
}
