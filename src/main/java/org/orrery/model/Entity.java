package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.prefab.Prefab;
import org.orrery.schema.ClassDef;
import org.orrery.schema.RuleDef;
import org.orrery.variant.Variant;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;

/**
 * The typed view of one element: a descriptor, an instance, a world, a part, a schema's definition,
 * a node, a plain element or a file's root. It keeps its identity while the element is moved,
 * deleted and brought back.
 */
public final class Entity {
  /** Orders entities by file, then by where they start. */
  public static final Comparator<Entity> DOCUMENT_ORDER =
      (first, second) ->
          first.file == second.file
              ? XmlNode.compareInDocument(first.element, second.element)
              : first.document().path().compareTo(second.document().path());

  private static final AtomicInteger CREATED = new AtomicInteger();

  private final int number = CREATED.incrementAndGet();
  private final EntityFile file;
  private final Element element;
  private final Role role;
  @Nullable Entity parent;
  boolean live;
  String name = "";
  @Nullable TypeId type;
  @Nullable TypeId baseType;
  @Nullable EntityId id;
  @Nullable Blueprint blueprint;
  @Nullable Prefab prefab;
  List<IndexEntry> indexEntries = List.of();

  Entity(EntityFile file, Element element, Role role) {
    this.file = file;
    this.element = element;
    this.role = role;
  }

  /** The live entity that is bound to a node, or null. */
  public static @Nullable Entity of(@Nullable XmlNode node) {
    return node instanceof Element element
            && element.binding() instanceof Entity entity
            && entity.live
        ? entity
        : null;
  }

  /** The nearest entity at or above a node. */
  public static @Nullable Entity enclosing(XmlNode node) {
    for (XmlNode at = node; at != null; at = at.parent()) {
      Entity entity = of(at);
      if (entity != null) {
        return entity;
      }
    }
    return null;
  }

  public EntityFile file() {
    return file;
  }

  public Document document() {
    return file.document();
  }

  public Element element() {
    return element;
  }

  public Role role() {
    return role;
  }

  public boolean isDescriptor() {
    return role == Role.DESCRIPTOR;
  }

  public boolean isInstance() {
    return role == Role.INSTANCE;
  }

  public boolean isPart() {
    return role == Role.PART;
  }

  public boolean isPrefab() {
    return role == Role.PREFAB;
  }

  /** The game's definition that this entity stands for. */
  public Prefab prefab() {
    return requireNonNull(prefab);
  }

  /** Whether the entity is an instance, a part or a node. These have a place in a scene. */
  public boolean isPlaced() {
    return isInstance() || isPart() || role == Role.NODE;
  }

  /** Whether the entity is a plain element that only holds one value of its parent. */
  public boolean isValue() {
    Dialect dialect = file.format().dialect();
    return dialect != null && dialect.asValue(this) != null;
  }

  /** Whether it is a definition of a schema, or a declaration in one. */
  public boolean isInSchema() {
    return role == Role.DEFINITION || role == Role.DECLARATION;
  }

  /** Whether it is a class, a component or a record. */
  public boolean takesDeclarations() {
    return role == Role.DEFINITION && !element.is("action") && !element.is(RuleDef.TAG);
  }

  /** Whether the entity can be moved, copied and deleted. Only a root cannot. */
  public boolean isMovable() {
    return role != Role.ROOT;
  }

  /** Whether the entity is currently in its document. */
  public boolean isLive() {
    return live;
  }

  /** The enclosing entity or, for a part, the part that its {@code parent} attribute names. */
  public @Nullable Entity parent() {
    return parent;
  }

  /** A snapshot of the children, in document order. */
  public List<Entity> children() {
    if (file.has(Format.Trait.INDEX)) {
      return PrefabIndex.of(this).active();
    }
    if (file.has(Format.Trait.PARTS)) {
      return file.tree().children(this);
    }
    List<Entity> children = new ArrayList<>();
    visitChildren(contents(), children::add);
    return children;
  }

