package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.prefab.NameUses;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.GameData;
import org.orrery.profile.Grammar;
import org.orrery.profile.LayerStack;
import org.orrery.profile.Profile;
import org.orrery.profile.ReferenceRule;
import org.orrery.profile.SourceFile;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * The part of the model that holds a game's definitions. It keeps {@link Prefabs} in step with the
 * project's documents, and has a read-only file for each document of the lower layers. Its own
 * {@link #file} lists the definitions that the game uses, whichever file they are in.
 */
public final class PrefabIndex {
  private final Documents documents;
  private final Prefabs prefabs;
  private final NameUses nameUses;
  private final Format format;
  private final EntityFile file;
  private final Map<Path, EntityFile> readOnlyFiles = new LinkedHashMap<>();
  private final Map<List<Object>, List<String>> choices = new HashMap<>();
  private @Nullable Grammar grammar;
  private boolean grammarRead;

  /** The names and parents of the active definitions, as of the last reload. */
  private List<Object> links;

  PrefabIndex(
      ProjectModel model, Documents documents, GameData game, Function<Document, Format> formats) {
    this.documents = documents;
    prefabs = new Prefabs(new LayerStack(game, documents.all()));
    nameUses = new NameUses(prefabs);
    links = currentLinks();
    Format plain =
        formats.apply(
            Document.readOnly(
                model.folder().resolve("plain.xml"), "<plain/>".getBytes(StandardCharsets.UTF_8)));
    format = new PrefabFormat(prefabs, plain, Format.Trait.PREFABS, Format.Trait.SCHEMALESS);
    file =
        new EntityFile(
            model,
            Document.readOnly(
                model.folder().resolve("All " + game.profile().noun() + "s"),
                "<index/>".getBytes(StandardCharsets.UTF_8)),
            new PrefabFormat(
                prefabs, plain, Format.Trait.PREFABS, Format.Trait.SCHEMALESS, Format.Trait.INDEX));
    readOnlyFiles.put(file.document().path(), file);
    game.lowerFiles()
        .forEach(
            lower ->
                readOnlyFiles.put(
                    lower.document().path(), new EntityFile(model, lower.document(), format)));
  }

  /** The index of a file that holds definitions. */
  public static PrefabIndex of(Entity entity) {
    return requireNonNull(entity.file().model().prefabIndex());
  }

  public Prefabs prefabs() {
    return prefabs;
  }

  public NameUses nameUses() {
    return nameUses;
  }

  /** The list of all definitions. It is opened like a file, but is on no disk. */
  public EntityFile file() {
    return file;
  }

  /** That list, and the files of the lower layers. */
  public Collection<EntityFile> readOnlyFiles() {
    return Collections.unmodifiableCollection(readOnlyFiles.values());
  }

  @Nullable EntityFile readOnlyFile(Path path) {
    return readOnlyFiles.get(path);
  }

  /** The entities of the definitions that the game uses, in load order. */
  public List<Entity> active() {
    return entitiesOf(prefabs.active());
  }

  public static List<Entity> entitiesOf(Collection<Prefab> prefabs) {
    return prefabs.stream().flatMap(each -> Stream.ofNullable(Entity.of(each.source()))).toList();
  }

  /**
   * The entity that now stands for one. A preview that deletes a file and brings it back leaves the
   * same elements with new entities.
   */
  public static Entity current(Entity entity) {
    return Objects.requireNonNullElse(Entity.of(entity.element()), entity);
  }

  /**
   * The entity that the game uses in place of one that was replaced or removed, or else that one
   * itself.
   */
  public Entity winner(Entity entity) {
    Prefab winner = prefabs.winner(entity.prefab());
    return winner == null ? entity : requireNonNull(Entity.of(winner.source()));
  }

  /**
   * The entities that a typed name may mean. It is a title or a parent key. A kind and a colon may
   * come first, or folders of the scope and a slash.
   */
  public List<Entity> named(String typed) {
    List<Prefab> found =
        prefabs.titled(typed).isEmpty()
            ? prefabs.profile().parent().search().stream()
                .flatMap(prefix -> prefabs.withParentKey(prefix + typed).stream())
                .filter(Prefab::isActive)
                .toList()
            : prefabs.titled(typed);
    int colon = typed.indexOf(':');
    if (found.isEmpty() && colon > 0) {
      return named(typed.substring(colon + 1)).stream()
          .filter(each -> each.prefab().kind().equals(typed.substring(0, colon)))
          .toList();
    }
    int slash = typed.lastIndexOf('/') + 1;
    return entitiesOf(
        found.isEmpty() && slash > 0
            ? prefabs.titled(typed.substring(slash)).stream()
                .filter(each -> ("/" + each.scope()).endsWith("/" + typed.substring(0, slash)))
                .toList()
            : found);
  }

  /**
   * Whether an entity is a definition that inherits, however indirectly, from one of some name.
   * Letter case is ignored.
   */
  public static boolean inherits(Entity entity, String name) {
    return entity.isPrefab()
        && Prefabs.lineage(entity.prefab()).stream()
            .anyMatch(
                each ->
                    each != entity.prefab()
                        && (each.title().equalsIgnoreCase(name)
                            || each.parentKey().equalsIgnoreCase(name)));
  }

  /** Whether an entity is a definition that the project writes or patches. */
  public static boolean isChangedByProject(Entity entity) {
    return entity.isPrefab() && of(entity).prefabs.isChangedByProject(entity.prefab());
  }

  /** The name of the layer that a definition is in. */
  public static String layerOf(Entity entity) {
    return of(entity).prefabs.game().layers().get(entity.prefab().file().layer()).name();
  }

  /** The definitions that the game uses and that have a key. */
  public List<Entity> withKey(List<String> key) {
    return entitiesOf(
        prefabs.titled(key.get(0)).stream().filter(each -> each.key().equals(key)).toList());
  }

  /** The schema of the highest layer that has one, or null. */
  public @Nullable Grammar grammar() {
    if (!grammarRead) {
      Document schema = prefabs.stack().document(Profile.SCHEMA_FILE);
      if (schema == null
          || grammar == null
          || !Arrays.equals(schema.bytes(), grammar.document().bytes())) {
        grammar = schema == null ? null : new Grammar(schema);
      }
      grammarRead = true;
    }
    return grammar;
  }

  /** Lists the project's other files again and forgets the schema, after a change on disk. */
  public void rescan() {
    try {
      prefabs.game().rescanProject();
    } catch (IOException folderGone) {
      // The last listing stays, and the watcher of the documents reports the loss.
      return;
    }
    prefabs.rescan(new LayerStack(prefabs.game(), documents.all()));
    grammarRead = false;
  }

  /**
   * The names that the value at a path may hold, or none if it is not a reference to one kind of
   * thing.
   */
  List<String> choicesAt(Prefab holder, List<String> steps) {
    ReferenceRule rule = nameUses.ruleAt(steps, false);
    if (prefabs.profile().parent().at().stream().anyMatch(path -> path.steps().equals(steps))) {
      return choices.computeIfAbsent(
          List.of(),
          absent ->
              prefabs.active().stream()
                  .map(Prefab::parentKey)
                  .filter(key -> !key.isEmpty())
                  .distinct()
                  .sorted()
                  .toList());
    }
    if (rule == null
        || rule.in() != ReferenceRule.Place.VALUE
        || !rule.files().isEmpty()
        || rule.kinds().contains("*")) {
      return List.of();
    }
    if (!rule.among().isEmpty()) {
      return Objects.requireNonNullElse(nameUses.choices(holder, rule), List.of());
    }
    return choices.computeIfAbsent(
        List.of(rule, holder.scope()),
        absent ->
            prefabs.active().stream()
                .filter(
                    each ->
                        !each.isAbstract()
                            && !each.name().isEmpty()
                            && NameUses.isKnownTo(holder, each, rule))
                .map(Prefab::name)
                .sorted()
                .toList());
  }

  /**
   * The format of one of the project's documents, or null if it holds no definitions or patches.
   */
  @Nullable Format formatOf(Document document) {
    SourceFile source = prefabs.game().sourceOf(document);
    return source != null
            && (!document.hasTree()
                || prefabs.profile().layers().patches().matches(source.path())
                || !elementsIn(document).isEmpty())
        ? format
        : null;
  }

  private List<Element> elementsIn(Document document) {
    List<Element> found = new ArrayList<>();
    document
        .top()
        .walk(
            node -> {
              if (node instanceof Element element && prefabs.at(element) != null) {
                found.add(element);
              }
            });
    return found;
  }

  /**
   * Whether a file's entities are still exactly its definitions. An edit around an element can
   * change what the element is.
   */
  boolean isInStep(EntityFile read) {
    return (formatOf(read.document()) == null) != read.has(Format.Trait.PREFABS)
        && (!read.has(Format.Trait.PREFABS)
            || (read.root().children().stream()
                    .map(Entity::element)
                    .toList()
                    .equals(elementsIn(read.document()))
                && read.root().children().stream()
                    .allMatch(each -> each.prefab() == prefabs.at(each.element()))));
  }

  /**
   * Brings the definitions up to date with some changes, before the model binds their entities.
   *
   * @return the definitions whose values may differ
   */
  Set<Prefab> follow(List<Change> batch, ModelChange change) {
    Set<Prefab> edited = new HashSet<>();
    boolean outside = false;
    for (Change each : batch) {
      if (prefabs.game().sourceOf(each.document()) != null || each instanceof Change.Replaced) {
        Prefab around =
            Stream.iterate(each.place(), Objects::nonNull, XmlNode::parent)
                .map(node -> node instanceof Element element ? prefabs.at(element) : null)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Optional.ofNullable(around).ifPresent(edited::add);
        outside |= around == null && !(each instanceof Change.Reparsed);
      }
    }
    Set<Prefab> stale = outside ? null : edited.isEmpty() ? Set.of() : prefabs.refresh(edited);
    if (stale == null) {
      stale = prefabs.reload(new LayerStack(prefabs.game(), documents.all()), edited);
      List<Object> now = currentLinks();
      change.prefabsReloaded = true;
      change.prefabsRelinked |= !now.equals(links);
      links = now;
      choices.clear();
    }
    return stale;
  }

  private List<Object> currentLinks() {
    return prefabs.active().stream()
        .<Object>map(each -> List.of(each, each.key(), each.parentKey(), each.parents()))
        .toList();
  }
}
