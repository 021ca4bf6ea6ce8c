package org.orrery.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.ProgressMonitor;
import org.orrery.model.Member;
import org.orrery.model.Phrases;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Lines;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/**
 * Writes a weave's strands as one tree. Each piece of text is the one that a side changed, and ours
 * where both did.
 */
final class MergedTreeBuilder {
  private final MergePlanner weave;
  private final List<Conflict> conflicts = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final Element top = new Element("");

  MergedTreeBuilder(MergePlanner weave) {
    this.weave = weave;
    weave.top().merged = top;
    fill(weave.top(), top, "");
    conflicts.addAll(weave.top().conflicts);
    weave.top().conflicts.forEach(conflict -> top.insert(conflict.comment("\n"), null));
  }

  Element top() {
    return top;
  }

  List<Conflict> conflicts() {
    return conflicts;
  }

  List<String> notes() {
    return notes;
  }

  /** The version whose piece counts: theirs if only they changed it, or if we have none. */
  private static XmlNode source(MergeNode strand, Function<XmlNode, Object> piece) {
    boolean theirs =
        strand.ours == null
            || (strand.theirs != null
                && strand.base != null
                && piece.apply(strand.ours).equals(piece.apply(strand.base)));
    return requireNonNull(theirs ? strand.theirs : strand.ours);
  }

  /**
   * As above, going by what the piece means before how it is spelled. Where both changed that, the
   * clash is told.
   */
  private static XmlNode source(
      MergeNode strand,
      Function<XmlNode, Object> meaning,
      Function<XmlNode, Object> spelling,
      Consumer<XmlNode> clash) {
    if (strand.ours == null
        || strand.theirs == null
        || meaning.apply(strand.ours).equals(meaning.apply(strand.theirs))) {
      return source(strand, spelling);
    }
    Object base = strand.base == null ? null : meaning.apply(strand.base);
    if (!meaning.apply(strand.ours).equals(base) && !meaning.apply(strand.theirs).equals(base)) {
      clash.accept(strand.theirs);
    }
    return source(strand, meaning);
  }

  private static boolean isShared(MergeNode strand, Function<XmlNode, Object> piece) {
    return strand.ours != null
        && strand.theirs != null
        && piece.apply(strand.ours).equals(piece.apply(strand.theirs));
  }

  private XmlNode node(MergeNode strand, String indent) {
    ProgressMonitor.checkCancelled();
    if (strand.any() instanceof Markup) {
      return source(
              strand,
              NodeSimilarity::signature,
              XmlWriter::text,
              theirs -> noteText(strand, XmlWriter.text(theirs)))
          .copy();
    }
    if (strand.ours instanceof Element ours
        && strand.theirs instanceof Element theirs
        && (isRecast(strand, ours, theirs) || isRecast(strand, theirs, ours))) {
      if (!ValueEquality.isRespelling(ours, theirs)) {
        noteValue(strand, theirs, MergedTreeBuilder::valueOf);
      }
      return ours.copy();
    }
    Element named =
        (Element)
            source(
                strand,
                node -> ((Element) node).name(),
                node -> ((Element) node).tag(),
                theirs -> noteText(strand, "<" + ((Element) theirs).name() + ">"));
    Element element = new Element(named.name());
    element.setTag(named.tag());
    List<Attribute> attributes = attributes(strand);
    if (strand.isLeaf()) {
      Element settled = ValueEquality.settle(strand, null, notes::add);
      Element inside =
          settled != null
              ? settled
              : (Element)
                  source(
                      strand,
                      MergedTreeBuilder::meaningInside,
                      MergedTreeBuilder::textInside,
                      theirs -> {
                        // Only the text is in question, so their side has the merged attributes
                        // too.
                        Element offered = (Element) theirs.copy();
                        offered.setAttributes(attributes);
                        noteValue(strand, offered, each -> Escapes.strip(each.text()));
                      });
      NodeSimilarity.childrenOf(inside).forEach(node -> element.insert(node.copy(), null));
      element.setTail(
          isShared(strand, MergedTreeBuilder::textInside)
              ? inside.tail()
              : shifted(inside.tail(), inside, indent));
    } else {
      fill(strand, element, indent);
    }
    element.setAttributes(attributes);
    return element;
  }

