package org.orrery.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.edit.Link;
import org.orrery.edit.SequenceRename;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Lines;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/**
 * Checks a finished merge for problems that neither side had: a loop of parents, a link with the
 * wrong target, or an error. Each becomes a conflict in the file.
 */
final class MergeReview {
  private final MergeDraft draft;
  private final MergeEdits edits;

  /** The conflicts found, each with the node that its comment goes above. */
  private final List<Map.Entry<XmlNode, Conflict>> found = new ArrayList<>();

  MergeReview(MergeDraft draft, MergeEdits edits) {
    this.draft = draft;
    this.edits = edits;
  }

  /** Undoes each change of theirs to a parent or a base that makes a loop with a change of ours. */
  void breakLoops() {
    Map<Entity, Entity> parents = new HashMap<>();
    List<MergeDraft.LinkVersions> changedByThem = new ArrayList<>();
    for (MergeDraft.LinkVersions link : draft.links()) {
      Link merged =
          List.of(MemberPath.PARENT, MemberPath.EXTENDS).contains(link.any().member())
              ? draft.merged(link)
              : null;
      Entity parent = merged == null ? null : merged.target();
      if (merged != null && parent != null) {
        parents.put(merged.holder(), parent);
        Link ours = link.ours();
        if (link.mergeNode().ours != null && (ours == null || !draft.agrees(merged, ours))) {
          changedByThem.add(link);
        }
      }
    }
    while (changedByThem.removeIf(link -> undoIfLooping(link, parents))) {
      // Undoing one change may create another loop.
    }
  }

  private boolean undoIfLooping(MergeDraft.LinkVersions link, Map<Entity, Entity> parents) {
    Link merged = requireNonNull(draft.merged(link));
    Entity holder = merged.holder();
    Set<Entity> seen = new HashSet<>();
    Entity at = parents.get(holder);
    while (at != null && at != holder && seen.add(at)) {
      at = parents.get(at);
    }
    if (at != holder) {
      return false;
    }
    Entity ours =
        Optional.ofNullable(link.ours()).map(Link::target).map(draft::merged).orElse(null);
    String text =
        requireNonNullElse(
            ours == null ? null : merged.kind().textFor(holder, ours),
            ((Element) requireNonNull(link.mergeNode().ours)).strippedAttribute(merged.slot()));
    edits.write(draft, holder.element(), merged.slot(), text);
    parents.compute(holder, (same, old) -> ours);
    String message =
        merged.subject()
            + " is "
            + Phrases.quote(merged.text())
            + " in theirs, which makes a loop with a change in ours.";
    found.add(
        Map.entry(
            holder.element(),
            new Conflict(
                Conflict.Kind.ATTRIBUTE,
                holder.element().name(),
                message,
                Conflict.xml("set", "name", merged.slot(), "value", merged.text()))));
    return true;
  }

  /**
   * Reports links that resolve to the wrong entity. A link that resolves to nothing is left to
   * {@link #findNewErrors}, or to the conflict that holds its target.
   */
  void findWrongTargets() {
    Set<XmlNode> reported = found.stream().map(Map.Entry::getKey).collect(Collectors.toSet());
    for (MergeDraft.LinkVersions link : draft.links()) {
      Link merged = draft.merged(link);
      Entity target = merged == null ? null : merged.target();
      List<Link> intended = draft.intended(link);
      if (merged != null
          && target != null
          && !reported.contains(merged.element())
          && intended.stream().noneMatch(each -> draft.agrees(merged, each))) {
        Link side = intended.get(0);
        Entity meant = side.target();
        report(
            merged.element(),
            merged.subject()
                + " now leads to "
                + (meant != null && meant.title().equals(target.title()) ? "another " : "")
                + target.quoted()
                + ", but led to "
                + (meant == null ? "no single entity" : meant.quoted())
                + (side.equals(link.ours()) ? " in ours." : " in theirs."));
      }
    }
  }

