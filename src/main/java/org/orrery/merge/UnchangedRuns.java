package org.orrery.merge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.model.Entity;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Lines;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/**
 * Finds runs of sibling instances whose lines are the same in all versions of a file. The first and
 * the last of a run stay in the excerpt, so each change keeps its neighbours.
 */
final class UnchangedRuns {
  /** The indexes of a run's first line and of the line after its last. */
  record Run(int from, int to) {}

  /** A node, and the line on which it starts. */
  private record Start(XmlNode node, int line) {}

  private final BitSet changed;
  private final Set<XmlNode> needed = new HashSet<>();
  private final List<Run> runs = new ArrayList<>();

  private UnchangedRuns(BitSet changed) {
    this.changed = changed;
  }

  /** The runs in document order, which hold none of the needed entities. */
  static List<Run> in(Element top, BitSet changedLines, Collection<Entity> neededEntities) {
    UnchangedRuns finder = new UnchangedRuns(changedLines);
    for (Entity entity : neededEntities) {
      XmlNode at = entity.element();
      while (at != null && finder.needed.add(at)) {
        at = at.parent();
      }
    }
    finder.findIn(top, 0);
    return finder.runs;
  }

  private void findIn(Element parent, int startLine) {
    int line = startLine + parent.startTagBreaks();
    int endLine = startLine + parent.lineBreaks();
    XmlNode first = parent.first();
    if (first != null && nextChangeFrom(startLine) > endLine && mayLeaveOutContent(parent)) {
      runs.add(new Run(line + Lines.breaks(first.lead()), endLine));
      return;
    }
    int nextChange = -1;
    // The unchanged siblings before the current one.
    List<Start> run = new ArrayList<>();
    for (XmlNode node = parent.first(); node != null; node = node.next()) {
      line += Lines.breaks(node.lead());
      if (nextChange < line) {
        nextChange = nextChangeFrom(line);
      }
      if (nextChange > line + node.lineBreaks() && mayBeLeftOut(node)) {
        run.add(new Start(node, line));
      } else {
        endRun(run);
        findInside(new Start(node, line));
      }
      line += node.lineBreaks();
    }
    endRun(run);
  }

  private int nextChangeFrom(int line) {
    int next = changed.nextSetBit(line);
    return next < 0 ? Integer.MAX_VALUE : next;
  }

  /** An unchanged list of children has no change whose neighbours it must keep. */
  private boolean mayLeaveOutContent(Element parent) {
    return Escapes.isBlank(parent.tail())
        && Lines.breaks(parent.tail()) > 0
        && parent.tag().endSpace().isEmpty()
        && Stream.iterate(parent.first(), Objects::nonNull, XmlNode::next)
            .allMatch(this::mayBeLeftOut);
  }

  private boolean mayBeLeftOut(XmlNode node) {
    Entity entity = Entity.of(node);
    return (entity == null
            ? node instanceof Markup markup && markup.kind() == Markup.Kind.COMMENT
            : entity.isInstance())
        && Escapes.isBlank(node.lead())
        && Lines.breaks(node.lead()) > 0
        && !needed.contains(node);
  }

  private void endRun(List<Start> run) {
    // A comment belongs to the entity after it, so a run's neighbours must be elements.
    int first = 0;
    int last = run.size() - 1;
    while (first < last && !(run.get(first).node() instanceof Element)) {
      first++;
    }
    while (first < last && !(run.get(last).node() instanceof Element)) {
      last--;
    }
    int from = first + 1 < last ? run.get(first + 1).line() : -1;
    if (first <= last) {
      findInside(run.get(first));
    }
    if (from >= 0) {
      runs.add(new Run(from, run.get(last).line()));
    }
    if (first < last) {
      findInside(run.get(last));
    }
    run.clear();
  }

  private void findInside(Start start) {
    if (start.node() instanceof Element element) {
      findIn(element, start.line());
    }
  }
}