  /**
   * Whether one side wrote a value as text and the other in attributes or elements, which cannot be
   * mixed.
   */
  private boolean isRecast(MergeNode strand, Element written, Element recast) {
    Element base = (Element) strand.base;
    String was = base == null ? "" : Escapes.strip(base.text());
    String text = Escapes.strip(written.text());
    if (written.firstElement() != null
        || text.isEmpty()
        || text.equals(was)
        || written.isTop()
        || !Escapes.isBlank(recast.text())
        || (base != null
            && NodeSimilarity.signature(base).equals(NodeSimilarity.signature(recast)))) {
      return false;
    }
    // What has been moved in must stay in the result, where the other side still has it.
    List<MergeNode> inside = new ArrayList<>();
    NodeSimilarity.childrenOf(recast).stream()
        .filter(Element.class::isInstance)
        .forEach(child -> ((Element) child).walk(node -> inside.add(weave.of(node))));
    return inside.isEmpty()
        ? recast.attributes().stream()
            .anyMatch(
                each ->
                    written.attribute(each.name()) == null
                        && (!was.isEmpty() || Member.hasAxes(recast)))
        : inside.stream().allMatch(each -> each.ours == null || each.theirs == null);
  }

  /** Its text, or else the values in its attributes and elements. */
  private static String valueOf(Element element) {
    return !Escapes.isBlank(element.text())
        ? Escapes.strip(element.text())
        : Stream.concat(
                element.attributes().stream().map(Attribute::value),
                element.children().stream().map(child -> Escapes.strip(child.text())))
            .collect(Collectors.joining(" "));
  }

  private static Object meaningInside(XmlNode node) {
    return List.of(Escapes.strip(((Element) node).text()), ValueEquality.comments((Element) node));
  }

  private static Object textInside(XmlNode node) {
    return NodeSimilarity.childrenOf(node).stream()
            .map(child -> child.lead() + XmlWriter.text(child))
            .collect(Collectors.joining())
        + ((Element) node).tail();
  }

  private static void noteValue(MergeNode strand, Element theirs, Function<Element, String> shown) {
    strand.conflicts.add(
        new Conflict(
            Conflict.Kind.REPLACE,
            ((Element) strand.any()).name(),
            strand.subject() + sides(shown.apply((Element) strand.any()), shown.apply(theirs)),
            XmlWriter.text(theirs)));
  }

  private static void noteText(MergeNode strand, String theirs) {
    strand.conflicts.add(
        new Conflict(Conflict.Kind.TEXT, "", "Both sides changed the text here.", theirs));
  }

  private static String sides(@Nullable String ours, @Nullable String theirs) {
    return " is "
        + (ours == null ? "left out" : Phrases.quote(ours))
        + " in ours and "
        + (theirs == null ? "left out" : Phrases.quote(theirs))
        + " in theirs.";
  }

  private List<Attribute> attributes(MergeNode strand) {
    Function<XmlNode, Object> all = node -> ((Element) node).attributes();
    if (strand.ours == null
        || strand.theirs == null
        || all.apply(strand.ours).equals(all.apply(strand.theirs))
        || (strand.base != null
            && List.of(all.apply(strand.ours), all.apply(strand.theirs))
                .contains(all.apply(strand.base)))) {
      return ((Element) source(strand, all)).attributes();
    }
    List<Attribute> merged = new ArrayList<>();
    for (String name :
        Stream.of(strand.ours, strand.theirs)
            .flatMap(node -> ((Element) node).attributes().stream())
            .map(Attribute::name)
            .distinct()
            .toList()) {
      Function<XmlNode, List<Attribute>> named =
          node ->
              ((Element) node)
                  .attributes().stream().filter(each -> each.name().equals(name)).toList();
      Element ours = (Element) strand.ours;
      Element theirs = (Element) strand.theirs;
      Element settled = ValueEquality.settle(strand, name, notes::add);
      // The higher of two counters is past every id that either side handed out.
      XmlNode source =
          settled != null
              ? settled
              : name.equals("next_id")
                  ? (Numbers.unsigned(theirs.attribute(name))
                          > Numbers.unsigned(ours.attribute(name))
                      ? theirs
                      : ours)
                  : strand.base == null && ours.attribute(name) == null
                      ? theirs
                      : strand.base == null && theirs.attribute(name) == null
                          ? ours
                          : source(
                              strand,
                              node -> Optional.ofNullable(((Element) node).attribute(name)),
                              named::apply,
                              clash -> noteAttribute(strand, name));
      merged.addAll(named.apply(source));
    }
    return merged;
  }

