package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.ProgressMonitor;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/**
 * Joins the nodes of three versions into {@link MergeNode}s, and decides which are kept and under
 * which parent.
 */
final class MergePlanner {
  private final Map<XmlNode, MergeNode> mergeNodes = new HashMap<>();
  private final MergeNode top;

  /**
   * Each pair of a parent's tag and a child's tag in plain XML, where some parent has several such
   * children.
   */
  private final Set<List<String>> repeated = new HashSet<>();

  private final DeletionCheck deletions;
  private final Set<XmlNode> disputedPlaces;

  /**
   * Plans the merge.
   *
   * @param disputedPlaces the nodes of the base whose position is unknown; see {@link DisputedBase}
   */
  MergePlanner(
      FileVersion base, MergeSide ourSide, MergeSide theirSide, Set<XmlNode> disputedPlaces) {
    deletions = new DeletionCheck(this, ourSide, theirSide);
    this.disputedPlaces = disputedPlaces;
    FileVersion ours = ourSide.version;
    FileVersion theirs = theirSide.version;
    base.top()
        .walk(
            node ->
                add(
                    new MergeNode(
                        node, ourSide.matching.laterOf(node), theirSide.matching.laterOf(node))));
    ours.top()
        .walk(node -> mergeNodes.computeIfAbsent(node, added -> new MergeNode(null, added, null)));
    top = of(ours.top());
    Stream.of(ours, theirs)
        .filter(side -> side.file().has(Format.Trait.ELEMENTS))
        .forEach(side -> side.top().walk(this::noteRepeats));
    Element ourRoot = ours.file().root().element();
    Element theirRoot = theirs.file().root().element();
    if (of(ourRoot).base == null && !mergeNodes.containsKey(theirRoot)) {
      join(of(ourRoot), theirRoot);
    }
    theirs
        .top()
        .walk(
            node -> {
              if (mergeNodes.computeIfAbsent(node, added -> new MergeNode(null, null, added)).ours
                      != null
                  && node instanceof Element element) {
                joinAdditions(element);
              }
            });
    ours.top().walk(node -> decideOurs(of(node)));
    theirs.top().walk(node -> decideTheirs(of(node)));
    List<MergeNode> moved = new ArrayList<>();
    ours.top().walk(node -> place(of(node), moved));
    while (moved.removeIf(this::undoIfLooping)) {
      // Undoing one move may create another loop.
    }
  }

  MergeNode top() {
    return top;
  }

  MergeNode of(XmlNode node) {
    return requireNonNull(mergeNodes.get(node));
  }

  @Nullable MergeNode parentIn(@Nullable XmlNode node) {
    return node == null || node.parent() == null ? null : of(requireNonNull(node.parent()));
  }

  private void add(MergeNode mergeNode) {
    ProgressMonitor.checkCancelled();
    Stream.of(mergeNode.base, mergeNode.ours, mergeNode.theirs)
        .filter(Objects::nonNull)
        .forEach(node -> mergeNodes.put(node, mergeNode));
  }

  private void noteRepeats(XmlNode node) {
    if (node instanceof Element holder) {
      Set<String> tags = new HashSet<>();
      holder.children().stream()
          .filter(child -> !tags.add(child.name()))
          .forEach(child -> repeated.add(List.of(holder.name(), child.name())));
    }
  }

  /**
   * Whether an element of plain XML is a list item, which only its position tells from its
   * siblings.
   */
  private boolean isItem(Element element) {
    String holder = requireNonNull(element.parent()).name();
    String tag = element.name();
    return NodeSimilarity.key(element).equals(tag)
        && (repeated.contains(List.of(holder, tag))
            || Stream.of(tag + "s", tag + "es", tag.replaceFirst("y$", "") + "ies", tag + "List")
                .anyMatch(holder::equalsIgnoreCase));
  }

  private void join(MergeNode mergeNode, XmlNode theirs) {
    mergeNode.theirs = theirs;
    mergeNodes.put(theirs, mergeNode);
  }

