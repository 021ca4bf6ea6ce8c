package org.orrery.variant;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * The operations in a variant's own tree, each bound to the entities of the base that it names. A
 * binding stays until the operation or the base's names change.
 */
public final class Differences {
  private final Element root;
  private final Element baseRoot;
  private final boolean group;
  private final Map<Reference, Binding> bindings = new HashMap<>();
  private final Map<Element, Element> changeTargets = new HashMap<>();
  private final Map<Element, List<Element>> changesByTarget = new HashMap<>();
  private final Set<Element> editedChanges = new HashSet<>();
  private EntityPaths paths;
  private Placements placements = new Placements();
  private boolean namesChanged = true;
  private boolean placementsStale = true;

  /** An attribute of an operation that holds a path. */
  public record Reference(Element operation, String attribute) {
    public String path() {
      return operation.strippedAttribute(attribute);
    }

    /**
     * Whether the attribute says where the operation applies, so that the operation is lost without
     * it.
     */
    public boolean isNeeded() {
      return !attribute.equals(Structure.BEFORE);
    }
  }

  /** The entities that a path led to when it was read, and whether it was then marked as gone. */
  private record Binding(String path, boolean gone, List<Element> entities) {}

  Differences(Element root, Element baseRoot, boolean group) {
    this.root = root;
    this.baseRoot = baseRoot;
    this.group = group;
    paths = new EntityPaths(baseRoot, group);
    changesByTarget.put(baseRoot, List.of(root));
  }

  /** The root of the variant's own tree, which is also the {@code change} of the base's root. */
  public Element root() {
    return root;
  }

  public Element baseRoot() {
    return baseRoot;
  }

  public boolean isGroup() {
    return group;
  }

  public EntityPaths paths() {
    return paths;
  }

  /** The removals, additions and moves, as of the last refresh. */
  public Placements placements() {
    return placements;
  }

  /** Whether the base's names or structure have changed since the last refresh. */
  public boolean namesChanged() {
    return namesChanged;
  }

  /** The operations directly in the root, in order. */
  public List<Element> operations() {
    return root.children().stream().filter(Structure::isOperation).toList();
  }

  /** The {@code change} elements for one of the base's entities, in order. A later one wins. */
  public List<Element> changesOf(Element base) {
    return changesByTarget.getOrDefault(base, List.of());
  }

  /** The base's entities that have a {@code change}, and its root. */
  public Set<Element> changed() {
    return Collections.unmodifiableSet(changesByTarget.keySet());
  }

  /** The entities that a path leads to. A missing {@code under} means the top. */
  public List<Element> candidates(Reference reference) {
    Binding known = bindings.get(reference);
    if (known == null || !isCurrent(reference, known)) {
      boolean gone = isGone(reference);
      boolean none =
          gone || (reference.path().isEmpty() && !reference.attribute().equals(Structure.UNDER));
      known =
          new Binding(reference.path(), gone, none ? List.of() : paths.resolve(reference.path()));
      bindings.put(reference, known);
    }
    return known.entities();
  }

  private static boolean isCurrent(Reference reference, Binding binding) {
    return binding.path().equals(reference.path()) && binding.gone() == isGone(reference);
  }

  private static boolean isGone(Reference reference) {
    String gone = reference.operation().attribute(Structure.GONE);
    return gone != null && List.of(gone.split(" ", -1)).contains(reference.attribute());
  }

  /** The one entity that an operation's attribute names, or null. */
  public @Nullable Element target(Element operation, String attribute) {
    List<Element> found = candidates(new Reference(operation, attribute));
    return found.size() == 1 ? found.get(0) : null;
  }

  /** What each path led to before the base changed. */
  public Map<Reference, List<Element>> bindings() {
    Map<Reference, List<Element>> current = new HashMap<>();
    bindings.forEach(
        (reference, binding) -> {
          if (isCurrent(reference, binding)) {
            current.put(reference, binding.entities());
          }
        });
    return current;
  }

  void baseNamesChanged() {
    paths = new EntityPaths(baseRoot, group);
    namesChanged = true;
  }

  /**
   * Notes an edit at or inside a node of the variant's own tree, or the insertion or removal of
   * that node.
   */
  void edited(XmlNode node, boolean whole) {

    XmlNode top = node;
    while (top.parent() != null && top.parent() != root) {
      top = Objects.requireNonNull(top.parent());
    }
    if (top instanceof Element element
        && (element.is(Structure.CHANGE) || changeTargets.containsKey(element))) {
      editedChanges.add(element);
      // A part's parent is one of its values, and decides whether it goes with a removed part.
      placementsStale |= group || !element.is(Structure.CHANGE);
    } else {
      placementsStale |= whole;
    }
  }

  /**
   * Reads what has changed, and returns the entities of the base or of an {@code add} whose values
   * or children may differ.
   */
  Set<Element> update() {
    Set<Element> stale = new HashSet<>();
    if (namesChanged) {
      bindings.clear();
      root.children(Structure.CHANGE).stream()
          .filter(change -> target(change, Structure.ENTITY) != changeTargets.get(change))
          .forEach(editedChanges::add);
    }
    for (Element change : editedChanges) {
      Element old = changeTargets.remove(change);
      Element now =
          change.parent() == root && change.is(Structure.CHANGE)
              ? target(change, Structure.ENTITY)
              : null;
      if (old != null) {
        changesByTarget.computeIfPresent(
            old,
            (same, all) ->
                all.size() == 1 ? null : all.stream().filter(each -> each != change).toList());
        stale.add(old);
      }
      if (now != null) {
        changeTargets.put(change, now);
        changesByTarget.put(
            now, Stream.concat(changesOf(now).stream(), Stream.of(change)).toList());
        stale.add(now);
      }
    }
    stale.forEach(
        target ->
            changesByTarget.computeIfPresent(
                target, (same, all) -> all.stream().sorted(XmlNode::compareInDocument).toList()));
    if (namesChanged || placementsStale) {
      Placements old = placements;
      placements = new Placements(this);
      stale.addAll(placements.parentsThatDifferFrom(old));
    }
    editedChanges.clear();
    namesChanged = false;
    placementsStale = false;
    return stale;
  }
}
