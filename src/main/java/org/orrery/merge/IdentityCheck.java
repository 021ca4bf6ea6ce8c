package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.TypeId;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Decides whether an element of the base and its match in one side are surely the same thing. Ids
 * and names are reused, so a file cannot always tell a renamed entity from a new one in the place
 * of a deleted one.
 *
 * <p>The evidence is distinctive values: those that only one element has in each version.
 */
final class IdentityCheck {

  /**
   * The limit on rounds. Each round reads the whole file, and follows a chain of deleted targets
   * one step further.
   */
  private static final int MOST_ROUNDS = 6;

  private final EntityFile base;
  private final MergeSide side;
  private final NodeMatching matching;
  private final Map<Object, Features.Index> indexes = new HashMap<>();
  private final Map<Element, Map<String, List<Element>>> childrenByKey = new HashMap<>();
  private final Map<List<Object>, Boolean> keptOrders = new HashMap<>();

  private IdentityCheck(FileVersion base, MergeSide side) {
    this.base = base.file();
    this.side = side;
    matching = side.matching;
  }

  /**
   * Undoes each doubtful match if the other side changed that element or added a reference to it.
   * The merge then sees a deletion against a change, which is a conflict. If the other side did
   * neither, the result is the same with or without the match.
   */
  static void separateDoubtful(
      FileVersion base, FileLinks baseLinks, MergeSide ours, MergeSide theirs) {
    IdentityCheck ofOurs = new IdentityCheck(base, ours);
    IdentityCheck ofTheirs = new IdentityCheck(base, theirs);
    IntSupplier findings =
        () ->
            Stream.of(ours, theirs)
                .mapToInt(side -> side.replacements.size() + side.needed.size())
                .sum();
    int before;
    int round = 0;
    // Repeat, because an entity that a conflict keeps also keeps its references, whose targets must
    // then be checked too.
    do {
      before = findings.getAsInt();
      ours.findChanges(base, baseLinks, theirs);
      theirs.findChanges(base, baseLinks, ours);
      ofTheirs.separate(base, ours);
      ofOurs.separate(base, theirs);
    } while (findings.getAsInt() > before && ++round < MOST_ROUNDS);
  }

  private void separate(FileVersion baseVersion, MergeSide other) {

    baseVersion
        .top()
        .walk(
            node -> {
              if (side.changed.contains(node)
                  && (other.changed.contains(node) || other.needed.contains(node))
                  && node instanceof Element old
                  && matching.laterOf(old) instanceof Element now
                  && other.matching.laterOf(old) instanceof Element others
                  && !isSure(old, now)
                  && (other.needed.contains(old) || hasEditToApply(old, now, others, other))) {
                matching.unmatch(old);
                side.replacements.put(old, now);
              }
            });
  }

  /**
   * Whether the merge would apply the other side's edit to the matched element. It would not if
   * both sides agree, or if both only renamed the element, which is a conflict anyway.
   */
  private boolean hasEditToApply(Element old, Element now, Element others, MergeSide other) {
    boolean samePlace =
        matching.earlierOf(requireNonNull(now.parent()))
            == other.matching.earlierOf(requireNonNull(others.parent()));
    boolean bothRenamed =
        !NodeSimilarity.key(old).equals(NodeSimilarity.key(now))
            && !NodeSimilarity.key(old).equals(NodeSimilarity.key(others));
    return !samePlace
        || !(NodeSimilarity.signature(now).equals(NodeSimilarity.signature(others))
            || (bothRenamed && Features.of(old).equals(Features.of(others))));
  }

