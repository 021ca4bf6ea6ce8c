package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.ProgressMonitor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Matches the nodes of an earlier version of a file to those of a later one. Descriptors are
 * matched by type and saved entities by id, unless their names match better. Others are matched by
 * name path, then by a unique name, then by similarity and order under the same parent, and last by
 * their values alone. {@link IdentityCheck} decides which of these matches a merge may rely on.
 */
final class NodeMatching {
  /** With more candidate pairs than this, order alone decides the matches. */
  private static final int MOST_PAIRS = 10_000;

  private static final double MIN_SIMILARITY = 0.6;

  private final Map<XmlNode, XmlNode> later = new HashMap<>();
  private final Map<XmlNode, XmlNode> earlier = new HashMap<>();
  private final boolean byIds;

  NodeMatching(EntityFile old, EntityFile now) {
    byIds = old.has(Format.Trait.IDS) && now.has(Format.Trait.IDS);
    pair(old.document().top(), now.document().top());
    if (!old.root().element().isTop() && !now.root().element().isTop()) {
      pair(old.root().element(), now.root().element());
    }
    List<Element> oldTops = old.document().top().children();
    List<Element> nowTops = now.document().top().children();
    if (old.has(Format.Trait.ELEMENTS) && oldTops.size() == 1 && nowTops.size() == 1) {
      pair(oldTops.get(0), nowTops.get(0));
    }
    List<Entity> was = identities(old);
    List<Entity> are = identities(now);
    pairByNumber(was, are, (first, second) -> first.name().equals(second.name()));
    pairByNumber(was, are, NodeMatching::isRenamed);
    pairUnique(was, are, NodeMatching::namePath, (first, second) -> true);
    pairUnique(
        was,
        are,
        each ->
            each.name().isEmpty() || each.role() == Role.DECLARATION
                ? null
                : NodeSimilarity.key(each.element()),
        (first, second) -> true);
    pairByNumber(was, are, (first, second) -> !isReused(first, second));
    pairDescendants(now.document().top());
    pairByValues(was, are);
  }

  private void pairDescendants(Element top) {
    top.walk(
        node -> {
          if (node instanceof Element element
              && element.first() != null
              && earlier.get(node) instanceof Element match) {
            pairChildren(match, element);
          }
        });
  }

  /**
   * Matches the entities that were renamed and also moved or renumbered, by values that only they
   * have.
   */
  private void pairByValues(List<Entity> was, List<Entity> are) {
    List<Element> gone =
        was.stream().map(Entity::element).filter(each -> !later.containsKey(each)).toList();
    List<Element> added =
        are.stream().map(Entity::element).filter(each -> !earlier.containsKey(each)).toList();
    if (gone.isEmpty() || added.isEmpty()) {
      return;
    }
    Features.Index before = new Features.Index(gone);
    Features.Index after = new Features.Index(added);
    for (Element old : gone) {
      Set<String> own = Features.of(old).own();
      own.stream()
          .sorted()
          .filter(feature -> before.onlyHolderOf(feature) == old)
          .flatMap(feature -> Stream.ofNullable(after.onlyHolderOf(feature)))
          .distinct()
          .filter(
              each ->
                  !later.containsKey(old)
                      && !earlier.containsKey(each)
                      && Objects.equals(typeOf(old), typeOf(each)))
          .filter(each -> NodeSimilarity.between(own, Features.of(each).own()) >= MIN_SIMILARITY)
          .findFirst()
          .ifPresent(
              now -> {
                pair(old, now);
                pairDescendants(now);
              });
    }
  }

  @Nullable XmlNode laterOf(XmlNode node) {
    return later.get(node);
  }

  @Nullable XmlNode earlierOf(XmlNode node) {
    return earlier.get(node);
  }

  @Nullable Entity laterOf(Entity entity) {
    return Entity.of(later.get(entity.element()));
  }

  @Nullable Entity earlierOf(Entity entity) {
    return Entity.of(earlier.get(entity.element()));
  }

  static List<Entity> identities(EntityFile file) {
    return file.entities().stream()
        .filter(each -> NodeSimilarity.identity(each.element()) != null)
        .toList();
  }

  /** A descriptor's type, or the id of a saved entity if both versions have ids. */
  @Nullable Object number(Entity entity) {
    return entity.isDescriptor() ? entity.type() : byIds ? entity.id() : null;
  }

  /**
   * The names from the root down to an entity, or null if it has no name. A part's path is just its
   * name, because its parent is one of its values and a chain of parts may be very long.
   */
  private static @Nullable Object namePath(Entity entity) {
    List<String> names = new ArrayList<>();
    for (Entity at = entity; at != null && at.isMovable(); at = at.isPart() ? null : at.parent()) {
      names.add(at.element().name() + " " + at.name());
    }
    return entity.name().isEmpty() ? null : names;
  }

