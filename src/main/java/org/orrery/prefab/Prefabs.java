package org.orrery.prefab;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.GameData;
import org.orrery.profile.GameSupport;
import org.orrery.profile.LayerStack;
import org.orrery.profile.Patcher;
import org.orrery.profile.Profile;
import org.orrery.profile.SourceFile;
import org.orrery.xml.Element;

/**
 * The definitions of every layer of a game, with their patches applied and their parents linked. It
 * reads only documents, so a second one can stand for other layers or an earlier state. Values are
 * resolved on demand, each from its main parent's result.
 */
public final class Prefabs {
  private final Profile profile;
  private final @Nullable Patcher patcher;
  private LayerStack stack;
  private Map<Element, Prefab> bySource = new LinkedHashMap<>();
  private Map<Element, SourceFile> filesByTop = Map.of();
  private Map<String, List<Prefab>> byTitle = Map.of();
  private List<Prefab> active = List.of();
  private List<Patcher.Failure> patchFailures = List.of();
  private ParentLinker linker;
  private @Nullable NavigableSet<String> names;

  public Prefabs(LayerStack stack) {
    this.stack = stack;
    profile = stack.game().profile();
    GameSupport support = stack.game().support();
    patcher = support == null ? null : support.patcher(stack.layers());
    linker = new ParentLinker(profile.parent(), List.of(), Set.of());
    reload(stack, Set.of());
  }

  public Profile profile() {
    return profile;
  }

  public GameData game() {
    return stack.game();
  }

  public LayerStack stack() {
    return stack;
  }

  /** Takes a stack that has the same documents, but other art or other files. */
  public void rescan(LayerStack now) {
    stack = now;
  }

  public @Nullable Patcher patcher() {
    return patcher;
  }

  public List<Patcher.Failure> patchFailures() {
    return patchFailures;
  }

  /** Every definition in load order, including those that the game does not use. */
  public Collection<Prefab> all() {
    return Collections.unmodifiableCollection(bySource.values());
  }

  /** The definitions that the game uses, in load order. */
  public List<Prefab> active() {
    return active;
  }

  /** The definition that an element of a document is, or null. */
  public @Nullable Prefab at(Element source) {
    return bySource.get(source);
  }

  /** The file that holds an element of a document. */
  public @Nullable SourceFile fileOf(Element source) {
    Element top = source;
    for (Element above = source; above != null; above = above.parent()) {
      top = above;
    }
    return filesByTop.get(top);
  }

  /** The active definitions with a title, of any kind and scope. */
  public List<Prefab> titled(String title) {
    return byTitle.getOrDefault(title, List.of());
  }

  /** The titles of the active definitions, sorted. */
  public NavigableSet<String> titles() {
    if (names == null) {
      names = new TreeSet<>(byTitle.keySet());
    }
    return Collections.unmodifiableNavigableSet(names);
  }

  /** The active version of a definition, which may be the same one; or null if there is none. */
  public @Nullable Prefab winner(Prefab prefab) {
    return prefab.isActive() && bySource.get(prefab.source()) == prefab
        ? prefab
        : titled(prefab.title()).stream()
            .filter(each -> each.key().equals(prefab.key()))
            .findFirst()
            .orElse(null);
  }

  /** Whether the project writes or patches a definition. */
  public boolean isChangedByProject(Prefab prefab) {
    return prefab.isInProject() || prefab.patchedBy().contains(game().top());
  }

  /** The definitions that can be inherited by a name. */
  public List<Prefab> withParentKey(String key) {
    return linker.withKey(key);
  }

  /**
   * The definition that the game finds by another's name. That is a different one if a folder that
   * is searched first has the same name.
   */
  public Prefab foundByNameOf(Prefab prefab) {
    Prefab found =
        profile.parent().search().size() > 1 && profile.parent().key().isEmpty()
            ? linker.find(prefab.name(), prefab)
            : null;
    return found == null ? prefab : found;
  }

  /** The parent that a name would mean to a definition, or null. */
  public @Nullable Prefab parentNamed(String name, Prefab child) {
    return linker.find(name, child);
  }

  /**
   * A definition's effective values. This does not recurse, as a line of parents may be of any
   * length.
   */
  public ValueNode values(Prefab prefab) {
    Deque<Prefab> unresolved = new ArrayDeque<>();
    for (Prefab at = prefab; at != null && at.values == null; at = at.mainParent()) {
      unresolved.push(at);
    }
    for (Prefab each : unresolved) {
      each.values = new Merger(profile.merge(), each).mergeRoot(inherited(each), each.element);
    }
    return requireNonNull(prefab.values);
  }

  /** The values that a definition's parents give it, or null if it has no parent. */
  public @Nullable ValueNode inherited(Prefab prefab) {
    Prefab main = prefab.mainParent();
    ValueNode values = main == null ? null : values(main);
    for (int i = 1; i < prefab.parents.size(); i++) {
      for (Prefab mixin : lineage(prefab.parents.get(i))) {
        values = new Merger(profile.merge(), mixin).mergeRoot(values, mixin.element);
      }
    }
    return values;
  }

  /** The definitions that are applied to make one, in order, ending with that one. */
  public static List<Prefab> lineage(Prefab prefab) {
    Deque<Prefab> order = new ArrayDeque<>();
    Deque<Prefab> todo = new ArrayDeque<>(List.of(prefab));
    while (!todo.isEmpty()) {
      Prefab next = todo.pop();
      order.push(next);
      next.parents.forEach(todo::push);
    }
    return List.copyOf(order);
  }