  /**
   * Reports each animation that now plays other frames, because the other side renamed its sequence
   * and gave the name to another.
   */
  void findWrongAnimations() {
    EntityFile file = draft.version.file();
    for (Entity entity : file.has(Format.Trait.DESCRIPTORS) ? file.entities() : List.<Entity>of()) {
      Fields.forEach(
          entity,
          (field, def) -> {
            MemberPath path = field.path();
            Element element = field.element();
            MergeNode node =
                SequenceRename.namesASequence(entity, path) ? draft.mergeNodeOf(element) : null;
            String name = Escapes.strip(element.text());
            Map<String, String> frames = node == null ? Map.of() : framesByName(entity, path);
            List<String> meant =
                Stream.of(node == null ? null : node.ours, node == null ? null : node.theirs)
                    .filter(
                        side ->
                            side instanceof Element written
                                && Escapes.strip(written.text()).equals(name))
                    .flatMap(
                        side ->
                            Stream.ofNullable(
                                framesByName(requireNonNull(Entity.enclosing(side)), path)
                                    .get(name)))
                    .toList();
            if (frames.containsKey(name)
                && !meant.contains(frames.get(name))
                && meant.stream().anyMatch(frames::containsValue)) {
              report(
                  element,
                  "The "
                      + path
                      + " of "
                      + entity.quoted()
                      + " now plays other frames, as "
                      + Phrases.quote(name)
                      + " has become another sequence's name.");
            }
          });
    }
  }

  private static Map<String, String> framesByName(Entity entity, MemberPath animation) {
    Map<String, String> frames = new HashMap<>();
    Member sequences = Members.find(entity, animation.sibling("sequence"));
    Sequence.parseValid(sequences == null ? List.of() : sequences.values())
        .forEach(each -> frames.put(each.name(), each.start() + " " + each.end()));
    return frames;
  }

  /**
   * Reports the errors of the merged file that neither side has. If there is another conflict,
   * which may explain them, they become notes instead.
   *
   * @param sides ours and theirs. The edits that the merge made to them are undone
   */
  void findNewErrors(Merge.Validator validator, List<FileVersion> sides) {
    List<Merge.Defect> errors = new ArrayList<>(validator.errorsIn(draft.version.file()));
    for (FileVersion side : errors.isEmpty() ? List.<FileVersion>of() : sides) {
      while (side.history().undoName() != null) {
        side.history().undo();
      }
      Set<List<Object>> known = new HashSet<>();
      for (Merge.Defect error : validator.errorsIn(side.file())) {
        known.add(List.of(error.code(), draft.planner.of(error.node())));
        known.add(List.of(error.code(), error.message()));
      }
      errors.removeIf(
          error ->
              known.contains(List.of(error.code(), error.message()))
                  || known.contains(List.of(error.code(), enclosingMergeNode(error.node()))));
    }
    boolean clean = found.isEmpty() && draft.builder.conflicts().isEmpty();
    for (Merge.Defect error : errors) {
      String sentence = "Neither side has this error: " + error.message();
      if (clean) {
        report(error.node(), sentence);
      } else {
        edits.note(sentence);
      }
    }
  }

  private MergeNode enclosingMergeNode(XmlNode merged) {
    MergeNode mergeNode = draft.mergeNodeOf(merged);
    return mergeNode != null ? mergeNode : enclosingMergeNode(requireNonNull(merged.parent()));
  }

  private void report(XmlNode at, String message) {
    found.add(Map.entry(at, new Conflict(Conflict.Kind.TEXT, "", message, "")));
  }

  /** Writes the conflicts into the merged tree, whose model is out of date from then on. */
  List<Conflict> writeConflicts() {
    for (Map.Entry<XmlNode, Conflict> each : found) {
      XmlNode node = each.getKey();
      Element parent = node.parent();
      String indent = Lines.indentOf(node);
      String lineStart =
          (node.lead().contains("\r\n") ? "\r\n" : "\n") + requireNonNullElse(indent, "");
      Markup comment = each.getValue().comment(lineStart);
      if (parent == null || node instanceof Markup) {
        // Nothing may come before the XML declaration.
        draft.builder.top().insert(comment, null);
      } else {
        comment.setLead(node.lead());
        node.setLead(indent == null ? "" : lineStart);
        parent.insert(comment, node);
      }
    }
    return found.stream().map(Map.Entry::getValue).toList();
  }
}
