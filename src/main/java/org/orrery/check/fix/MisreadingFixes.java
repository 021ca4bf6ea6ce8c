package org.orrery.check.fix;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Escapes;
import org.orrery.xml.Markup;
import org.orrery.xml.Misreading;
import org.orrery.xml.Tag;
import org.orrery.xml.XmlNode;

/**
 * Rewrites XML that the game's parser misreads, so that the game reads the same values as Orrery.
 */
public final class MisreadingFixes {
  private static final Pattern DECLARATION = Pattern.compile("\\A\\s*<\\?xml\\s[^>]*>");
  private static final String UTF_8_DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  private final Transaction transaction;
  private final Document document;

  public MisreadingFixes(Transaction transaction, Document document) {
    this.transaction = transaction;
    this.document = document;
  }

  /** Fixes one kind of misreading in the given nodes. */
  public void apply(Misreading misreading, Collection<XmlNode> nodes) {
    for (XmlNode node : nodes) {
      if (misreading == Misreading.CONDENSED_BLANKS) {
        keepBlanks(node);
      } else if (node instanceof Markup markup) {
        commentOut(markup);
      } else if (misreading == Misreading.INTERRUPTED_VALUE) {
        Element element = (Element) node;
        new XmlEditor(transaction, document).rewriteText(element, Escapes.strip(element.text()));
      } else {
        Tag tag = ((Element) node).tag();
        transaction.setTag(
            document, (Element) node, new Tag(tag.name(), tag.startSpace(), "", false));
      }
    }
  }

  private void keepBlanks(XmlNode node) {
    transaction.setLead(document, node, withReferences(node.lead()));
    if (node instanceof Element element) {
      transaction.setTail(document, element, withReferences(element.tail()));
    }
  }

  private static String withReferences(String raw) {
    String value = Escapes.strip(raw);
    String kept =
        value.replaceAll("\r\n?|\n", "&#10;").replace("\t", "&#9;").replaceAll("(?<= ) ", "&#32;");
    return value.isEmpty() ? raw : raw.replace(value, kept);
  }

  /** Replaces markup with a comment that holds the same text, with angle brackets escaped. */
  private void commentOut(Markup old) {
    String content = old.kind() == Markup.Kind.COMMENT ? old.content() : " " + old.raw() + " ";
    Markup comment =
        Markup.comment(
            content.replace("<", "&lt;").replace(">", "&gt;").replaceAll("-(?=-)", "- "));
    comment.setLead(old.lead());
    transaction.insert(document, requireNonNull(old.parent()), comment, old);
    transaction.remove(document, old);
  }

  /** Converts the document to UTF-8 and writes a matching XML declaration. */
  public void convertToUtf8() {
    String text = document.text();
    Matcher old = DECLARATION.matcher(text);
    String rest =
        old.find() ? text.substring(old.end()) : (text.contains("\r\n") ? "\r\n" : "\n") + text;
    transaction.replace(
        document, Document.of(document.path(), Encoding.DEFAULT.encode(UTF_8_DECLARATION + rest)));
  }
}
