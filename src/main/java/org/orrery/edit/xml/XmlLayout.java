package org.orrery.edit.xml;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.EncodableText;
import org.orrery.xml.Escapes;
import org.orrery.xml.Lines;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;

/** Inserts, moves and removes one document's elements, matching the layout of their neighbours. */
public final class XmlLayout {
  private final Transaction transaction;
  private final Document document;
  private final XmlStyle style;

  public XmlLayout(Transaction transaction, Document document) {
    this.transaction = transaction;
    this.document = document;
    style = XmlStyle.of(document);
  }

  XmlStyle style() {
    return style;
  }

  /** Inserts a detached element before a sibling and that sibling's comments, or at the end. */
  public Element insert(Element parent, Element element, @Nullable Element before) {
    XmlNode place = before == null ? null : Comments.withAttached(before).get(0);
    String lead = leadFor(parent, element, place);
    if (parent.firstElement() == null && parent.tail().isEmpty() && Lines.breaks(lead) > 0) {
      String indent = requireNonNullElse(Lines.indentOf(parent), "");
      transaction.setTail(document, parent, style.newline() + indent);
    }
    if (parent.isTop() && place != null && place.previous() == null) {
      String first = place.lead();
      transaction.setLead(document, place, lead + first);
      lead = "";
    }
    String wasIndented = Lines.indentOf(element);
    transaction.setLead(document, element, lead);
    transaction.insert(document, parent, element, place);
    String indent = Lines.indentOf(element);
    if (indent != null && !indent.equals(wasIndented)) {
      reindent(element, indent);
    }
    return element;
  }

  /** Puts a detached element in the place of another. The comments around it stay as they are. */
  public void replace(Element old, Element element) {
    transaction.setLead(document, element, old.lead());
    transaction.insert(document, requireNonNull(old.parent()), element, old);
    transaction.remove(document, old);
    Optional.ofNullable(Lines.indentOf(element)).ifPresent(indent -> reindent(element, indent));
  }

  /** Inserts an element after a sibling, or first if there is none. */
  public Element insertAfter(Element parent, Element element, @Nullable Element after) {
    return insert(parent, element, after == null ? parent.firstElement() : after.nextElement());
  }

  private String leadFor(Element parent, Element element, @Nullable XmlNode place) {
    XmlNode neighbour = place == null ? parent.last() : place.previous();
    while (neighbour != null && !(neighbour instanceof Element)) {
      neighbour = neighbour.previous();
    }
    neighbour = neighbour == null ? parent.firstElement() : neighbour;
    if (neighbour instanceof Element sibling) {
      String indent = Lines.indentOf(sibling);
      if (indent == null) {
        return Escapes.isBlank(sibling.lead()) ? sibling.lead() : "";
      }
      XmlNode top = Comments.withAttached(sibling).get(0);
      boolean spaced = sibling.is(element.name()) && Lines.breaks(top.lead()) > 1;
      return style.newline().repeat(spaced ? 2 : 1) + indent;
    }
    String outer = Lines.indentOf(parent);
    if (parent.first() == null && (outer == null ? parent.depth() > 1 : followsOneLiner(parent))) {
      return "";
    }
    return style.newline() + (parent.isTop() ? "" : requireNonNullElse(outer, "") + style.unit());
  }

  private static boolean followsOneLiner(Element element) {
    return element.previous() instanceof Element sibling
        && sibling.is(element.name())
        && sibling.first() instanceof Element inside
        && Lines.indentOf(inside) == null;
  }

  private void reindent(Element element, String indent) {
    for (XmlNode node = element.first(); node != null; node = node.next()) {
      boolean ownLine = Lines.indentOf(node) != null;
      String inner = ownLine ? indent + style.unit() : indent;
      transaction.setLead(document, node, reindented(node.lead(), inner));
      if (node instanceof Element child) {
        reindent(child, inner);
      }
    }
    transaction.setTail(document, element, reindented(element.tail(), indent));
  }

