package org.orrery.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.AssetStore;
import org.orrery.check.generic.BadAsset;
import org.orrery.check.generic.BadFormula;
import org.orrery.check.generic.BadValue;
import org.orrery.check.generic.FailedFormula;
import org.orrery.check.generic.MisreadValue;
import org.orrery.check.generic.NearMember;
import org.orrery.check.generic.ProjectRule;
import org.orrery.check.orrery.BadAction;
import org.orrery.check.orrery.BadDefinition;
import org.orrery.check.orrery.BadGroup;
import org.orrery.check.orrery.BadId;
import org.orrery.check.orrery.BadParent;
import org.orrery.check.orrery.BadPartName;
import org.orrery.check.orrery.BadProperty;
import org.orrery.check.orrery.BadReference;
import org.orrery.check.orrery.BadSequence;
import org.orrery.check.orrery.BadWorld;
import org.orrery.check.orrery.ChildNotAllowed;
import org.orrery.check.orrery.ClassMismatch;
import org.orrery.check.orrery.ConstantInSave;
import org.orrery.check.orrery.DefinitionFaults;
import org.orrery.check.orrery.DuplicateComponent;
import org.orrery.check.orrery.DuplicateType;
import org.orrery.check.orrery.ExtendsCycle;
import org.orrery.check.orrery.MissingMember;
import org.orrery.check.orrery.MissingScript;
import org.orrery.check.orrery.ScriptFaults;
import org.orrery.check.orrery.StrayInGroup;
import org.orrery.check.orrery.TransientInHierarchy;
import org.orrery.check.orrery.UnknownClass;
import org.orrery.check.orrery.UnknownMember;
import org.orrery.check.orrery.UnknownType;
import org.orrery.check.orrery.VariantProblems;
import org.orrery.check.prefab.PrefabChecker;
import org.orrery.check.rule.AssetLookup;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.Severity;
import org.orrery.check.xml.ConflictFaults;
import org.orrery.check.xml.XmlFaults;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ModelChange;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;

/** Runs the rules on a whole project once, and after that on what each edit changed. */
public final class Checker {

  private final ProjectModel model;
  private final AssetLookup assets;
  private final List<Rule> rules;

  /**
   * The rules for schemaless files. Another program's nodes do not follow Orrery's conventions, so
   * only their values are checked.
   */
  private final List<Rule> valueRules;

  private final Problems problems = new Problems();

  private final EntityChecks entityChecks;

  private final PrefabChecker prefabs;
  private final ScriptFaults scripts;
  private final Map<Document, XmlFaults> xmlFaults = new HashMap<>();

  private final Map<Document, ConflictFaults> conflicts = new HashMap<>();

  /** Checks the project. If the store is null, assets are located but not decoded. */
  public Checker(ProjectModel model, AssetLocator locator, @Nullable AssetStore store) {
    this.model = model;
    assets = new AssetLookup(locator, store);
    rules = entityRules(assets);
    scripts = new ScriptFaults(model);
    entityChecks = new EntityChecks(model, problems, this::problemsOf);
    valueRules =
        List.of(new BadValue(), new MisreadValue(), new BadAsset(assets), new ProjectRule());
    List<Document> documents = model.files().stream().map(EntityFile::document).toList();
    CompletableFuture<Void> examined =
        CompletableFuture.runAsync(() -> documents.forEach(this::examine));
    List<Entity> entities = new ArrayList<>();
    for (EntityFile file : model.files()) {
      if (hasRules(file)) {
        entities.addAll(EntityChecks.entitiesToCheck(file));
      }
    }
    check(entities);
    prefabs = new PrefabChecker(model, problems);
    prefabs.checkAll();
    examined.join();
    documents.forEach(this::check);
    problems.notifyListeners();
    model.addListener(this::follow);
    if (store != null) {
      store.onDecoded(file -> recheck(assets.takeWaitingFor(file)));
    }
  }

  public Problems problems() {
    return problems;
  }

  /** Whether an asset that some rule needs is still being decoded. */
  public boolean isWaiting() {
    return assets.isWaiting();
  }

  /** Runs the asset rules again, after files changed on disk. */
  public void recheckAssets() {
    model.files(Format.Trait.SETTINGS).forEach(file -> check(file.document()));
    prefabs.checkAll();
    recheck(assets.takeUsers());
  }

  private void recheck(Set<Entity> entities) {
    check(entities);
    problems.notifyListeners();
  }