  private boolean isSure(Element old, Element now) {
    Entity was = NodeSimilarity.identity(old);
    Entity is = NodeSimilarity.identity(now);
    if (old.isTop()
        || (base.has(Format.Trait.ELEMENTS)
            && old.depth() == 1
            && base.root().children().size() == 1)) {
      return true;
    }
    boolean sameName = NodeSimilarity.key(old).equals(NodeSimilarity.key(now));
    boolean hasSameKeySiblings =
        sameName && (sameKeySiblings(old).size() > 1 || sameKeySiblings(now).size() > 1);
    if (was == null && is == null && (!hasSameKeySiblings || isPlainText(old))) {
      return true;
    }
    Object oldNumber = was == null ? null : matching.number(was);
    Object newNumber = is == null ? null : matching.number(is);
    boolean sameNumber = oldNumber != null && oldNumber.equals(newNumber);
    boolean sameKind = was == null || is == null || kindOf(was).equals(kindOf(is));
    if (sameNumber
        && sameName
        && !hasSameKeySiblings
        && (sameKind || !requireNonNull(was).name().isEmpty())) {
      return true;
    }
    Evidence evidence = new Evidence(old, now, hasSameKeySiblings || was == null || is == null);
    if (evidence.pointsElsewhere()) {
      return false;
    }
    long kept = evidence.kept();
    boolean keptAny = kept > 0;
    boolean sameValues = evidence.before.own().equals(evidence.after.own());
    if (!sameName) {
      boolean onlyRenamed =
          sameValues
              && (keptAny || ((sameNumber || keepsPlace(old, now)) && hasOnlyANewName(was, is)));
      return sameKind && (onlyRenamed || (kept > 1 && evidence.lost() <= 1));
    }
    if (oldNumber != null && newNumber != null && !sameNumber) {
      return keptAny || (sameValues && !isNumberReused(oldNumber));
    }
    if (hasSameKeySiblings) {
      return (keptAny && kept >= evidence.lost())
          || evidence.before.equals(evidence.after)
          || (sameKind && (sameNumber || (evidence.lost() <= 1 && keepsSiblingOrder(old, now))));
    }
    Entity parent = was == null ? null : was.parent();
    boolean parentStays = parent == null || !parent.isMovable() || matching.laterOf(parent) != null;
    return keptAny || sameValues || (sameKind && parentStays);
  }

  /**
   * Whether two entities differ only in name. An entity that has nothing but a name does not count,
   * because it cannot be told from a new one.
   */
  private static boolean hasOnlyANewName(@Nullable Entity was, @Nullable Entity is) {
    if (was == null || is == null) {
      return false;
    }
    Set<String> features = NodeMatching.namelessFeatures(was);
    return features.equals(NodeMatching.namelessFeatures(is))
        && (was.isDescriptor()
            || features.stream()
                .anyMatch(feature -> !feature.matches("(?s)@(id|type|class|parent)=.*")));
  }

  /**
   * Whether an element has the same parent, and follows the same sibling, ignoring added and
   * removed siblings.
   */
  private boolean keepsPlace(Element old, Element now) {
    XmlNode before = old.previous();
    while (before != null && !(before instanceof Element && matching.laterOf(before) != null)) {
      before = before.previous();
    }
    XmlNode after = now.previous();
    while (after != null && !(after instanceof Element && matching.earlierOf(after) != null)) {
      after = after.previous();
    }
    return matching.laterOf(requireNonNull(old.parent())) == now.parent()
        && (before == null ? null : matching.laterOf(before)) == after;
  }

  /**
   * Whether an element holds only text. Two sides' changes to it always conflict, so a wrong match
   * cannot misapply an edit.
   */
  private static boolean isPlainText(Element element) {
    return element.firstElement() == null && element.attributes().isEmpty();
  }

  private static String kindOf(Entity entity) {
    return entity.isDescriptor()
        ? entity.classDef().name()
        : entity.element().strippedAttribute("type");
  }

  private boolean isNumberReused(Object number) {
    EntityFile file = side.version.file();
    return number instanceof EntityId id
        ? !file.withId(id).isEmpty()
        : file.model().catalog().descriptorsOf((TypeId) number).stream()
            .anyMatch(each -> each.file() == file);
  }

  /** The element and those of its siblings that have its tag and name. */
  private List<Element> sameKeySiblings(Element element) {
    return requireNonNull(
        childrenByKey
            .computeIfAbsent(
                requireNonNull(element.parent()),
                parent ->
                    parent.children().stream().collect(Collectors.groupingBy(NodeSimilarity::key)))
            .get(NodeSimilarity.key(element)));
  }

