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

/** Joins three versions' nodes into strands, and decides which stay and under what. */
final class MergePlanner {
  private final Map<XmlNode, MergeNode> strands = new HashMap<>();
  private final MergeNode top;

  /** The tags that some element of plain XML holds several of, each after that element's tag. */
  private final Set<List<String>> repeated = new HashSet<>();

  private final DeletionCheck deletions;
  private final Set<XmlNode> disputedPlaces;

  /** Takes the nodes of the base whose place is not known, as well as the three versions. */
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
        .walk(node -> strands.computeIfAbsent(node, added -> new MergeNode(null, added, null)));
    top = of(ours.top());
    Stream.of(ours, theirs)
        .filter(side -> side.file().has(Format.Trait.ELEMENTS))
        .forEach(side -> side.top().walk(this::noteRepeats));
    Element ourRoot = ours.file().root().element();
    Element theirRoot = theirs.file().root().element();
    if (of(ourRoot).base == null && !strands.containsKey(theirRoot)) {
      join(of(ourRoot), theirRoot);
    }
    theirs
        .top()
        .walk(
            node -> {
              if (strands.computeIfAbsent(node, added -> new MergeNode(null, null, added)).ours
                      != null
                  && node instanceof Element element) {
                joinAdditions(element);
              }
            });
    ours.top().walk(node -> judgeOurs(of(node)));
    theirs.top().walk(node -> judgeTheirs(of(node)));
    List<MergeNode> moved = new ArrayList<>();
    ours.top().walk(node -> place(of(node), moved));
    while (moved.removeIf(this::undoIfLooping)) {
      // Taking one move back may close another loop.
    }
  }

  MergeNode top() {
    return top;
  }

  MergeNode of(XmlNode node) {
    return requireNonNull(strands.get(node));
  }

  @Nullable MergeNode parentIn(@Nullable XmlNode node) {
    return node == null || node.parent() == null ? null : of(requireNonNull(node.parent()));
  }

  private void add(MergeNode strand) {
    ProgressMonitor.checkCancelled();
    Stream.of(strand.base, strand.ours, strand.theirs)
        .filter(Objects::nonNull)
        .forEach(node -> strands.put(node, strand));
  }

  private void noteRepeats(XmlNode node) {
    if (node instanceof Element holder) {
      Set<String> tags = new HashSet<>();
      holder.children().stream()
          .filter(child -> !tags.add(child.name()))
          .forEach(child -> repeated.add(List.of(holder.name(), child.name())));
    }
  }

  /** Whether only its place tells an element of plain XML from others that may stand beside it. */
  private boolean isItem(Element element) {
    String holder = requireNonNull(element.parent()).name();
    String tag = element.name();
    return NodeSimilarity.key(element).equals(tag)
        && (repeated.contains(List.of(holder, tag))
            || Stream.of(tag + "s", tag + "es", tag.replaceFirst("y$", "") + "ies", tag + "List")
                .anyMatch(holder::equalsIgnoreCase));
  }

  private void join(MergeNode strand, XmlNode theirs) {
    strand.theirs = theirs;
    strands.put(theirs, strand);
  }

  /**
   * What both sides added is one thing if it is the same, or if only one of its kind can be there.
   */
  private void joinAdditions(Element theirs) {
    List<XmlNode> added =
        NodeSimilarity.childrenOf(theirs).stream()
            .filter(node -> !strands.containsKey(node))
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
        all.stream().collect(Collectors.groupingBy(this::soleKey));
    Map<String, List<XmlNode>> theirKinds =
        NodeSimilarity.childrenOf(theirs).stream().collect(Collectors.groupingBy(this::soleKey));
    for (XmlNode node : added) {
      String key = soleKey(node);
      List<XmlNode> rivals = ourKinds.getOrDefault(key, List.of());
      if (key.isEmpty()
          || strands.containsKey(node)
          || rivals.size() != 1
          || requireNonNull(theirKinds.get(key)).size() != 1) {
        continue;
      }
      MergeNode rival = of(rivals.get(0));
      if (rival.theirs != null) {
        continue;
      }
      if (NodeSimilarity.identity(node) != null
          && requireNonNull(NodeSimilarity.identity(node)).isDescriptor()) {
        noteRival(rival, (Element) node);
      } else if (rival.base == null) {
        join(rival, node);
      }
    }
  }

  /** The key of a node that has no namesakes in a sound file, or nothing. */
  private String soleKey(XmlNode node) {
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

  private void noteRival(MergeNode ours, Element theirs) {
    Entity rival = requireNonNull(Entity.of(theirs));
    theirs.walk(node -> strands.computeIfAbsent(node, added -> new MergeNode(null, null, added)));
    of(theirs).fate = MergeNode.Fate.GONE;
    ours.conflicts.add(
        new Conflict(
            Conflict.Kind.RIVAL,
            theirs.name(),
            "Both sides added type "
                + rival.attribute(MemberPath.TYPE)
                + ": ours is "
                + ours.subject()
                + " and theirs is "
                + rival.quoted()
                + ".",
            XmlWriter.text(theirs)));
  }

  private void judgeOurs(MergeNode strand) {
    if (strand.base == null || strand.theirs != null) {
      return;
    }
    MergeNode.Fate above = requireNonNull(parentIn(strand.ours)).fate;
    if (above == MergeNode.Fate.GONE || above == MergeNode.Fate.HELD) {
      strand.fate = above;
    } else if (isWrapper(strand)) {
      strand.fate = MergeNode.Fate.IF_NEEDED;
    } else if (!strand.conflicts.isEmpty()) {
      // Theirs gave its type to another descriptor, and that conflict already offers both.
      strand.fate = MergeNode.Fate.HELD;
    } else {
      String clash = deletions.clash(strand, true);
      strand.fate = clash == null ? MergeNode.Fate.GONE : MergeNode.Fate.HELD;
      if (clash != null) {
        strand.conflicts.add(
            strand.ours instanceof Element element
                ? new Conflict(Conflict.Kind.DELETE, element.name(), clash, "")
                : new Conflict(
                    Conflict.Kind.TEXT,
                    "",
                    "What follows was changed in ours and deleted in theirs.",
                    ""));
      }
    }
  }

  private void judgeTheirs(MergeNode strand) {
    if (strand.ours != null || strand.fate == MergeNode.Fate.GONE) {
      return;
    }
    strand.parent = requireNonNull(parentIn(strand.theirs));
    if (!strand.parent.isThere()) {
      strand.fate = MergeNode.Fate.GONE;
    } else if (isWrapper(strand)) {
      strand.fate = MergeNode.Fate.IF_NEEDED;
    } else if (strand.base != null) {
      XmlNode theirs = requireNonNull(strand.theirs);
      String clash = deletions.clash(strand, false);
      strand.fate = clash == null ? MergeNode.Fate.GONE : MergeNode.Fate.NOTED;
      if (clash != null) {
        strand.conflicts.add(
            new Conflict(
                theirs instanceof Element ? Conflict.Kind.INSERT : Conflict.Kind.TEXT,
                "",
                clash,
                XmlWriter.text(theirs)));
      }
    }
  }

  /**
   * Editors remove such an element as they empty it, which says nothing about what another side
   * puts in it.
   */
  private static boolean isWrapper(MergeNode strand) {
    if (!(strand.any() instanceof Element element)
        || strand.isLeaf()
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

  private void place(MergeNode strand, List<MergeNode> moved) {
    MergeNode theirs = parentIn(strand.theirs);
    MergeNode base = disputedPlaces.contains(strand.base) ? null : parentIn(strand.base);
    strand.parent = parentIn(strand.ours);
    if (theirs == null || theirs == strand.parent || theirs == base) {
      return;
    }
    if (strand.parent == base && theirs.isThere()) {
      strand.parent = theirs;
      moved.add(strand);
    } else {
      keepOurPlace(strand);
    }
  }

  private boolean undoIfLooping(MergeNode strand) {
    Set<MergeNode> seen = new HashSet<>();
    MergeNode at = strand.parent;
    while (at != null && at != strand && seen.add(at)) {
      at = at.parent;
    }
    if (at == strand) {
      keepOurPlace(strand);
    }
    return at == strand;
  }

  private void keepOurPlace(MergeNode strand) {
    strand.parent = parentIn(strand.ours);
    MergeNode deleted = null;
    for (MergeNode above = strand.parent;
        above != null && above.fate == MergeNode.Fate.GONE;
        above = parentIn(above.ours)) {
      deleted = above;
    }
    if (deleted != null && deleted.ours instanceof Element element) {
      element.walk(
          node -> {
            if (of(node).fate == MergeNode.Fate.GONE) {
              of(node).fate = MergeNode.Fate.HELD;
            }
          });
      deleted.conflicts.add(
          new Conflict(
              Conflict.Kind.DELETE,
              element.name(),
              deleted.subject()
                  + " was deleted in theirs, but still holds "
                  + strand.subject()
                  + ".",
              ""));
    }
    noteMove(strand);
  }

  static void noteMove(MergeNode strand) {
    XmlNode theirs = requireNonNull(strand.theirs);
    Entity entity = theirs instanceof Element element ? Entity.of(element) : null;
    Entity under = entity == null || entity.isPart() ? null : entity.parent();
    if (entity == null || under == null) {
      strand.conflicts.add(
          new Conflict(
              Conflict.Kind.TEXT,
              "",
              strand.subject() + " was moved to different places by the two sides.",
              ""));
      return;
    }
    List<Entity> siblings = under.children();
    int at = siblings.indexOf(entity);
    strand.conflicts.add(
        new Conflict(
            Conflict.Kind.MOVE,
            entity.element().name(),
            strand.subject()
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