  /** Some definitions and all that inherit from them, however indirectly. */
  public static Set<Prefab> withDescendants(Collection<Prefab> prefabs) {
    Set<Prefab> found = new LinkedHashSet<>(prefabs);
    Deque<Prefab> todo = new ArrayDeque<>(found);
    while (!todo.isEmpty()) {
      todo.poll().children.stream().filter(found::add).forEach(todo::add);
    }
    return found;
  }

  /**
   * Follows edits inside some definitions, and returns the definitions whose values may differ.
   * Returns null, and needs a {@link #reload}, if a name or parent changed or patches may apply
   * differently.
   */
  public @Nullable Set<Prefab> refresh(Set<Prefab> edited) {
    return patcher != null || edited.stream().anyMatch(prefab -> prefab.readKeys(profile))
        ? null
        : invalidate(edited);
  }

  /**
   * Reads the files again, and returns the definitions that are new or whose values or state may
   * differ.
   *
   * @param edited the definitions whose XML has changed
   */
  public Set<Prefab> reload(LayerStack now, Set<Prefab> edited) {
    stack = now;
    Map<Prefab, List<Object>> before = new HashMap<>();
    bySource.values().forEach(prefab -> before.put(prefab, fingerprint(prefab)));
    Map<Element, Prefab> known = bySource;
    bySource = new LinkedHashMap<>();
    filesByTop = new HashMap<>();
    List<Element> loaded = new ArrayList<>();
    List<SourceFile> patchFiles = new ArrayList<>();
    Set<String> unparsed = new HashSet<>();
    for (SourceFile file : stack.sources()) {
      filesByTop.put(file.document().top(), file);
      boolean visible = stack.isVisible(file);
      boolean isPatch = profile.layers().patches().matches(file.path());
      if (visible && isPatch) {
        patchFiles.add(file);
      }
      if (visible && !file.document().hasTree()) {
        profile.entities().stream()
            .filter(rule -> rule.matchesFile(file.path(), file.document().path()))
            .forEach(rule -> unparsed.add(rule.nameOfFile(file.path(), file.document().path())));
      }
      EntityElements.forEach(
          profile,
          patcher,
          file,
          (element, rule) -> {
            Prefab old = known.get(element);
            Prefab prefab =
                old != null && old.rule().equals(rule)
                    ? old
                    : new Prefab(file, rule, element, patcher);
            prefab.file = file;
            prefab.element = element;
            prefab.state = Prefab.State.ABSENT;
            prefab.patchedBy = Set.of();
            bySource.put(element, prefab);
            if (visible && !isPatch) {
              loaded.add(element);
            }
          });
    }
    patchFiles.sort(stack.game().loadOrder());
    List<Prefab> read = patch(loaded, patchFiles);
    bySource.values().forEach(prefab -> prefab.readKeys(profile));
    chooseWinners(read);
    linker = new ParentLinker(profile.parent(), read, unparsed);
    linker.link(bySource.values());
    return invalidate(
        bySource.values().stream()
            .filter(
                prefab ->
                    edited.contains(prefab) || !fingerprint(prefab).equals(before.get(prefab)))
            .toList());
  }

  /** A patched definition is a new copy after each reload, so it always counts as changed. */
  private static List<Object> fingerprint(Prefab prefab) {
    return List.of(prefab.element, prefab.parents, prefab.state, prefab.ancestry);
  }

  private List<Prefab> patch(List<Element> loaded, List<SourceFile> patchFiles) {
    Patcher.Result result =
        patcher == null
            ? new Patcher.Result(loaded, Map.of(), List.of())
            : patcher.apply(loaded, patchFiles);
    patchFailures = result.failures();
    result
        .patchedBy()
        .forEach(
            (source, layers) ->
                Optional.ofNullable(bySource.get(source))
                    .ifPresent(prefab -> prefab.patchedBy = layers));
    List<Prefab> read = new ArrayList<>();
    for (Element element : result.entities()) {
      Prefab prefab = bySource.get(Patcher.sourceOf(element));
      if (prefab != null) {
        prefab.element = element;
        read.add(prefab);
      }
    }
    return read;
  }

  /** Within a layer the first definition of a name counts, and a higher layer's replaces it. */
  private void chooseWinners(List<Prefab> read) {
    Map<List<String>, Prefab> winners = new HashMap<>();
    for (Prefab prefab : read) {
      Prefab earlier = prefab.title().isEmpty() ? null : winners.get(prefab.key());
      if (earlier != null && !mayReplace(prefab, earlier)) {
        prefab.state = Prefab.State.DUPLICATE;
        continue;
      }
      if (earlier != null) {
        earlier.state = Prefab.State.REPLACED;
      }
      prefab.state = Prefab.State.ACTIVE;
      winners.put(prefab.key(), prefab);
    }
    active = read.stream().filter(Prefab::isActive).toList();
    byTitle =
        active.stream()
            .filter(prefab -> !prefab.title().isEmpty())
            .collect(Collectors.groupingBy(Prefab::title));
    names = null;
    if (profile.layers().replacesFiles()) {
      bySource.values().stream()
          .filter(
              prefab -> prefab.state == Prefab.State.ABSENT && winners.containsKey(prefab.key()))
          .forEach(prefab -> prefab.state = Prefab.State.REPLACED);
    }
  }

  private boolean mayReplace(Prefab prefab, Prefab earlier) {
    String wrapper = profile.layers().wrapper();
    return wrapper.isEmpty()
        ? prefab.file.layer() > earlier.file.layer()
        : Stream.iterate(prefab.source(), Objects::nonNull, Element::parent)
            .anyMatch(above -> profile.merge().sameName(above.name(), wrapper));
  }

  private static Set<Prefab> invalidate(Collection<Prefab> changed) {
    Set<Prefab> stale = withDescendants(changed);
    stale.forEach(prefab -> prefab.values = null);
    return stale;
  }
}