  public boolean hasChildren() {
    if (file.has(Format.Trait.PARTS) || file.has(Format.Trait.INDEX)) {
      return !children().isEmpty();
    }
    return !visitChildren(contents(), child -> false);
  }

  /**
   * The element that holds the descendants. For a root that is the document's top, because its
   * children may be siblings of its element.
   */
  private Element contents() {
    return role == Role.ROOT ? document().top() : element;
  }

  private boolean visitChildren(Element holder, Predicate<Entity> visitor) {
    for (Element each = holder.firstElement(); each != null; each = each.nextElement()) {
      Entity child = of(each);
      boolean isChild = child != null && child != this;
      if (!(isChild
          ? visitor.test(child)
          : (each.first() == null || visitChildren(each, visitor)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Visits this entity, then each child with its descendants. It does not recurse, because parts
   * may nest to any depth.
   */
  public void walk(Consumer<Entity> visitor) {
    Deque<Entity> todo = new ArrayDeque<>(List.of(this));
    while (!todo.isEmpty()) {
      Entity next = todo.pop();
      visitor.accept(next);
      List<Entity> children = next.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        todo.push(children.get(i));
      }
    }
  }

  /** This entity and its descendants, in the order of {@link #walk}. */
  public List<Entity> subtree() {
    List<Entity> all = role == Role.ROOT ? new ArrayList<>(file.size + 1) : new ArrayList<>();
    if (file.has(Format.Trait.PARTS) || file.has(Format.Trait.INDEX)) {
      walk(all::add);
    } else {
      all.add(this);
      collectDescendants(contents(), all);
    }
    return all;
  }

  /**
   * Collects descendants in one pass over the elements, which is far faster than {@link #walk}. It
   * needs the entities to nest as their elements do.
   */
  private void collectDescendants(Element holder, List<Entity> all) {
    for (Element each = holder.firstElement(); each != null; each = each.nextElement()) {
      Entity below = of(each);
      if (below != null && below != this) {
        all.add(below);
      }
      collectDescendants(each, all);
    }
  }

  /** Whether this is the given entity or one of its descendants. */
  public boolean isWithin(Entity ancestor) {
    for (Entity at = this; at != null; at = at.parent) {
      if (at == ancestor) {
        return true;
      }
    }
    return false;
  }

  /** Whether any of these entities is an ancestor of this one. */
  public boolean hasAncestorIn(Set<Entity> others) {
    for (Entity at = parent; at != null; at = at.parent) {
      if (others.contains(at)) {
        return true;
      }
    }
    return false;
  }

  /** The world whose pool holds this entity, or null for the global pool. */
  public @Nullable Entity world() {
    Entity at = this;
    while (at != null && at.role != Role.WORLD) {
      at = at.parent;
    }
    return at;
  }

  /** The name that is written on the entity itself; a descriptor's is its label. */
  public String name() {
    // A plain element's name is computed on demand, because no index needs it and few are ever
    // read.
    return role == Role.ELEMENT ? nodeName() : prefab != null ? prefab.title() : name;
  }

  private String nodeName() {
    Field named = Fields.dialect(this).name(element);
    return named == null ? "" : named.value();
  }

  public @Nullable TypeId type() {
    return type;
  }

  /**
   * The type that this entity inherits values from: an instance's own type, or the type that a
   * descriptor extends.
   */
  public @Nullable TypeId baseType() {
    return baseType;
  }

  public @Nullable EntityId id() {
    return id;
  }

  /** The descriptor of {@link #baseType}, if a library defines it. */
  public @Nullable Entity base() {
    Prefab main = prefab == null ? null : prefab.mainParent();
    if (main != null) {
      return of(main.source());
    }
    return baseType == null ? null : file.model().catalog().descriptor(baseType);
  }

  /** The class and the values that the entity has before its own members are read. */
  public Blueprint blueprint() {
    if (blueprint == null) {
      blueprint = file.model().blueprints().of(this);
    }
    return blueprint;
  }

  public ClassDef classDef() {
    return blueprint().classDef();
  }

  /**
   * An attribute of the entity's element with surrounding white space stripped, or an empty string.
   */
  public String attribute(MemberPath path) {
    return element.strippedAttribute(path.xmlName());
  }

  /** The member or attribute that holds the name. */
  public MemberPath namePath() {
    if (prefab != null && !prefab.rule().name().isEmpty()) {
      return PrefabMembers.pathOf(prefab.rule().name().get(0).steps());
    }
    Dialect dialect = file.format().dialect();
    if (dialect != null) {
      Field named = dialect.name(element);
      return named == null ? MemberPath.NAME : named.path();
    }
    if (isInstance() || isDescriptor()) {
      return isInstance() ? MemberPath.NAME : MemberPath.LABEL;
    }
    if (element.is(RuleDef.TAG) && isInSchema()) {
      return MemberPath.attribute(element.attribute("message") == null ? "check" : "message");
    }
    return MemberPath.attribute(element.is("hears") || element.is("sends") ? "action" : "name");
  }

  /**
   * The text to show for the entity: its name or, if it has none, its descriptor, mesh or class.
   */
  public String title() {
    if (role == Role.ROOT) {
      return document().fileName();
    }
    String own = name();
    if (!own.isEmpty()) {
      return own;
    }
    Entity base = isInstance() ? base() : null;
    if (base != null) {
      return base.title();
    }
    String mesh =
        role == Role.NODE
            ? Members.value(this, MemberPath.of("mesh")).replaceFirst("(?s).*[/\\\\]", "")
            : "";
    if (!mesh.isEmpty()) {
      return mesh;
    }
    if (role == Role.DECLARATION && element.attribute("member") != null) {
      return "as in " + element.attribute("member");
    }
    if (isInSchema() || isPart()) {
      return "Unnamed " + (isPart() ? "part" : element.name());
    }
    String className = role == Role.WORLD ? "World" : classDef().name();
    return className.isEmpty() ? "Entity" : className;
  }

  /** The title in quotes and on one line, for a message. */
  public String quoted() {
    return "'" + title().replace('\n', ' ').replace('\r', ' ') + "'";
  }

  /** The titles from the top of the file down to this entity. */
  public String titlePath() {
    Deque<String> titles = new ArrayDeque<>(List.of(title()));
    for (Entity above = parent; above != null && above.role != Role.ROOT; above = above.parent) {
      titles.push(above.title());
    }
    return String.join("/", titles);
  }

  /**
   * Reads the name, type and id, which are the keys of the indexes. Remove the entity from the
   * indexes first.
   */
  void read() {
    blueprint = null;

    if (isPrefab()) {
      prefab = Objects.requireNonNullElse(PrefabIndex.of(this).prefabs().at(element), prefab);
    } else if (file.has(Format.Trait.ELEMENT_TREE)) {
      name = role == Role.NODE ? nodeName() : "";
    } else if (role == Role.WORLD || isInSchema()) {
      name = attribute(namePath());
    } else if (isPart()) {
      name = attribute(namePath());
      type = TypeId.parse(element.attribute("type"));
      baseType = type;
    } else if (role != Role.ROOT) {
      type = TypeId.parse(element.attribute("type"));
      baseType = isInstance() ? type : TypeId.parse(element.attribute("extends"));
      id = isInstance() ? EntityId.parse(element.attribute("id")) : null;
      Element written = element.child("name");
      String label = isDescriptor() ? attribute(MemberPath.LABEL) : "";
      name = !label.isEmpty() || written == null ? label : Escapes.strip(written.text());
    }
  }

  /**
   * An entity equals only itself. Sequential hash codes keep neighbouring entities close in memory
   * in a large set.
   */
  @Override
  public int hashCode() {
    return number;
  }

  @Override
  public String toString() {
    return title();
  }

  /** The base's entity that a variant's entity comes from, or null. */
  public @Nullable Entity inBase() {
    Variant variant = file().variant();
    return variant == null ? null : of(variant.result().originOf(element()));
  }
}
