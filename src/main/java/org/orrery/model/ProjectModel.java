package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.prefab.Prefab;
import org.orrery.profile.GameData;
import org.orrery.profile.GameLoader;
import org.orrery.schema.Fault;
import org.orrery.schema.Schema;
import org.orrery.schema.Settings;
import org.orrery.variant.Variants;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/** The typed view of all of a project's documents, which follows their changes. */
public final class ProjectModel {
  /** The entities that name each action in a member's value. */
  final Index<String> actionUsers = new Index<>();

  /** Whether the index of action users has changed, so that the actions must be checked again. */
  boolean actionUsersChanged;

  private final Path folder;
  private final Documents documents;
  private final Function<Document, Format> formats;
  private final Map<Path, EntityFile> files = new TreeMap<>();
  private final Variants variants;
  private final Catalog catalog = new Catalog();
  private final TypeInference typeInference = new TypeInference();
  private final PlainTypeInference plainTypeInference = new PlainTypeInference(this);
  private final Groups groups = new Groups(this);
  private final Listeners<Consumer<ModelChange>> listeners = new Listeners<>();
  private final Set<Document> formatMayHaveChanged = new LinkedHashSet<>();
  private final @Nullable GameLoader games;
  private @Nullable PrefabIndex prefabIndex;
  private Schema schema;
  private final TableView.OfTabs tabViews = new TableView.OfTabs();
  private Settings settings;
  private Blueprints blueprints;
  private Formulas formulas;
  private ModelChange pending = new ModelChange();

  /** Reads the documents, each through the format that the function gives it. */
  public ProjectModel(Path folder, Documents documents, Function<Document, Format> formats) {
    this(folder, documents, formats, null);
  }

  /**
   * As above, but the files of a game that the loader finds are read through the game's profile.
   */
  public ProjectModel(
      Path folder,
      Documents documents,
      Function<Document, Format> formats,
      @Nullable GameLoader games) {
    this.games = games;
    this.folder = folder;
    this.documents = documents;
    this.formats = formats;
    variants = new Variants(documents, document -> formats.apply(document).variantKind());
    documents.setResolver(variants);
    for (Document document : documents.all()) {
      files.put(document.path(), new EntityFile(this, document, formats.apply(document)));
    }
    readDefinitions();
    Indexer indexer = new Indexer(catalog);
    if (loadGame(indexer)) {
      documents
          .all()
          .forEach(each -> files.put(each.path(), new EntityFile(this, each, formatOf(each))));
    }
    files.values().forEach(indexer::add);
    indexer.finish();
    documents.addListener(
        new Documents.Listener() {
          @Override
          public void changed(List<Change> batch) {
            apply(batch);
          }

          @Override
          public void settled() {
            publish();
          }
        });
  }

  public Path folder() {
    return folder;
  }

  /** Formats a path for a message: relative to the project's folder, with forward slashes. */
  public String relative(Path path) {
    return Settings.relativize(folder, path);
  }

  /** Every file of the project itself, ordered by path. */
  public Collection<EntityFile> files() {
    return Collections.unmodifiableCollection(files.values());
  }

  public List<EntityFile> files(Format.Trait trait) {
    return files.values().stream().filter(file -> file.has(trait)).toList();
  }

  /** Every descriptor, then every instance, then every part. */
  public List<Entity> entities() {
    return Stream.of(Format.Trait.DESCRIPTORS, Format.Trait.INSTANCES, Format.Trait.PARTS)
        .flatMap(trait -> files(trait).stream())
        .flatMap(file -> file.entities().stream())
        .filter(entity -> entity.isDescriptor() || entity.isPlaced())
        .toList();
  }

  /** The classes, components and actions of the project's own schemas, in document order. */
  public List<Entity> definitions() {
    return files(Format.Trait.SCHEMA).stream()
        .flatMap(file -> file.root().children().stream())
        .toList();
  }

  /** The definitions with one tag and name. The last one takes effect. */
  public List<Entity> definitions(String tag, String name) {
    return definitions().stream()
        .filter(each -> each.element().is(tag) && each.name().equals(name))
        .toList();
  }

  /** The members of the definitions, and the actions that they hear and send. */
  public Stream<Entity> declarations() {
    return definitions().stream().flatMap(each -> each.children().stream());
  }

  /** The file at a path, which may be in a lower layer. */
  public @Nullable EntityFile file(Path path) {
    EntityFile own = files.get(path);
    return own == null && prefabIndex != null ? prefabIndex.readOnlyFile(path) : own;
  }

  /** The file of a document, or null once the document has left the project. */
  public @Nullable EntityFile file(Document document) {
    EntityFile file = file(document.path());
    return file != null && file.document() == document ? file : null;
  }

