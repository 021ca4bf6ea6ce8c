package org.orrery.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.FileNames;
import org.orrery.schema.Settings;

/** Finds the group that a descriptor or part names, and the parts that the group adds. */
public final class Groups {
  public static final String SUFFIX = ".ent";

  /** The limit on one entity's parts, because nested groups multiply the count. */
  public static final int MOST_PARTS = 100_000;

  /** The descriptors and parts that name a group. */
  final Set<Entity> users = new LinkedHashSet<>();

  private final ProjectModel model;
  private final Map<List<Object>, Optional<Match>> found = new HashMap<>();
  private final Map<List<EntityFile>, List<ExpandedPart>> expanded = new HashMap<>();
  private final Map<EntityFile, Map<EntityFile, EntityFile>> reached = new HashMap<>();

  private final Map<String, List<EntityFile>> byPath = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The groups that are in a cycle or include one, or null until that is asked for. */
  private @Nullable Set<EntityFile> endless;

  /** How closely a path matches a group's file. */
  public enum MatchKind {
    EXACT,
    CASE,
    MOVED
  }

  /** The group that a path resolves to, and how closely the path matched. */
  public record Match(EntityFile group, MatchKind kind) {}

  /**
   * One of the parts that an entity gets from its group.
   *
   * @param parent the index of the part's parent in the same list, or -1 for the entity
   */
  public record ExpandedPart(Entity part, int parent) {}

  Groups(ProjectModel model) {
    this.model = model;
  }

  /**
   * The member that names an entity's group, or null. For an instance, that is its descriptor's
   * member.
   */
  public static @Nullable Member memberOf(Entity entity) {
    Member member =
        entity.isPart()
            ? Members.find(entity, MemberPath.GROUP)
            : entity.blueprint().member(MemberPath.GROUP);
    return member != null && isPath(member.value()) ? member : null;
  }

  /**
   * Whether a {@code group} member's text names a file. A game may use that member for something
   * else.
   */
  public static boolean isPath(String text) {
    return text.regionMatches(true, text.length() - SUFFIX.length(), SUFFIX, 0, SUFFIX.length());
  }

  /** The group that gives an entity its parts, if any. */
  public static @Nullable EntityFile of(Entity entity) {
    Member member = memberOf(entity);
    Match named =
        member == null
            ? null
            : entity
                .file()
                .model()
                .groups()
                .find(
                    requireNonNullElse(member.writer(), entity).document().folder(),
                    member.value());
    return named == null ? null : named.group();
  }

  /**
   * Resolves a path among the project's groups, including unsaved ones. It searches the same
   * folders as for an asset.
   */
  public @Nullable Match find(Path folder, String text) {
    return found.computeIfAbsent(List.of(folder, text), key -> search(folder, text)).orElse(null);
  }

  private Optional<Match> search(Path folder, String text) {
    if (byPath.isEmpty()) {
      model
          .files(Format.Trait.PARTS)
          .forEach(
              group -> byPath.computeIfAbsent(pathOf(group), key -> new ArrayList<>(1)).add(group));
    }
    List<Path> bases = new ArrayList<>(List.of(folder, model.folder()));
    bases.addAll(model.settings().assetFolders(model.folder()));
    Stream.iterate(
            folder.getParent(),
            above -> above != null && above.startsWith(model.folder()),
            Path::getParent)
        .forEach(bases::add);
    List<String> paths =
        bases.stream()
            .flatMap(base -> Stream.ofNullable(Settings.resolve(base, text)))
            .map(path -> FileNames.composed(path.toString()))
            .toList();
    for (MatchKind kind : List.of(MatchKind.EXACT, MatchKind.CASE)) {
      for (String path : paths) {
        for (EntityFile group : byPath.getOrDefault(path, List.of())) {
          if (kind == MatchKind.CASE || pathOf(group).equals(path)) {
            return Optional.of(new Match(group, kind));
          }
        }
      }
    }
    String slashed = "/" + text.replace('\\', '/').toLowerCase(Locale.ROOT);
    for (int at = 0; at >= 0; at = slashed.indexOf('/', at + 1)) {
      String tail = slashed.substring(at);
      List<EntityFile> ending =
          model.files(Format.Trait.PARTS).stream()
              .filter(
                  group ->
                      ("/" + model.relative(group.document().path()))
                          .toLowerCase(Locale.ROOT)
                          .endsWith(tail))
              .toList();
      if (ending.size() == 1) {
        return Optional.of(new Match(ending.get(0), MatchKind.MOVED));
      }
    }
    return Optional.empty();
  }

  private static String pathOf(EntityFile group) {
    return FileNames.composed(group.document().path().toString());
  }

  /** The path text that resolves exactly to a group from a document. */
  public static String pathTo(EntityFile group, Document from) {
    ProjectModel model = group.model();
    Path path = group.document().path();
    String fromProject = model.relative(path);
    boolean below = path.startsWith(from.folder());
    return !below
            && new Match(group, MatchKind.EXACT)
                .equals(model.groups().find(from.folder(), fromProject))
        ? fromProject
        : Settings.relativize(from.folder(), path);
  }