  private void follow(ModelChange change) {
    Set<Document> documents = new HashSet<>(change.reread());
    xmlFaults.keySet().removeAll(change.reread());
    conflicts.keySet().removeAll(change.reread());
    for (Change edit : change.edits()) {
      documents.add(edit.document());
      Optional.ofNullable(conflicts.get(edit.document())).ifPresent(each -> each.follow(edit));
      XmlFaults faults = xmlFaults.get(edit.document());
      if (faults != null) {
        faults.follow(edit);
      }
    }
    if (change.definitionsChanged()) {
      model.files().forEach(file -> documents.add(file.document()));
    }
    model.variants().all().stream()
        .filter(each -> documents.contains(each.base()))
        .forEach(each -> documents.add(each.document()));
    Set<Entity> entities = new HashSet<>(change.altered());
    scripts.follow(change, documents, entities);
    documents.forEach(this::check);
    prefabs.follow(change);

    entities.addAll(change.placed());
    change.restyled().filter(each -> !problems.of(each).isEmpty()).forEach(entities::add);
    entities.addAll(change.related());
    Set<Entity> above = new HashSet<>();
    for (Entity parent : change.parents()) {
      // The message about a dropped entity counts its descendants, so it must be updated.
      for (Entity at = parent; at != null && above.add(at); at = at.parent()) {
        if (at.isInstance() && at.base() == null) {
          entities.add(at);
        }
      }
    }
    recheck(entities);
  }

  private void examine(Document document) {
    conflicts.computeIfAbsent(document, ConflictFaults::new);
    xmlFaults.computeIfAbsent(
        document, absent -> new XmlFaults(requireNonNull(model.file(document))));
  }

  private void check(Document document) {
    List<Problem> found = new ArrayList<>();
    EntityFile file = model.file(document);
    PrefabIndex index = model.prefabIndex();
    if (file != null && file.has(Format.Trait.SCRIPT)) {
      found.addAll(scripts.in(document));
    } else if (file != null
        && !document.isReadOnly()
        && (index == null || !index.prefabs().game().isDeletionMarker(document.path()))) {
      xmlFaults.computeIfPresent(document, (same, known) -> known.isOutdated() ? null : known);
      examine(document);
      found.addAll(requireNonNull(conflicts.get(document)).problems(file));
      found.addAll(requireNonNull(xmlFaults.get(document)).problems());
      found.addAll(DefinitionFaults.in(model, document, assets.locator()));
      found.addAll(VariantProblems.in(file));
    }
    if (file != null
        && index != null
        && file.has(Format.Trait.PREFABS)
        && index.prefabs().profile().strictXml()) {
      found.replaceAll(
          each ->
              each.code() == Code.LOOSE_XML
                      || each.code() == Code.DUPLICATE_ATTRIBUTE
                      || each.code() == Code.ASSUMED_ENCODING
                  ? each.withSeverity(Severity.ERROR)
                  : each);
    }
    problems.put(document, found);
  }

  private void check(Collection<Entity> entities) {
    entityChecks.check(
        model.prefabIndex() == null
            ? entities
            : entities.stream().filter(each -> !each.isPrefab()).toList());
  }

  /** An inferred type raises no problem, so only the project's own rules apply to plain XML. */
  private boolean hasRules(EntityFile file) {
    return !file.has(Format.Trait.PREFABS)
        && (!file.has(Format.Trait.ELEMENTS) || !model.schema().rules().isEmpty());
  }

  private List<Problem> problemsOf(Entity entity) {
    if (!entity.isLive() || !hasRules(entity.file())) {
      return List.of();
    }
    RuleContext context = new RuleContext(entity);
    for (Rule rule : entity.file().has(Format.Trait.SCHEMALESS) ? valueRules : rules) {
      context.check(rule);
    }
    return context.problems();
  }

  private static List<Rule> entityRules(AssetLookup assets) {
    return List.of(
        new DuplicateType(),
        new UnknownType(),
        new ExtendsCycle(),
        new DuplicateComponent(),
        new UnknownClass(),
        new UnknownMember(),
        new NearMember(),
        new BadId(),
        new BadReference(),
        new ConstantInSave(assets),
        new ChildNotAllowed(),
        new BadWorld(),
        new BadDefinition(),
        new MissingScript(),
        new BadFormula(),
        new FailedFormula(),
        new ProjectRule(),
        new BadParent(),
        new BadPartName(),
        new BadProperty(),
        new BadGroup(),
        new StrayInGroup(),
        new BadAction(),
        new ClassMismatch(),
        new TransientInHierarchy(),
        new BadValue(),
        new MisreadValue(),
        new MissingMember(),
        new BadAsset(assets),
        new BadSequence(assets));
  }

  /** Does work in advance that the first edit of a game's definitions would wait for. */
  public void prepareForEdits() {
    prefabs.prepareForEdits();
  }
}