  /**
   * Returns an action that releases the ids allocated after this call. Run it after undoing a trial
   * edit.
   */
  public Runnable rememberIds() {
    Map<EntityFile, Long> highest = new HashMap<>();
    files.values().forEach(file -> highest.put(file, file.highestId));
    return () -> highest.forEach((file, id) -> file.highestId = id);
  }

  /** The game's definitions, or null if the project has no profile. */
  public @Nullable PrefabIndex prefabIndex() {
    return prefabIndex;
  }

  /** The faults in the settings, the layers and the project's own profile. */
  public List<Fault> settingsFaults() {
    return games == null
        ? settings.faults()
        : Stream.concat(settings.faults().stream(), games.faults().stream()).toList();
  }

  public Variants variants() {
    return variants;
  }

  public Catalog catalog() {
    return catalog;
  }

  public PlainTypeInference plainTypeInference() {
    return plainTypeInference;
  }

  public Groups groups() {
    return groups;
  }

  public Schema schema() {
    return schema;
  }

  public Formulas formulas() {
    return formulas;
  }

  public TableView.OfTabs tabViews() {
    return tabViews;
  }

  public Settings settings() {
    return settings;
  }

  /**
   * Listeners are called once for each transaction, undo and redo, in the order they were added.
   */
  public Subscription addListener(Consumer<ModelChange> listener) {
    return listeners.add(listener);
  }

  /** Adds a listener that is called before the others, to update state that they read. */
  public Subscription addEarlyListener(Consumer<ModelChange> listener) {
    return listeners.addFirst(listener);
  }

  /** Whether any instance writes a member that no schema declares. */
  public boolean savesUndeclared() {
    return typeInference.isAnySaved();
  }

  /** The entities that name an action in a member's value. */
  public Set<Entity> actionUsers(String action) {
    return Collections.unmodifiableSet(actionUsers.get(action));
  }

  TypeInference typeInference() {
    return typeInference;
  }

  Blueprints blueprints() {
    return blueprints;
  }

  private void readDefinitions() {
    schema =
        Schema.read(
            files(Format.Trait.SCHEMA).stream().map(each -> each.document().top()).toList());
    blueprints = new Blueprints(schema);
    formulas = new Formulas(this);
    settings = settingsTop().map(Settings::read).orElse(Settings.DEFAULT);
  }

  Optional<Element> settingsTop() {
    return files(Format.Trait.SETTINGS).stream()
        .filter(file -> file.document().folder().equals(folder))
        .findFirst()
        .map(file -> file.document().top());
  }

  /** Loads the game if the settings or the profile have changed, and returns whether they have. */
  private boolean loadGame(Indexer indexer) {
    Element settingsRoot = settingsTop().map(Element::firstElement).orElse(null);
    GameData game = games == null ? null : games.load(settings, settingsRoot, documents.all());
    PrefabIndex old = prefabIndex;
    if (game == (old == null ? null : old.prefabs().game())) {
      return false;
    }
    for (EntityFile file : old == null ? List.<EntityFile>of() : old.readOnlyFiles()) {
      pending.reread.add(file.document());
      indexer.remove(file.top);
    }
    PrefabIndex index = game == null ? null : new PrefabIndex(this, documents, game, formats);
    prefabIndex = index;
    if (index != null) {
      index.readOnlyFiles().forEach(indexer::add);
    }
    return true;
  }

  private Format formatOf(Document document) {
    Format ofGame = prefabIndex == null ? null : prefabIndex.formatOf(document);
    return ofGame != null ? ofGame : formats.apply(document);
  }

  private void apply(List<Change> batch) {
    pending.edits.addAll(batch);
    Set<Prefab> stalePrefabs = prefabIndex == null ? Set.of() : prefabIndex.follow(batch, pending);
    Indexer indexer = new Indexer(catalog, pending);
    Set<Document> reread = new LinkedHashSet<>();
    Set<Document> changedAtTop = new LinkedHashSet<>();
    boolean definitions = false;
    for (Change change : batch) {
      if (!formatMayHaveChanged.contains(change.document()) && FormatChanges.isPossible(change)) {
        formatMayHaveChanged.add(change.document());
      }
      if (change instanceof Change.Removed removed && removed.node() instanceof Element element) {
        indexer.remove(element);
      }
      if (change instanceof Change.Replaced
          || file(change.document()) == null
          || (change instanceof Change.Reparsed && hasAnotherFormat(change.document()))) {
        reread.add(change.document());
      } else if (change.place().depth() <= 1) {
        changedAtTop.add(change.document());
      }
      definitions |= EntityFile.holdsDefinitions(file(change.document()));
    }
    changedAtTop.stream().filter(this::hasAnotherRoot).forEach(reread::add);
    for (Document document : reread) {
      reread(document, indexer);
      definitions |= EntityFile.holdsDefinitions(file(document));
    }
    List<Change> local = batch.stream().filter(each -> !reread.contains(each.document())).toList();
    local.forEach(change -> bindInserted(change, indexer));
    local.forEach(change -> refreshOwner(change, indexer));
    followPrefabs(batch, stalePrefabs, indexer);
    Settings withViews = definitions ? ViewChanges.settingsAfter(batch, this) : null;
    if (withViews != null && reread.isEmpty()) {
      settings = withViews;
    } else if (definitions) {
      pending.definitions = true;
      readDefinitions();
      if (loadGame(indexer)) {
        pending.prefabsReloaded = true;
        pending.prefabsRelinked = true;
        documents.all().forEach(document -> reread(document, indexer));
      }
      files.values().forEach(file -> file.root().walk(indexer::invalidate));
    }
    indexer.finish();
    indexer.updateFormulas(formulas);
  }