  private void pair(XmlNode old, XmlNode now) {
    if (!later.containsKey(old) && !earlier.containsKey(now)) {
      later.put(old, now);
      earlier.put(now, old);
    }
  }

  /** Matches two nodes, and drops any earlier match of either. */
  void rematch(XmlNode old, XmlNode now) {
    Optional.ofNullable(later.remove(old)).ifPresent(earlier::remove);
    Optional.ofNullable(earlier.remove(now)).ifPresent(later::remove);
    pair(old, now);
  }

  /**
   * Drops the match of an element, and of its descendants that were matched to descendants of its
   * match.
   */
  void unmatch(Element old) {
    Element now = (Element) requireNonNull(later.get(old));
    old.walk(
        node -> {
          XmlNode match = later.get(node);
          if (match != null && match.isWithin(now)) {
            earlier.remove(later.remove(node));
          }
        });
  }

  private void pairByNumber(List<Entity> was, List<Entity> are, BiPredicate<Entity, Entity> fits) {
    pairUnique(was, are, this::number, fits);
  }

  /**
   * Whether two entities with the same number and different names are one renamed entity. They are
   * if they resemble each other more than either resembles the entity with its name in the other
   * version. Otherwise the entities were renumbered.
   */
  private static boolean isRenamed(Entity old, Entity now) {
    if (isReused(old, now)) {
      return false;
    }
    double byNumber = similarity(old, now);
    return byNumber > 0
        && onlyWithSameName(old, now.file()).allMatch(other -> similarity(old, other) < byNumber)
        && onlyWithSameName(now, old.file()).allMatch(other -> similarity(other, now) < byNumber);
  }

  private static Stream<Entity> onlyWithSameName(Entity entity, EntityFile file) {
    Set<Entity> named = file.named(entity.name());
    return named.size() == 1 ? named.stream() : Stream.empty();
  }

  private static double similarity(Entity old, Entity now) {
    return NodeSimilarity.between(
        Features.of(old.element()).own(), Features.of(now.element()).own());
  }

  private void pairUnique(
      List<Entity> was,
      List<Entity> are,
      Function<Entity, @Nullable Object> key,
      BiPredicate<Entity, Entity> fits) {
    if (was.stream().allMatch(each -> later.containsKey(each.element()))
        || are.stream().allMatch(each -> earlier.containsKey(each.element()))) {
      return;
    }
    Map<Object, List<Entity>> now = group(are, key);
    group(was, key)
        .forEach(
            (value, old) -> {
              if (old.size() == 1
                  && now.getOrDefault(value, List.of()).size() == 1
                  && !later.containsKey(old.get(0).element())
                  && fits.test(old.get(0), requireNonNull(now.get(value)).get(0))) {
                pair(old.get(0).element(), requireNonNull(now.get(value)).get(0).element());
              }
            });
  }

  /** Whether an id was reused for a new entity, as it was if both its type and its name changed. */
  private static boolean isReused(Entity old, Entity now) {
    return old.isInstance()
        && !Objects.equals(old.type(), now.type())
        && !old.name().equals(now.name());
  }

  private static <T> Map<Object, List<T>> group(List<T> items, Function<T, @Nullable Object> key) {
    Map<Object, List<T>> groups = new LinkedHashMap<>();
    items.forEach(
        item ->
            Optional.ofNullable(key.apply(item))
                .ifPresent(
                    value ->
                        groups.computeIfAbsent(value, absent -> new ArrayList<>(1)).add(item)));
    return groups;
  }

  private static List<XmlNode> without(List<XmlNode> nodes, Map<XmlNode, XmlNode> paired) {
    return nodes.stream().filter(node -> !paired.containsKey(node)).toList();
  }

  private void pairChildren(Element old, Element now) {
    ProgressMonitor.checkCancelled();
    List<XmlNode> was = without(NodeSimilarity.childrenOf(old), later);
    List<XmlNode> are = without(NodeSimilarity.childrenOf(now), earlier);
    pairGroups(was, are, NodeSimilarity::key, this::pairSameKey);
    if (was.stream().anyMatch(node -> !later.containsKey(node))) {
      // The unmatched elements may have been renamed, which for a plain element takes only a change
      // to one value. Match them by tag.
      pairGroups(
          without(was, later),
          without(are, earlier),
          node ->
              node instanceof Element element
                      && Entity.of(element) != null
                      && !requireNonNull(Entity.of(element)).isValue()
                  ? element.name()
                  : null,
          this::pairSimilar);
    }
  }

  private static void pairGroups(
      List<XmlNode> was,
      List<XmlNode> are,
      Function<XmlNode, @Nullable Object> key,
      BiConsumer<List<XmlNode>, List<XmlNode>> pairing) {
    if (was.isEmpty() || are.isEmpty()) {
      return;
    }
    Map<Object, List<XmlNode>> now = group(are, key);
    group(was, key)
        .forEach(
            (value, old) ->
                Optional.ofNullable(now.get(value))
                    .ifPresent(sameName -> pairing.accept(old, sameName)));
  }