  /** Whether none of the siblings with this tag and name was added, removed or reordered. */
  private boolean keepsSiblingOrder(Element old, Element now) {
    List<Element> before = sameKeySiblings(old);
    List<Element> after = sameKeySiblings(now);
    return keptOrders.computeIfAbsent(
        List.of(before.get(0), after.get(0)),
        absent ->
            before.stream()
                .map(each -> Optional.ofNullable(matching.laterOf(each)).orElse(each))
                .toList()
                .equals(after));
  }

  /** Compares the distinctive values of two matched elements. */
  private final class Evidence {
    final Features before;
    final Features after;
    private final Element old;
    private final Element now;
    private final boolean amongSameKey;

    Evidence(Element old, Element now, boolean amongSameKey) {
      this.old = old;
      this.now = now;
      this.amongSameKey = amongSameKey;
      before = Features.of(old);
      after = Features.of(now);
    }

    private Features.Index index(Element element, EntityFile file) {
      return amongSameKey
          ? indexes.computeIfAbsent(
              sameKeySiblings(element).get(0),
              absent -> new Features.Index(sameKeySiblings(element)))
          : indexes.computeIfAbsent(
              file,
              absent ->
                  new Features.Index(
                      NodeMatching.identities(file).stream().map(Entity::element).toList()));
    }

    private @Nullable Element holderBefore(String feature) {
      return index(old, base).onlyHolderOf(feature);
    }

    private @Nullable Element holderAfter(String feature) {
      return index(now, side.version.file()).onlyHolderOf(feature);
    }

    /** The number of distinctive values and children that the element still has. */
    long kept() {
      return before
          .all()
          .filter(feature -> holderBefore(feature) == old && holderAfter(feature) == now)
          .count();
    }

    /** The number of distinctive values of its own that the element no longer has. */
    long lost() {
      return before.own().stream()
          .filter(feature -> !after.own().contains(feature) && holderBefore(feature) == old)
          .count();
    }

    /** Whether either element has more in common with a third element than with its match. */
    boolean pointsElsewhere() {
      if (before.own().equals(after.own())) {
        return false;
      }
      Map<Element, Integer> successors = new HashMap<>();
      Map<Element, Integer> predecessors = new HashMap<>();
      for (String feature : before.own()) {
        if (holderBefore(feature) == old) {
          Optional.ofNullable(holderAfter(feature))
              .ifPresent(each -> successors.merge(each, 1, Integer::sum));
        }
      }
      for (String feature : after.own()) {
        if (holderAfter(feature) == now) {
          Optional.ofNullable(holderBefore(feature))
              .ifPresent(each -> predecessors.merge(each, 1, Integer::sum));
        }
      }
      int shared = successors.getOrDefault(now, 0);
      return successors.entrySet().stream()
              .anyMatch(each -> outweighs(each, shared, matching.earlierOf(each.getKey())))
          || predecessors.entrySet().stream()
              .anyMatch(each -> outweighs(each, shared, matching.laterOf(each.getKey())));
    }

    /**
     * Whether a third element is a better match. One value that moved to a neighbour is no evidence
     * if both elements keep their names and places, as when a row of entities is shifted by one
     * step.
     */
    private boolean outweighs(
        Map.Entry<Element, Integer> candidate, int shared, @Nullable XmlNode candidatesMatch) {
      return candidate.getValue() > shared
          && (amongSameKey
              || (candidate.getValue() > 1 && shared == 0)
              || candidatesMatch == null
              || !NodeSimilarity.key(candidatesMatch).equals(NodeSimilarity.key(candidate.getKey()))
              || !keepsPlace(old, now)
              || !(matching.laterOf(candidate.getKey()) == null
                  ? keepsPlace((Element) candidatesMatch, candidate.getKey())
                  : keepsPlace(candidate.getKey(), (Element) candidatesMatch)));
    }
  }
}
