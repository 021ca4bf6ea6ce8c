package org.orrery.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.profile.Profile;
import org.orrery.schema.value.Numbers;
import org.orrery.variant.Variant;
import org.orrery.xml.Element;
import org.orrery.xml.Position;
import org.orrery.xml.XmlNode;

/** A document seen through its format: its root, and its entities by name, id and reference. */
public final class EntityFile {

  private final ProjectModel model;
  private final Document document;
  private final Format format;
  private final Entity root;
  final Index<String> byName = new Index<>();
  final Index<EntityId> byId = new Index<>();
  final Index<String> byReferenceWord = new Index<>();
  final Set<Entity> worlds = new LinkedHashSet<>();
  final Index<String> worldsByName = new Index<>();

  /** For the names that many entities share. Rules fill it from several threads. */
  final Map<NamePath, NameScopes> nameScopes = new ConcurrentHashMap<>();

  final Map<Entity, Integer> worldSizes = new HashMap<>();
  GroupTree tree = GroupTree.EMPTY;

  /** The top of the tree that was read. The root's element may since have been removed from it. */
  final Element top;

  int size;
  long highestId;

  EntityFile(ProjectModel model, Document document, Format format) {
    this.model = model;
    this.document = document;
    this.format = format;
    top = document.top();
    root = new Entity(this, format.root(top), Role.ROOT);
  }

  /** The file that a document is read as, or null if no model has read it. */
  public static @Nullable EntityFile of(Document document) {
    Entity bound = Entity.of(document.top());
    Element next = document.top().firstElement();
    for (; bound == null && next != null; next = next.nextElement()) {
      bound = Entity.of(next);
    }
    return bound == null ? null : bound.file();
  }

  /** Whether the format was detected from the content, because the file's name matches none. */
  public boolean isKindGuessed() {
    return !format.matchesName(document.path());
  }

  public ProjectModel model() {
    return model;
  }

  public Document document() {
    return document;
  }

  /** The variant that this file is, or null. */
  public @Nullable Variant variant() {
    return document.isVariant() ? model.variants().of(document) : null;
  }

  public Format format() {
    return format;
  }

  public boolean has(Format.Trait trait) {
    return format.has(trait);
  }

  /** Whether the file has a tree whose members can be shown as a table. */
  public boolean holdsData() {
    return holdsEntities()
        || (document.hasTree() && (has(Format.Trait.ELEMENT_TREE) || has(Format.Trait.PREFABS)));
  }

  /** Whether the file has a tree of data or of definitions. */
  public boolean hasOutline() {
    return holdsData() || (document.hasTree() && has(Format.Trait.SCHEMA));
  }

  /** Whether the file has a tree, and is of a kind that holds descriptors, instances or parts. */
  public boolean holdsEntities() {
    return takesInstances() || (document.hasTree() && has(Format.Trait.DESCRIPTORS));
  }

  /** Whether the file has a tree of instances, parts or nodes. */
  public boolean holdsScene() {
    return takesInstances() || (document.hasTree() && has(Format.Trait.NODES));
  }

  /** Whether the file has a tree of instances or parts, which are made from descriptors. */
  public boolean takesInstances() {
    return document.hasTree() && (has(Format.Trait.INSTANCES) || has(Format.Trait.PARTS));
  }

  /**
   * Whether the file's coordinates are right-handed. A scene of nodes is always left-handed, as in
   * Irrlicht, whatever the project's setting.
   */
  public boolean isRightHanded() {
    return model.settings().rightHanded() && !has(Format.Trait.NODES);
  }

  /** The tree of a group's parts. It is empty for any other kind of file. */
  public GroupTree tree() {
    return tree;
  }

  /** The number of instances in a world's pool, or for null in the global one. */
  public int sizeOf(@Nullable Entity world) {
    return world != null
        ? worldSizes.getOrDefault(world, 0)
        : size - worldSizes.values().stream().mapToInt(Integer::intValue).sum();
  }

  public Entity root() {
    return root;
  }

  /** The root and every entity, each before its children. */
  public List<Entity> entities() {
    return root.subtree();
  }

  /** The number of descriptors, instances, parts, nodes or elements. */
  public int size() {
    return has(Format.Trait.INDEX) ? PrefabIndex.of(root).prefabs().active().size() : size;
  }

  /** Whether an entity is among {@link #entities}. An index lists entities of other files. */
  public boolean lists(Entity entity) {
    return entity.file() == this
        || (has(Format.Trait.INDEX) && entity.isPrefab() && entity.prefab().isActive());
  }

  /** The file's name without its kind's suffix. */
  public String shortName() {
    String name = document.fileName();
    int length = name.length() - format.suffix().length();
    return length > 0 && format.matchesName(document.path()) ? name.substring(0, length) : name;
  }

  public Set<Entity> named(String name) {
    return Collections.unmodifiableSet(byName.get(name));
  }

  public Set<Entity> withId(EntityId id) {
    return Collections.unmodifiableSet(byId.get(id));
  }

  /** The entity with an id. If several have it, returns the first in the file. */
  public @Nullable Entity firstWithId(EntityId id) {
    return byId.first(id);
  }

  /** The entities whose references contain this name or id, whatever they resolve to. */
  public Set<Entity> mentioning(String nameOrId) {
    return Collections.unmodifiableSet(byReferenceWord.get(nameOrId));
  }

  public boolean hasWorlds() {
    return !worlds.isEmpty();
  }

  /** The worlds, in document order. */
  public List<Entity> worlds() {
    return worlds.stream().sorted(Entity.DOCUMENT_ORDER).toList();
  }

  public @Nullable Entity world(String name) {
    return worldsByName.first(name);
  }

  void forgetNameScopes() {
    if (!nameScopes.isEmpty()) {
      nameScopes.clear();
    }
  }

  /** The world that the root names, or else the first. */
  public @Nullable Entity activeWorld() {
    Entity named = world(root.attribute(MemberPath.ACTIVE_WORLD));
    return named != null || worlds.isEmpty() ? named : worlds().get(0);
  }

  /** Allocates an id that no entity has or has had, and that no reference mentions. */
  public EntityId takeId() {
    EntityId id;
    do {
      highestId = highestId >= Numbers.MAX_UNSIGNED ? 1 : highestId + 1;
      id = new EntityId(highestId);
    } while (!byId.get(id).isEmpty() || !byReferenceWord.get(id.toString()).isEmpty());
    return id;
  }

  /**
   * The node of a document's text that stands for a node of its tree. They differ only in a
   * variant.
   */
  public static XmlNode storedNode(Document document, XmlNode node) {
    EntityFile file = document.isVariant() ? of(document) : null;
    Variant variant = file == null ? null : file.variant();
    return variant == null ? node : variant.storedNodeFor(node);
  }

  /** Where a node of a document's tree is in its text. */
  public static Position positionOf(Document document, XmlNode node) {
    XmlNode stored = storedNode(document, node);
    return Position.ofNodes(document.storedTop(), Set.of(stored))
        .getOrDefault(stored, Position.START);
  }

  /** The entities that have a reference. */
  public Stream<Entity> referrers() {
    return byReferenceWord.keys().stream().flatMap(word -> byReferenceWord.get(word).stream());
  }

  /**
   * Whether a file is a schema, the settings or a profile, which decide how the others are read.
   */
  static boolean holdsDefinitions(@Nullable EntityFile file) {
    return file != null
        && (file.has(Format.Trait.SCHEMA)
            || file.has(Format.Trait.SETTINGS)
            || file.document().fileName().endsWith(Profile.SUFFIX));
  }
}
