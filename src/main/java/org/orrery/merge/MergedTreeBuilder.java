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
 * Builds the merged tree from a {@link MergePlanner}'s nodes. Each piece of text comes from the
 * side that changed it, or from ours if both did.
 */
final class MergedTreeBuilder {
  private final MergePlanner planner;
  private final List<Conflict> conflicts = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final Element top = new Element("");

  MergedTreeBuilder(MergePlanner planner) {
    this.planner = planner;
    planner.top().merged = top;
    fill(planner.top(), top, "");
    conflicts.addAll(planner.top().conflicts);
    planner.top().conflicts.forEach(conflict -> top.insert(conflict.comment("\n"), null));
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

  /**
   * The version to take a piece from: theirs if only they changed it or if we lack the node, and
   * otherwise ours.
   */
  private static XmlNode source(MergeNode mergeNode, Function<XmlNode, Object> piece) {
    boolean theirs =
        mergeNode.ours == null
            || (mergeNode.theirs != null
                && mergeNode.base != null
                && piece.apply(mergeNode.ours).equals(piece.apply(mergeNode.base)));
    return requireNonNull(theirs ? mergeNode.theirs : mergeNode.ours);
  }

  /**
   * The version to take a piece from, comparing its meaning first and then its exact text. If both
   * sides changed the meaning, passes their node to {@code onConflict}.
   */
  private static XmlNode source(
      MergeNode mergeNode,
      Function<XmlNode, Object> meaning,
      Function<XmlNode, Object> exactText,
      Consumer<XmlNode> onConflict) {
    if (mergeNode.ours == null
        || mergeNode.theirs == null
        || meaning.apply(mergeNode.ours).equals(meaning.apply(mergeNode.theirs))) {
      return source(mergeNode, exactText);
    }
    Object base = mergeNode.base == null ? null : meaning.apply(mergeNode.base);
    if (!meaning.apply(mergeNode.ours).equals(base)
        && !meaning.apply(mergeNode.theirs).equals(base)) {
      onConflict.accept(mergeNode.theirs);
    }
    return source(mergeNode, meaning);
  }

  private static boolean isShared(MergeNode mergeNode, Function<XmlNode, Object> piece) {
    return mergeNode.ours != null
        && mergeNode.theirs != null
        && piece.apply(mergeNode.ours).equals(piece.apply(mergeNode.theirs));
  }

  private XmlNode node(MergeNode mergeNode, String indent) {
    ProgressMonitor.checkCancelled();
    if (mergeNode.any() instanceof Markup) {
      return source(
              mergeNode,
              NodeSimilarity::signature,
              XmlWriter::text,
              theirs -> noteText(mergeNode, XmlWriter.text(theirs)))
          .copy();
    }
    if (mergeNode.ours instanceof Element ours
        && mergeNode.theirs instanceof Element theirs
        && (hasIncompatibleForms(mergeNode, ours, theirs)
            || hasIncompatibleForms(mergeNode, theirs, ours))) {
      if (!ValueEquality.isSameValue(ours, theirs)) {
        noteValue(mergeNode, theirs, MergedTreeBuilder::valueOf);
      }
      return ours.copy();
    }
    Element named =
        (Element)
            source(
                mergeNode,
                node -> ((Element) node).name(),
                node -> ((Element) node).tag(),
                theirs -> noteText(mergeNode, "<" + ((Element) theirs).name() + ">"));
    Element element = new Element(named.name());
    element.setTag(named.tag());
    List<Attribute> attributes = attributes(mergeNode);
    if (mergeNode.isLeaf()) {
      Element equivalent = ValueEquality.equivalentSide(mergeNode, null, notes::add);
      Element inside =
          equivalent != null
              ? equivalent
              : (Element)
                  source(
                      mergeNode,
                      MergedTreeBuilder::meaningInside,
                      MergedTreeBuilder::textInside,
                      theirs -> {
                        // Only the text conflicts, so their side of the conflict gets the merged
                        // attributes.
                        Element offered = (Element) theirs.copy();
                        offered.setAttributes(attributes);
                        noteValue(mergeNode, offered, each -> Escapes.strip(each.text()));
                      });
      NodeSimilarity.childrenOf(inside).forEach(node -> element.insert(node.copy(), null));
      element.setTail(
          isShared(mergeNode, MergedTreeBuilder::textInside)
              ? inside.tail()
              : shifted(inside.tail(), inside, indent));
    } else {
      fill(mergeNode, element, indent);
    }
    element.setAttributes(attributes);
    return element;
  }

  /**
   * Whether one side wrote a value as text and the other as attributes or elements. The two forms
   * cannot be combined.
   */
  private boolean hasIncompatibleForms(MergeNode mergeNode, Element written, Element structured) {
    Element base = (Element) mergeNode.base;
    String was = base == null ? "" : Escapes.strip(base.text());
    String text = Escapes.strip(written.text());
    if (written.firstElement() != null
        || text.isEmpty()
        || text.equals(was)
        || written.isTop()
        || !Escapes.isBlank(structured.text())
        || (base != null
            && NodeSimilarity.signature(base).equals(NodeSimilarity.signature(structured)))) {
      return false;
    }
    // A node that was moved into the element must stay in the result if the other side still has
    // it.
    List<MergeNode> inside = new ArrayList<>();
    NodeSimilarity.childrenOf(structured).stream()
        .filter(Element.class::isInstance)
        .forEach(child -> ((Element) child).walk(node -> inside.add(planner.of(node))));
    return inside.isEmpty()
        ? structured.attributes().stream()
            .anyMatch(
                each ->
                    written.attribute(each.name()) == null
                        && (!was.isEmpty() || Member.hasAxes(structured)))
        : inside.stream().allMatch(each -> each.ours == null || each.theirs == null);
  }

  /** An element's text or, if it has none, the values of its attributes and children. */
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

  private static void noteValue(
      MergeNode mergeNode, Element theirs, Function<Element, String> shown) {
    mergeNode.conflicts.add(
        new Conflict(
            Conflict.Kind.REPLACE,
            ((Element) mergeNode.any()).name(),
            mergeNode.subject()
                + sides(shown.apply((Element) mergeNode.any()), shown.apply(theirs)),
            XmlWriter.text(theirs)));
  }

  private static void noteText(MergeNode mergeNode, String theirs) {
    mergeNode.conflicts.add(
        new Conflict(Conflict.Kind.TEXT, "", "Both sides changed the text here.", theirs));
  }

  private static String sides(@Nullable String ours, @Nullable String theirs) {
    return " is "
        + (ours == null ? "left out" : Phrases.quote(ours))
        + " in ours and "
        + (theirs == null ? "left out" : Phrases.quote(theirs))
        + " in theirs.";
  }

  private List<Attribute> attributes(MergeNode mergeNode) {
    Function<XmlNode, Object> all = node -> ((Element) node).attributes();
    if (mergeNode.ours == null
        || mergeNode.theirs == null
        || all.apply(mergeNode.ours).equals(all.apply(mergeNode.theirs))
        || (mergeNode.base != null
            && List.of(all.apply(mergeNode.ours), all.apply(mergeNode.theirs))
                .contains(all.apply(mergeNode.base)))) {
      return ((Element) source(mergeNode, all)).attributes();
    }
    List<Attribute> merged = new ArrayList<>();
    for (String name :
        Stream.of(mergeNode.ours, mergeNode.theirs)
            .flatMap(node -> ((Element) node).attributes().stream())
            .map(Attribute::name)
            .distinct()
            .toList()) {
      Function<XmlNode, List<Attribute>> named =
          node ->
              ((Element) node)
                  .attributes().stream().filter(each -> each.name().equals(name)).toList();
      Element ours = (Element) mergeNode.ours;
      Element theirs = (Element) mergeNode.theirs;
      Element equivalent = ValueEquality.equivalentSide(mergeNode, name, notes::add);
      // For next_id, the higher counter is above every id that either side allocated.
      XmlNode source =
          equivalent != null
              ? equivalent
              : name.equals("next_id")
                  ? (Numbers.unsigned(theirs.attribute(name))
                          > Numbers.unsigned(ours.attribute(name))
                      ? theirs
                      : ours)
                  : mergeNode.base == null && ours.attribute(name) == null
                      ? theirs
                      : mergeNode.base == null && theirs.attribute(name) == null
                          ? ours
                          : source(
                              mergeNode,
                              node -> Optional.ofNullable(((Element) node).attribute(name)),
                              named::apply,
                              onConflict -> noteAttribute(mergeNode, name));
      merged.addAll(named.apply(source));
    }
    return merged;
  }

  private static void noteAttribute(MergeNode mergeNode, String name) {
    Element ours = (Element) mergeNode.any();
    String theirs = ((Element) requireNonNull(mergeNode.theirs)).attribute(name);
    String subject =
        name.equals("value")
            ? mergeNode.subject()
            : "The " + name + " of " + mergeNode.subject().replaceFirst("^The ", "the ");
    mergeNode.conflicts.add(
        new Conflict(
            Conflict.Kind.ATTRIBUTE,
            ours.name(),
            subject + sides(ours.attribute(name), theirs),
            Conflict.xml("set", "name", name, "value", theirs)));
  }

  private void fill(MergeNode mergeNode, Element element, String indent) {
    ChildOrdering ordering = new ChildOrdering(planner, mergeNode);
    for (MergeNode child : ordering.children()) {
      boolean movedByUs = child.ours != null && planner.parentIn(child.theirs) != mergeNode;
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
                mergeNode,
                node -> Escapes.strip(((Element) node).tail()),
                node -> ((Element) node).tail(),
                theirs -> noteText(mergeNode, ((Element) theirs).tail()));
    if (from.first() == null && element.first() != null && Escapes.isBlank(from.tail())) {
      // That side emptied the element, so take the white space before the end tag from the other
      // side.
      from =
          (Element)
              requireNonNullElse(from == mergeNode.ours ? mergeNode.theirs : mergeNode.ours, from);
    }
    element.setTail(
        isShared(mergeNode, node -> ((Element) node).tail())
            ? from.tail()
            : shifted(from.tail(), from, indent));
  }

  private void append(MergeNode mergeNode, Element parent, String lead, String outerIndent) {
    int lineStart = Math.max(lead.lastIndexOf('\n'), lead.lastIndexOf('\r')) + 1;
    boolean ownLine = lineStart > 0 && Escapes.isBlank(lead.substring(lineStart));
    String indent = ownLine ? lead.substring(lineStart) : outerIndent;
    XmlNode node =
        mergeNode.outcome == MergeNode.Outcome.CONFLICT_ONLY ? null : node(mergeNode, indent);
    if (mergeNode.outcome == MergeNode.Outcome.KEPT_IF_NOT_EMPTY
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
    // Nothing may come before the XML declaration.
    boolean declaration = node instanceof Markup markup && markup.kind() == Markup.Kind.INSTRUCTION;
    if (declaration) {
      planner.top().conflicts.addAll(mergeNode.conflicts);
    }
    for (Conflict conflict : declaration ? List.<Conflict>of() : mergeNode.conflicts) {
      Markup comment = conflict.comment(ownLine ? lineBreak : "\n");
      comment.setLead(next);
      parent.insert(comment, null);
      conflicts.add(conflict);
      next = lineBreak;
    }
    if (node != null) {
      node.setLead(next);
      parent.insert(node, null);
      mergeNode.merged = node;
    }
  }

  /** Re-indents white space from inside an element that has moved to another indentation. */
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