  /**
   * Treats nodes added on both sides as one node if they are equal, or if the parent allows only
   * one such node.
   */
  private void joinAdditions(Element theirs) {
    List<XmlNode> added =
        NodeSimilarity.childrenOf(theirs).stream()
            .filter(node -> !mergeNodes.containsKey(node))
            .toList();
    if (added.isEmpty()) {
      return;
    }
    List<XmlNode> all = NodeSimilarity.childrenOf(of(theirs).ours);
    Map<String, Deque<MergeNode>> ours =
        all.stream()
            .map(this::of)
            .filter(each -> each.base == null && each.theirs == null)
            .collect(
                Collectors.groupingBy(
                    each -> NodeSimilarity.signature(each.any()),
                    Collectors.toCollection(ArrayDeque::new)));
    if (ours.isEmpty()) {
      return;
    }
    added.forEach(
        node ->
            Optional.ofNullable(ours.get(NodeSimilarity.signature(node)))
                .map(Deque::poll)
                .ifPresent(same -> join(same, node)));
    Map<String, List<XmlNode>> ourKinds =
        all.stream().collect(Collectors.groupingBy(this::uniqueKey));
    Map<String, List<XmlNode>> theirKinds =
        NodeSimilarity.childrenOf(theirs).stream().collect(Collectors.groupingBy(this::uniqueKey));
    for (XmlNode node : added) {
      String key = uniqueKey(node);
      List<XmlNode> counterparts = ourKinds.getOrDefault(key, List.of());
      if (key.isEmpty()
          || mergeNodes.containsKey(node)
          || counterparts.size() != 1
          || requireNonNull(theirKinds.get(key)).size() != 1) {
        continue;
      }
      MergeNode counterpart = of(counterparts.get(0));
      if (counterpart.theirs != null) {
        continue;
      }
      if (NodeSimilarity.identity(node) != null
          && requireNonNull(NodeSimilarity.identity(node)).isDescriptor()) {
        noteDuplicateType(counterpart, (Element) node);
      } else if (counterpart.base == null) {
        join(counterpart, node);
      }
    }
  }

  /**
   * The key of a node that must be unique among its siblings in a valid file. Empty for a node that
   * may repeat.
   */
  private String uniqueKey(XmlNode node) {
    Entity entity = NodeSimilarity.identity(node);
    if (entity != null) {
      return entity.isDescriptor()
          ? "type " + entity.attribute(MemberPath.TYPE)
          : entity.isInSchema()
                  || entity.role() == Role.WORLD
                  || requireNonNull(node.parent()).isTop()
              ? NodeSimilarity.key(node)
              : "";
    }
    Entity owner = Entity.enclosing(node);
    boolean listed =
        owner != null
            && node instanceof Element element
            && (element.attribute("name") == null || isRecordItem(owner, element))
            && (owner.file().format().dialect() != null
                ? element.is("li")
                    || (owner.role() == Role.ELEMENT && isItem(element))
                    || isAnimator(element)
                : Fields.listed(owner).stream()
                    .anyMatch(
                        field ->
                            field.element() == element
                                && field.hasOwnElement()
                                && Members.def(owner, field.path()).isList()));
    return listed ? "" : NodeSimilarity.key(node);
  }

  private static boolean isRecordItem(Entity owner, Element element) {
    return !owner.blueprint().records().isEmpty()
        && Fields.listed(owner).stream()
            .anyMatch(
                field -> field.element() == element && Members.def(owner, field.path()).isRecord());
  }

  private static boolean isAnimator(Element element) {
    return element.is("attributes") && requireNonNull(element.parent()).is("animators");
  }

  private void noteDuplicateType(MergeNode ours, Element theirs) {
    Entity counterpart = requireNonNull(Entity.of(theirs));
    theirs.walk(
        node -> mergeNodes.computeIfAbsent(node, added -> new MergeNode(null, null, added)));
    of(theirs).outcome = MergeNode.Outcome.DELETED;
    ours.conflicts.add(
        new Conflict(
            Conflict.Kind.RIVAL,
            theirs.name(),
            "Both sides added type "
                + counterpart.attribute(MemberPath.TYPE)
                + ": ours is "
                + ours.subject()
                + " and theirs is "
                + counterpart.quoted()
                + ".",
            XmlWriter.text(theirs)));
  }

  private void decideOurs(MergeNode mergeNode) {
    if (mergeNode.base == null || mergeNode.theirs != null) {
      return;
    }
    MergeNode.Outcome above = requireNonNull(parentIn(mergeNode.ours)).outcome;
    if (above == MergeNode.Outcome.DELETED || above == MergeNode.Outcome.KEPT_IN_CONFLICT) {
      mergeNode.outcome = above;
    } else if (isWrapper(mergeNode)) {
      mergeNode.outcome = MergeNode.Outcome.KEPT_IF_NOT_EMPTY;
    } else if (!mergeNode.conflicts.isEmpty()) {
      // They gave its type to another descriptor, and that conflict already offers both.
      mergeNode.outcome = MergeNode.Outcome.KEPT_IN_CONFLICT;
    } else {
      String message = deletions.conflictMessage(mergeNode, true);
      mergeNode.outcome =
          message == null ? MergeNode.Outcome.DELETED : MergeNode.Outcome.KEPT_IN_CONFLICT;
      if (message != null) {
        mergeNode.conflicts.add(
            mergeNode.ours instanceof Element element
                ? new Conflict(Conflict.Kind.DELETE, element.name(), message, "")
                : new Conflict(
                    Conflict.Kind.TEXT,
                    "",
                    "What follows was changed in ours and deleted in theirs.",
                    ""));
      }
    }
  }