  private void pairSameKey(List<XmlNode> was, List<XmlNode> are) {
    boolean entities = NodeSimilarity.identity(was.get(0)) != null;
    if (was.size() == 1 && are.size() == 1 && !entities) {
      pair(was.get(0), are.get(0));
      return;
    }
    int most = Math.min(was.size(), are.size());
    for (int i = 0;
        i < most
            && NodeSimilarity.signature(was.get(i)).equals(NodeSimilarity.signature(are.get(i)));
        i++) {
      pair(was.get(i), are.get(i));
    }
    for (int i = 1;
        i <= most
            && NodeSimilarity.signature(was.get(was.size() - i))
                .equals(NodeSimilarity.signature(are.get(are.size() - i)));
        i++) {
      pair(was.get(was.size() - i), are.get(are.size() - i));
    }
    pairGroups(
        without(was, later),
        without(are, earlier),
        NodeSimilarity::signature,
        (old, now) -> {
          if (old.size() == 1 && now.size() == 1) {
            pair(old.get(0), now.get(0));
          }
        });
    pairSimilar(without(was, later), without(are, earlier));
  }

  /**
   * Matches each old node to the most similar unmatched new one, if that is similar enough or has
   * the same position.
   */
  private void pairSimilar(List<XmlNode> was, List<XmlNode> are) {
    boolean comparesAll = (long) was.size() * are.size() <= MOST_PAIRS;
    Set<XmlNode> open = new HashSet<>(are);
    Map<XmlNode, Set<String>> features = new HashMap<>();
    for (XmlNode old : was) {
      XmlNode inPlace = inPlaceOf(old);
      XmlNode best = null;
      double highest = 0;
      for (XmlNode candidate : comparesAll ? are : Stream.ofNullable(inPlace).toList()) {
        if (!open.contains(candidate) || isNumberedApart(old, candidate)) {
          continue;
        }
        double similarity =
            NodeSimilarity.between(
                features.computeIfAbsent(old, NodeSimilarity::features),
                features.computeIfAbsent(candidate, NodeSimilarity::features));
        boolean placed = candidate == inPlace && mayHaveBecome(old, candidate);
        // If the number of nameless nodes is unchanged, as with materials, position is better
        // evidence than values.
        double score =
            similarity
                + (!placed
                    ? 0
                    : was.size() == are.size() && NodeSimilarity.identity(old) == null ? 1 : 0.05);
        if ((placed || similarity >= MIN_SIMILARITY) && score > highest) {
          best = candidate;
          highest = score;
        }
      }
      if (best != null) {
        pair(old, best);
        open.remove(best);
      }
    }
  }

  private boolean isNumberedApart(XmlNode old, XmlNode now) {
    Function<XmlNode, Optional<Object>> number =
        node -> Optional.ofNullable(NodeSimilarity.identity(node)).map(this::number);
    return number.apply(old).isPresent()
        && number.apply(now).isPresent()
        && !number.apply(old).equals(number.apply(now));
  }

  /**
   * Whether a node may be a later version of another. Plain XML has no types to compare, so a
   * renamed element must have kept half of its values.
   */
  private static boolean mayHaveBecome(XmlNode old, XmlNode now) {
    Entity was = NodeSimilarity.identity(old);
    Entity is = NodeSimilarity.identity(now);
    return Objects.equals(typeOf(old), typeOf(now))
        && (was == null
            || is == null
            || was.role() != Role.ELEMENT
            || was.name().equals(is.name())
            || NodeSimilarity.between(namelessFeatures(was), namelessFeatures(is)) >= 0.5);
  }

  static Set<String> namelessFeatures(Entity entity) {
    Set<String> features = NodeSimilarity.features(entity.element());
    String name = "=" + entity.name();
    features.removeIf(feature -> feature.endsWith(name));
    return features;
  }

  private static @Nullable String typeOf(XmlNode node) {
    return node instanceof Element element ? element.attribute("type") : null;
  }

  /**
   * The node at an old node's position: the first element with its tag after the match of its
   * nearest matched earlier sibling.
   */
  private @Nullable XmlNode inPlaceOf(XmlNode old) {
    Element parent = requireNonNull(old.parent());
    XmlNode holder = later.get(parent);
    XmlNode before = old.previous();
    for (int skipped = 0;
        before != null
            && skipped < 100
            && !(before instanceof Element
                && later.get(before) instanceof Element match
                && match.parent() == holder);
        skipped++) {
      before = before.previous();
    }
    Element next =
        before == null
            ? ((Element) requireNonNull(holder)).firstElement()
            : later.get(before) instanceof Element match ? match.nextElement() : null;
    while (next != null && old instanceof Element element && !next.is(element.name())) {
      next = next.nextElement();
    }
    return next;
  }
}