  private String reindented(String blanks, String indent) {
    int breaks = Escapes.isBlank(blanks) ? Lines.breaks(blanks) : 0;
    return breaks == 0 ? blanks : style.newline().repeat(breaks) + indent;
  }

  /** Removes a node and its line. Comments and text around it stay. */
  public void remove(XmlNode node) {
    Element parent = requireNonNull(node.parent());
    XmlNode next = node.next();
    String lead = node.lead();
    String text = lead.substring(0, Escapes.endOfNonBlank(lead));
    boolean startsLine = Lines.indentOf(node) != null;
    transaction.remove(document, node);
    if (next == null) {
      boolean emptied = parent.first() == null && Escapes.isBlank(parent.tail());
      transaction.setTail(document, parent, emptied ? text : text + parent.tail());
    } else if (startsLine && Escapes.isBlank(next.lead()) && Lines.breaks(next.lead()) == 0) {
      transaction.setLead(document, next, lead);
    } else {
      transaction.setLead(document, next, text + next.lead());
    }
    if (!text.isEmpty()) {
      transaction.setLead(document, node, lead.substring(text.length()));
    }
  }

  /** Moves an element, with the comments just above it and on its line. */
  public void move(Element element, Element parent, @Nullable Element before) {
    moveFrom(this, element, parent, before);
  }

  /**
   * Like {@link #move}, from any document. Returns the element, or its copy if it came from another
   * document.
   */
  public Element moveFrom(
      XmlLayout source, Element moved, Element parent, @Nullable Element before) {
    List<XmlNode> taken = Comments.withAttached(moved);
    List<String> leads = taken.stream().map(XmlNode::lead).toList();
    int own = taken.indexOf(moved);
    for (int i = taken.size() - 1; i >= 0; i--) {
      source.remove(taken.get(i));
    }
    List<XmlNode> nodes =
        source.document == document
            ? taken
            : taken.stream().map(node -> importNode(node, document)).toList();
    Element element = insert(parent, (Element) nodes.get(own), before);
    String indent = Lines.indentOf(element);
    XmlNode after = element.next();
    for (int i = 0; i < nodes.size(); i++) {
      if (i != own) {
        transaction.setLead(document, nodes.get(i), i < own ? element.lead() : leads.get(i));
        transaction.insert(document, parent, nodes.get(i), i < own ? element : after);
        if (i < own && indent != null) {
          transaction.setLead(document, element, style.newline() + indent);
        }
      }
    }
    return element;
  }

  /** Puts a detached comment before an element, on a line of its own if the element has one. */
  public void insertAbove(Element element, XmlNode comment) {
    String indent = Lines.indentOf(element);
    transaction.setLead(document, comment, element.lead());
    transaction.insert(document, requireNonNull(element.parent()), comment, element);
    transaction.setLead(document, element, indent == null ? "" : style.newline() + indent);
  }

  /** Copies the comments inside an element to just above it, so that they survive its removal. */
  void copyCommentsAbove(Element element) {
    List<XmlNode> comments = new ArrayList<>();
    element.walk(
        node -> {
          if (Comments.isComment(node)) {
            comments.add(node.copy());
          }
        });
    comments.forEach(comment -> insertAbove(element, comment));
  }

  /** A detached copy of a node, with another document's line ends and encoding. */
  public static XmlNode importNode(XmlNode node, Document into) {
    try {
      Element holder =
          requireNonNull(
              XmlParser.parse("<a>" + convertText(XmlWriter.text(node), into) + "</a>")
                  .firstElement());
      XmlNode copy = requireNonNull(holder.first());
      holder.remove(copy);
      return copy;
    } catch (XmlException fault) {
      throw new Refusal(
          into.fileName()
              + " is in "
              + into.encoding().name()
              + ", which cannot hold all of those names.");
    }
  }

  /**
   * The text with a document's line ends, and with character references for characters that its
   * encoding lacks.
   */
  public static String convertText(String text, Document into) {
    String lines = text.replaceAll("\\r\\n?|\\n", XmlStyle.of(into).newline());
    return EncodableText.ofLenient(lines, into.encoding());
  }
}
