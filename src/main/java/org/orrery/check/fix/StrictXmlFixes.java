package org.orrery.check.fix;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Markup;
import org.orrery.xml.Quirk;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/** Rewrites XML that only a lenient parser accepts, so that strict XML tools accept it too. */
public final class StrictXmlFixes {
  private static final Pattern AMPERSAND = Pattern.compile("&(#?\\w{1,14};)?");
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]");

  private final Transaction transaction;
  private final Document document;

  public StrictXmlFixes(Transaction transaction, Document document) {
    this.transaction = transaction;
    this.document = document;
  }

  /** Whether a node holds a named reference that only a DTD could define. */
  public static boolean hasUnknownReference(XmlNode node) {
    Stream<String> own =
        node instanceof Element element
            ? Stream.concat(
                Stream.of(element.tail()), element.attributes().stream().map(Attribute::raw))
            : Stream.empty();
    return Stream.concat(Stream.of(node.lead()), own)
        .flatMap(raw -> AMPERSAND.matcher(raw).results())
        .anyMatch(match -> match.group(1) != null && isBare(match.group()));
  }

  private static boolean isBare(String reference) {
    return Escapes.decodeText(reference).equals(reference);
  }

  /** Fixes one kind of quirk in the given nodes. */
  public void apply(Quirk quirk, List<XmlNode> nodes) {
    switch (quirk) {
      case BARE_AMPERSAND -> nodes.forEach(node -> rewrite(node, StrictXmlFixes::withAmpersands));
      case BARE_LESS_THAN -> nodes.forEach(node -> rewrite(node, raw -> raw.replace("<", "&lt;")));
      case CONTROL_CHARACTER ->
          nodes.forEach(node -> rewrite(node, raw -> CONTROL.matcher(raw).replaceAll("")));
      case UNQUOTED_VALUE -> nodes.forEach(node -> attributes(node, StrictXmlFixes::quoted));
      case CROWDED_ATTRIBUTE -> nodes.forEach(node -> attributes(node, StrictXmlFixes::spaced));
      case DASHES_IN_COMMENT -> nodes.forEach(node -> separateDashes((Markup) node));
      case LATE_DECLARATION -> nodes.forEach(this::putFirst);
      case TOP_LEVEL_TEXT -> commentOutText();
      case SEVERAL_ROOTS -> wrap();
    }
  }

  private static String withAmpersands(String raw) {
    return AMPERSAND
        .matcher(raw)
        .replaceAll(
            match -> isBare(match.group()) ? "&amp;" + match.group().substring(1) : match.group());
  }

  private static Attribute quoted(Attribute each) {
    return each.quote().isEmpty()
        ? new Attribute(
            each.lead(), each.name(), each.assignment(), "\"", each.raw().replace("\"", "&quot;"))
        : each;
  }

  private static Attribute spaced(Attribute each) {
    return each.lead().isEmpty() ? each.withLead(" ") : each;
  }

  private void rewrite(XmlNode node, UnaryOperator<String> change) {
    transaction.setLead(document, node, change.apply(node.lead()));
    if (node instanceof Element element) {
      transaction.setTail(document, element, change.apply(element.tail()));
    }
    attributes(
        node,
        each ->
            new Attribute(
                each.lead(),
                each.name(),
                each.assignment(),
                each.quote(),
                change.apply(each.raw())));
  }

  private void attributes(XmlNode node, UnaryOperator<Attribute> change) {
    if (node instanceof Element element) {
      transaction.setAttributes(
          document, element, element.attributes().stream().map(change).toList());
    }
  }

  private void separateDashes(Markup old) {
    transaction.insert(
        document, requireNonNull(old.parent()), comment(old.lead(), old.content()), old);
    transaction.remove(document, old);
  }

  private static XmlNode comment(String lead, String content) {
    XmlNode comment = Markup.comment(content.replaceAll("-(?=-|\\z)", "- "));
    comment.setLead(lead);
    return comment;
  }

  /** Moves an XML declaration to the start of the file, or removes it if one is there already. */
  private void putFirst(XmlNode declaration) {
    XmlNode first = requireNonNull(document.storedTop().first());
    String lead = declaration.lead();
    boolean second =
        first != declaration && first instanceof Markup markup && markup.raw().startsWith("<?xml ");
    XmlNode next = declaration.next();
    Element parent = requireNonNull(declaration.parent());
    if (!Escapes.isBlank(lead) && next != null) {
      transaction.setLead(document, next, lead + next.lead());
    } else if (!Escapes.isBlank(lead)) {
      transaction.setTail(document, parent, lead + parent.tail());
    }
    transaction.setLead(document, declaration, "");
    if (first != declaration) {
      transaction.remove(document, declaration);
      if (!second) {
        transaction.insert(document, document.storedTop(), declaration, first);
        transaction.setLead(
            document, first, first.lead().isEmpty() && Escapes.isBlank(lead) ? lead : first.lead());
      }
    }
  }

  private void commentOutText() {
    Element top = document.storedTop();
    for (XmlNode node = top.first(); node != null; node = node.next()) {
      transaction.setLead(document, node, commentOut(node.lead(), node));
    }
    transaction.setTail(document, top, commentOut(top.tail(), null));
  }

  /**
   * Moves any non-blank text into a top-level comment, and returns the white space that followed
   * the text.
   */
  private String commentOut(String raw, @Nullable XmlNode before) {
    if (Escapes.isBlank(raw)) {
      return raw;
    }
    String content = " " + CONTROL.matcher(Escapes.strip(raw)).replaceAll("") + " ";
    transaction.insert(
        document,
        document.storedTop(),
        comment(raw.substring(0, Escapes.firstNonBlank(raw)), content),
        before);
    return raw.substring(Escapes.endOfNonBlank(raw));
  }

  /** Puts everything from the first element on under one {@code entities} root. */
  private void wrap() {
    String text = document.text();
    String newline = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
    int start = 0;
    for (XmlNode node = document.storedTop().first(); node != null; node = node.next()) {
      start += node.lead().length();
      if (node instanceof Element) {
        break;
      }
      start += XmlWriter.text(node).length();
    }
    String inside = text.substring(start, Escapes.endOfNonBlank(text));
    transaction.replaceText(
        document,
        text.substring(0, start) + String.join(newline, "<entities>", inside, "</entities>", ""));
  }
}