  private static void noteAttribute(MergeNode strand, String name) {
    Element ours = (Element) strand.any();
    String theirs = ((Element) requireNonNull(strand.theirs)).attribute(name);
    String subject =
        name.equals("value")
            ? strand.subject()
            : "The " + name + " of " + strand.subject().replaceFirst("^The ", "the ");
    strand.conflicts.add(
        new Conflict(
            Conflict.Kind.ATTRIBUTE,
            ours.name(),
            subject + sides(ours.attribute(name), theirs),
            Conflict.xml("set", "name", name, "value", theirs)));
  }

  private void fill(MergeNode strand, Element element, String indent) {
    ChildOrdering ordering = new ChildOrdering(weave, strand);
    for (MergeNode child : ordering.children()) {
      boolean movedByUs = child.ours != null && weave.parentIn(child.theirs) != strand;
      XmlNode from =
          source(
              child,
              node -> Escapes.strip(node.lead()),
              XmlNode::lead,
              theirs -> noteText(child, theirs.lead()));
      if (Escapes.isBlank(from.lead()) && (movedByUs || ordering.isPlacedByThem(child))) {
        from = requireNonNull(movedByUs ? child.ours : child.theirs);
      }
      append(
          child,
          element,
          isShared(child, XmlNode::lead)
              ? from.lead()
              : shifted(from.lead(), requireNonNull(from.parent()), indent),
          indent);
    }
    Element from =
        (Element)
            source(
                strand,
                node -> Escapes.strip(((Element) node).tail()),
                node -> ((Element) node).tail(),
                theirs -> noteText(strand, ((Element) theirs).tail()));
    if (from.first() == null && element.first() != null && Escapes.isBlank(from.tail())) {
      // That side emptied it, so only the other knows where its end tag stands.
      from = (Element) requireNonNullElse(from == strand.ours ? strand.theirs : strand.ours, from);
    }
    element.setTail(
        isShared(strand, node -> ((Element) node).tail())
            ? from.tail()
            : shifted(from.tail(), from, indent));
  }

  private void append(MergeNode strand, Element parent, String lead, String outerIndent) {
    int lineStart = Math.max(lead.lastIndexOf('\n'), lead.lastIndexOf('\r')) + 1;
    boolean ownLine = lineStart > 0 && Escapes.isBlank(lead.substring(lineStart));
    String indent = ownLine ? lead.substring(lineStart) : outerIndent;
    XmlNode node = strand.fate == MergeNode.Fate.NOTED ? null : node(strand, indent);
    if (strand.fate == MergeNode.Fate.IF_NEEDED
        && node instanceof Element wrapper
        && wrapper.first() == null) {
      return;
    }
    String next = lead;
    String lineBreak =
        !ownLine
            ? ""
            : (lead.startsWith("\r\n", lineStart - 2)
                    ? "\r\n"
                    : lead.substring(lineStart - 1, lineStart))
                + indent;
    // Nothing may stand before a declaration.
    boolean declaration = node instanceof Markup markup && markup.kind() == Markup.Kind.INSTRUCTION;
    if (declaration) {
      weave.top().conflicts.addAll(strand.conflicts);
    }
    for (Conflict conflict : declaration ? List.<Conflict>of() : strand.conflicts) {
      Markup comment = conflict.comment(ownLine ? lineBreak : "\n");
      comment.setLead(next);
      parent.insert(comment, null);
      conflicts.add(conflict);
      next = lineBreak;
    }
    if (node != null) {
      node.setLead(next);
      parent.insert(node, null);
      strand.merged = node;
    }
  }

  /** Blanks from inside an element, moved along with it to another indentation. */
  private static String shifted(String blanks, Element holder, String indent) {
    String was = holder.isTop() ? "" : Lines.indentOf(holder);
    int lineStart = Math.max(blanks.lastIndexOf('\n'), blanks.lastIndexOf('\r')) + 1;
    return was == null
            || was.equals(indent)
            || lineStart == 0
            || !Escapes.isBlank(blanks)
            || !blanks.startsWith(was, lineStart)
        ? blanks
        : blanks.substring(0, lineStart) + indent + blanks.substring(lineStart + was.length());
  }
}