  /**
   * Marks the entities whose effective values may differ, once the game's files have the right
   * entities.
   */
  private void followPrefabs(List<Change> batch, Set<Prefab> stale, Indexer indexer) {
    PrefabIndex index = prefabIndex;
    if (index != null && pending.prefabsReloaded) {
      batch.stream()
          .map(Change::document)
          .distinct()
          .filter(each -> file(each) != null && !index.isInStep(requireNonNull(file(each))))
          .forEach(each -> reread(each, indexer));
    }
    PrefabIndex.entitiesOf(stale).forEach(indexer::invalidate);
  }

  private boolean hasAnotherFormat(Document document) {
    return !formatOf(document).equals(requireNonNull(file(document)).format());
  }

  /**
   * Reads again each file whose detected format changed. This waits for the end of the transaction,
   * because reading a file again discards its entities.
   */
  private void rereadChangedFormats() {
    List<Document> others =
        formatMayHaveChanged.stream()
            .filter(each -> file(each) != null && hasAnotherFormat(each))
            .toList();
    formatMayHaveChanged.clear();
    if (!others.isEmpty()) {
      Indexer indexer = new Indexer(catalog, pending);
      others.forEach(document -> reread(document, indexer));
      indexer.finish();
      indexer.updateFormulas(formulas);
    }
  }

  private boolean hasAnotherRoot(Document document) {
    EntityFile file = requireNonNull(file(document));
    return file.format().root(document.top()) != file.root().element();
  }

  private void reread(Document document, Indexer indexer) {
    pending.reread.add(document);
    EntityFile old = file(document);
    if (old != null) {
      indexer.remove(old.top);
      files.remove(document.path());
    }
    if (documents.contains(document)) {
      EntityFile file = new EntityFile(this, document, formatOf(document));
      files.put(document.path(), file);
      indexer.add(file);
    }
  }

  private void bindInserted(Change change, Indexer indexer) {
    if (change instanceof Change.Inserted inserted
        && inserted.node() instanceof Element element
        && element.isWithin(change.document().top())) {
      EntityFile file = requireNonNull(file(change.document()));
      Entity parent = Entity.enclosing(requireNonNull(element.parent()));
      indexer.add(file, element, parent == null ? file.root() : parent);
    }
  }

  /**
   * Refreshes the entity whose own XML changed. Its own XML is everything inside its element but
   * outside its children's elements.
   */
  private static void refreshOwner(Change change, Indexer indexer) {
    XmlNode place = change.place();
    Entity owner = Entity.enclosing(place);
    Dialect dialect = owner == null ? null : owner.file().format().dialect();
    if (owner != null && dialect != null) {
      Stream.iterate(owner, Objects::nonNull, Entity::parent)
          .limit(dialect.showsDescendants() ? Long.MAX_VALUE : 1)
          .forEach(indexer::refresh);
      if (change instanceof Change.Touched && owner.role() == Role.ELEMENT) {
        // The type of a list's items is inferred under the list's tag, which may have changed.
        owner.children().stream().filter(child -> !child.hasChildren()).forEach(indexer::refresh);
      }
      return;
    }
    boolean amongChildren = place instanceof Element element && element.is(MemberElements.ENTITIES);
    if (owner != null && (!amongChildren || owner.element() == place)) {
      indexer.refresh(owner);
    }
  }

  private void publish() {
    rereadChangedFormats();
    ModelChange change = pending;
    pending = new ModelChange();
    change.related.addAll(formulas.schema().writersOfMistakes());
    if (formulas.forgetMistakes() || actionUsersChanged) {
      actionUsersChanged = false;
      change.related.addAll(definitions());
    }
    if (!change.edits.isEmpty()) {
      listeners.forEach(listener -> listener.accept(change));
    }
  }

  public long editCount() {
    return documents.editCount();
  }
}