  private void decideTheirs(MergeNode mergeNode) {
    if (mergeNode.ours != null || mergeNode.outcome == MergeNode.Outcome.DELETED) {
      return;
    }
    mergeNode.parent = requireNonNull(parentIn(mergeNode.theirs));
    if (!mergeNode.parent.isKept()) {
      mergeNode.outcome = MergeNode.Outcome.DELETED;
    } else if (isWrapper(mergeNode)) {
      mergeNode.outcome = MergeNode.Outcome.KEPT_IF_NOT_EMPTY;
    } else if (mergeNode.base != null) {
      XmlNode theirs = requireNonNull(mergeNode.theirs);
      String message = deletions.conflictMessage(mergeNode, false);
      mergeNode.outcome =
          message == null ? MergeNode.Outcome.DELETED : MergeNode.Outcome.CONFLICT_ONLY;
      if (message != null) {
        mergeNode.conflicts.add(
            new Conflict(
                theirs instanceof Element ? Conflict.Kind.INSERT : Conflict.Kind.TEXT,
                "",
                message,
                XmlWriter.text(theirs)));
      }
    }
  }

  /**
   * Whether an element only groups others. Editors remove such an element when it becomes empty, so
   * its removal does not conflict with what the other side adds to it.
   */
  private static boolean isWrapper(MergeNode mergeNode) {
    if (!(mergeNode.any() instanceof Element element)
        || mergeNode.isLeaf()
        || NodeSimilarity.identity(element) != null
        || !Escapes.isBlank(element.text())) {
      return false;
    }
    Entity owner = Entity.enclosing(element);
    return owner != null
        && !isAnimator(element)
        && ((element.attributes().isEmpty()
                && MemberElements.isStructure(element.name())
                && owner.file().holdsEntities())
            || (Fields.codec(owner).isWrapper(element) && element.attributes().size() <= 1));
  }

  private void place(MergeNode mergeNode, List<MergeNode> moved) {
    MergeNode theirs = parentIn(mergeNode.theirs);
    MergeNode base = disputedPlaces.contains(mergeNode.base) ? null : parentIn(mergeNode.base);
    mergeNode.parent = parentIn(mergeNode.ours);
    if (theirs == null || theirs == mergeNode.parent || theirs == base) {
      return;
    }
    if (mergeNode.parent == base && theirs.isKept()) {
      mergeNode.parent = theirs;
      moved.add(mergeNode);
    } else {
      keepOurPlace(mergeNode);
    }
  }

  private boolean undoIfLooping(MergeNode mergeNode) {
    Set<MergeNode> seen = new HashSet<>();
    MergeNode at = mergeNode.parent;
    while (at != null && at != mergeNode && seen.add(at)) {
      at = at.parent;
    }
    if (at == mergeNode) {
      keepOurPlace(mergeNode);
    }
    return at == mergeNode;
  }

  private void keepOurPlace(MergeNode mergeNode) {
    mergeNode.parent = parentIn(mergeNode.ours);
    MergeNode deleted = null;
    for (MergeNode above = mergeNode.parent;
        above != null && above.outcome == MergeNode.Outcome.DELETED;
        above = parentIn(above.ours)) {
      deleted = above;
    }
    if (deleted != null && deleted.ours instanceof Element element) {
      element.walk(
          node -> {
            if (of(node).outcome == MergeNode.Outcome.DELETED) {
              of(node).outcome = MergeNode.Outcome.KEPT_IN_CONFLICT;
            }
          });
      deleted.conflicts.add(
          new Conflict(
              Conflict.Kind.DELETE,
              element.name(),
              deleted.subject()
                  + " was deleted in theirs, but still holds "
                  + mergeNode.subject()
                  + ".",
              ""));
    }
    noteMove(mergeNode);
  }

  static void noteMove(MergeNode mergeNode) {
    XmlNode theirs = requireNonNull(mergeNode.theirs);
    Entity entity = Entity.of(theirs);
    Entity under = entity == null || entity.isPart() ? null : entity.parent();
    if (entity == null || under == null) {
      mergeNode.conflicts.add(
          new Conflict(
              Conflict.Kind.TEXT,
              "",
              mergeNode.subject() + " was moved to different places by the two sides.",
              ""));
      return;
    }
    List<Entity> siblings = under.children();
    int at = siblings.indexOf(entity);
    mergeNode.conflicts.add(
        new Conflict(
            Conflict.Kind.MOVE,
            entity.element().name(),
            mergeNode.subject()
                + " stands here in ours, but in theirs under "
                + under.quoted()
                + (at == 0 ? "." : ", after " + siblings.get(at - 1).quoted() + "."),
            Conflict.xml(
                "move",
                "under",
                under.isMovable() ? under.titlePath() : "",
                "after",
                at == 0 ? null : siblings.get(at - 1).title())));
  }
}