  /**
   * The parts that an entity gets, each after its parent, including those of nested groups.
   * Unattached parts are left out, and a group that includes itself is not expanded again.
   */
  public static List<ExpandedPart> partsOf(Entity owner) {
    EntityFile group = of(owner);
    return group == null || group == owner.file()
        ? List.of()
        : group
            .model()
            .groups()
            .expanded
            .computeIfAbsent(
                owner.isPart() ? List.of(owner.file(), group) : List.of(group),
                group.model().groups()::expand);
  }

  private record Pending(Entity part, int parent, List<EntityFile> within) {}

  private List<ExpandedPart> expand(List<EntityFile> within) {
    List<ExpandedPart> parts = new ArrayList<>();
    Deque<Pending> todo = new ArrayDeque<>();
    push(within.get(within.size() - 1).tree().roots(), -1, within, todo);
    while (!todo.isEmpty() && parts.size() <= MOST_PARTS) {
      Pending next = todo.pop();
      int index = parts.size();
      parts.add(new ExpandedPart(next.part(), next.parent()));
      EntityFile inner = of(next.part());
      if (inner != null && !isEndless(inner)) {
        push(inner.tree().roots(), index, List.of(), todo);
      } else if (inner != null && !next.within().contains(inner)) {
        push(
            inner.tree().roots(),
            index,
            Stream.concat(next.within().stream(), Stream.of(inner)).toList(),
            todo);
      }
      push(next.part().children(), index, next.within(), todo);
    }
    return parts;
  }

  private static void push(
      List<Entity> parts, int parent, List<EntityFile> within, Deque<Pending> todo) {
    for (int i = parts.size() - 1; i >= 0; i--) {
      todo.push(new Pending(parts.get(i), parent, within));
    }
  }

  /**
   * The cycle of groups through which a part includes its own group, starting and ending with that
   * group. Empty if there is no cycle.
   */
  public List<EntityFile> loopThrough(Entity part) {
    EntityFile inner = of(part);
    Map<EntityFile, EntityFile> cameFrom =
        inner == null || !isEndless(inner)
            ? Map.of()
            : reached.computeIfAbsent(inner, Groups::nestedGroups);
    if (!cameFrom.containsKey(part.file())) {
      return List.of();
    }
    Deque<EntityFile> loop = new ArrayDeque<>(List.of(part.file()));
    while (loop.getFirst() != inner) {
      loop.addFirst(requireNonNull(cameFrom.get(loop.getFirst())));
    }
    loop.addFirst(part.file());
    return List.copyOf(loop);
  }

  private boolean isEndless(EntityFile group) {
    if (endless == null) {
      Map<EntityFile, List<EntityFile>> includers = new HashMap<>();
      Map<EntityFile, Integer> includedCounts = new HashMap<>();
      for (EntityFile outer : model.files(Format.Trait.PARTS)) {
        for (Entity part : outer.tree().parts()) {
          EntityFile inner = of(part);
          if (inner != null) {
            includers.computeIfAbsent(inner, key -> new ArrayList<>()).add(outer);
            includedCounts.merge(outer, 1, Integer::sum);
          }
        }
      }
      // A group ends once all that it includes are known to end. Those left over are endless.
      Deque<EntityFile> ending = new ArrayDeque<>(includers.keySet());
      ending.removeIf(includedCounts::containsKey);
      while (!ending.isEmpty()) {
        for (EntityFile outer : includers.getOrDefault(ending.pop(), List.of())) {
          if (includedCounts.merge(outer, -1, Integer::sum) == 0) {
            includedCounts.remove(outer);
            ending.add(outer);
          }
        }
      }
      endless = Set.copyOf(includedCounts.keySet());
    }
    return endless.contains(group);
  }

  /**
   * Maps each group that is nested in the given one, at any depth, to the group before it on the
   * shortest path there.
   */
  private static Map<EntityFile, EntityFile> nestedGroups(EntityFile start) {
    Map<EntityFile, EntityFile> cameFrom = new HashMap<>(Map.of(start, start));
    Deque<EntityFile> todo = new ArrayDeque<>(List.of(start));
    while (!todo.isEmpty()) {
      EntityFile group = todo.removeFirst();
      for (Entity part : group.tree().parts()) {
        EntityFile inner = of(part);
        if (inner != null && cameFrom.putIfAbsent(inner, group) == null) {
          todo.addLast(inner);
        }
      }
    }
    return cameFrom;
  }

  /** The descriptors and parts that get their parts from a group, in document order. */
  public List<Entity> usersOf(EntityFile group) {
    return users.stream().filter(user -> of(user) == group).sorted(Entity.DOCUMENT_ORDER).toList();
  }

  void clearCaches() {
    found.clear();
    expanded.clear();
    reached.clear();
    byPath.clear();
    endless = null;
  }
}
