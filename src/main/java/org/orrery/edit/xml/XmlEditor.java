package org.orrery.edit.xml;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.GameParser;
import org.orrery.xml.Lines;
import org.orrery.xml.Markup;
import org.orrery.xml.Misreading;
import org.orrery.xml.ParserModel;
import org.orrery.xml.ValueEscaper;
import org.orrery.xml.XmlNode;

/** Changes the text and attributes of one document's elements, touching only the bytes it must. */
public final class XmlEditor {
  private final Transaction transaction;
  private final Document document;
  private final XmlLayout layout;
  private final ParserModel parser;
  private final ValueEscaper escaper;

  /**
   * A document that no model has read yet is taken to be a new file in one of Orrery's own formats.
   */
  public XmlEditor(Transaction transaction, Document document) {
    this(
        transaction,
        document,
        Optional.ofNullable(EntityFile.of(document))
            .map(file -> file.format().parser())
            .orElse(GameParser.TINYXML));
  }

  public XmlEditor(Transaction transaction, Document document, GameParser gameParser) {
    this.transaction = transaction;
    this.document = document;
    layout = new XmlLayout(transaction, document);
    parser = ParserModel.of(gameParser, document.encoding(), document.top());
    escaper = new ValueEscaper(parser, layout.style().newline());
  }

  public XmlLayout layout() {
    return layout;
  }

  /**
   * Replaces an element's value, keeping the white space and comments around it.
   *
   * @throws Refusal if the game's parser would read another value
   */
  public void setText(Element element, String value) {
    if (!Escapes.strip(element.text()).equals(value)) {
      rewriteText(element, value);
    }
  }

  /** Replaces the value in a field's attribute or text. */
  public void setValue(Field field, String value) {
    String attribute = field.attribute();
    if (attribute == null) {
      setText(field.element(), value);
    } else {
      setAttribute(field.element(), attribute, value);
    }
  }

  /** As {@link #setText}, even if the element has that value already. */
  public void rewriteText(Element element, String value) {
    String left = value;
    XmlNode node = element.first();
    while (node != null) {
      XmlNode next = node.next();
      boolean cdata = node instanceof Markup markup && markup.kind() == Markup.Kind.CDATA;
      // TinyXML reads a value only if it comes before any comment.
      boolean aheadOfComment =
          !cdata
              && !left.isEmpty()
              && parser.parser() == GameParser.TINYXML
              && element.firstElement() == null;
      if (aheadOfComment || !Escapes.isBlank(node.lead())) {
        transaction.setLead(document, node, replaced(node.lead(), left));
        left = "";
      }
      if (cdata) {
        boolean fits =
            !left.contains("]]>") && !left.contains("\r") && document.encoding().canHold(left);
        Markup section = Markup.cdata(fits ? left.replace("\n", escaper.newline()) : "");
        section.setLead(node.lead() + (fits ? "" : escaped(left, "")));
        transaction.remove(document, node);
        transaction.insert(document, element, section, next);
        left = "";
      }
      node = next;
    }
    if (!left.isEmpty() || !Escapes.isBlank(element.tail())) {
      transaction.setTail(document, element, replaced(element.tail(), left));
    }
  }

  private String replaced(String raw, String value) {
    String escaped = escaped(value, Escapes.strip(raw));
    if (Escapes.isBlank(raw)) {
      return Lines.breaks(raw) > 0 ? escaped + raw : escaped;
    }
    return raw.substring(0, Escapes.firstNonBlank(raw))
        + escaped
        + raw.substring(Escapes.endOfNonBlank(raw));
  }

  private String escaped(String value, String old) {
    String raw = escaper.text(value, old);
    parser.inText(raw, misreading -> refuse(value, misreading));
    return raw;
  }

  /**
   * Refuses a value that the game would misread. Condensed white space and bad names are allowed,
   * because the value may already have had line breaks, and this edit does not change names.
   */
  private void refuse(String value, Misreading misreading) {
    if (misreading == Misreading.CONDENSED_BLANKS || misreading == Misreading.NAME_START) {
      return;
    }
    String game = parser.parser().title();
    String reason =
        !document.encoding().canHold(value)
            ? "the file is in "
                + document.encoding().name()
                + ", which lacks some of its characters, and "
                + game
                + " would misread references to them. Convert the file to UTF-8 first."
            : misreading == Misreading.LITERAL_REFERENCE
                ? "a line break or a tab needs a character reference, and " + game + " knows none."
                : "the file would have "
                    + misreading.description()
                    + ". "
                    + misreading.effect(parser.parser());
    throw new Refusal(
        Phrases.quote(value) + " cannot be written to " + document.fileName() + ": " + reason);
  }

  /** An empty element in a form that the game's parser reads. */
  public Element emptyElement(String tag) {
    return parser.parser().needsEndTag(tag) ? new Element(tag) : Element.selfClosing(tag);
  }

  /** Sets an attribute. A new one goes last, in the style of the one before it. */
  public void setAttribute(Element element, String name, String value) {
    if (value.equals(element.attribute(name))) {
      return;
    }
    List<Attribute> attributes = new ArrayList<>(element.attributes());
    int index = attributes.stream().map(Attribute::name).toList().indexOf(name);
    if (index < 0) {
      index = attributes.size();
      Attribute last = index == 0 ? null : attributes.get(index - 1);
      attributes.add(
          last == null || last.quote().isEmpty() || last.lead().isEmpty()
              ? new Attribute(" ", name, "=", layout.style().quote(), "")
              : new Attribute(last.lead(), name, last.assignment(), last.quote(), ""));
    }
    Attribute old = attributes.get(index);
    if (old.quote().isEmpty() && parser.parser() == GameParser.IRRLICHT) {
      old = new Attribute(old.lead(), name, old.assignment(), layout.style().quote(), "");
    }
    attributes.set(index, old.withValue(value, escaper));
    parser.inAttribute(attributes.get(index), misreading -> refuse(value, misreading));
    transaction.setAttributes(document, element, attributes);
  }

  /** Sets an attribute, or for an empty value removes it. */
  public void setOrRemoveAttribute(Element element, String name, String value) {
    if (value.isEmpty()) {
      removeAttribute(element, name);
    } else {
      setAttribute(element, name, value);
    }
  }

  /** Gives a member's element or attribute, or a part's property, another name. */
  public void renameMember(Field field, MemberPath path) {
    Element element = field.element();
    if (!field.hasOwnElement()) {
      refuseUnencodable(path.name());
      transaction.setAttributes(
          document,
          element,
          element.attributes().stream()
              .map(each -> each.name().equals(field.attribute()) ? each.named(path.name()) : each)
              .toList());
    } else if (element.is(Properties.PROPERTY)
        && !path.isNested()
        && requireNonNull(Entity.enclosing(element)).isPart()) {
      setAttribute(element, "name", path.toString());
    } else {
      rename(element, path.name());
    }
  }

  public void rename(Element element, String tag) {
    refuseUnencodable(tag);
    transaction.setTag(document, element, element.tag().named(tag));
  }

  /**
   * Refuses a name that the file's encoding cannot hold. Unlike a value, a name cannot use
   * character references.
   */
  public void refuseUnencodable(String name) {
    if (!document.encoding().canHold(name)) {
      throw new Refusal(
          document.fileName()
              + " is in "
              + document.encoding().name()
              + ", which cannot hold the name "
              + name
              + ".");
    }
  }

  public void removeAttribute(Element element, String name) {
    List<Attribute> kept =
        element.attributes().stream().filter(attribute -> !attribute.name().equals(name)).toList();
    transaction.setAttributes(document, element, kept);
  }

  /**
   * Like {@link #removeAndPrune}, for a value or a component. The comments inside it stay in the
   * file.
   */
  public void removeValue(Element element, Element limit) {
    layout.copyCommentsAbove(element);
    removeAndPrune(element, limit);
  }

  /**
   * Removes an element, then each enclosing wrapper that this leaves empty, stopping at a limit.
   */
  public void removeAndPrune(Element element, Element limit) {
    Element wrapper = requireNonNull(element.parent());
    layout.remove(element);
    prune(wrapper, limit);
  }

  public void prune(Element wrapper, Element limit) {
    if (wrapper != limit && wrapper.first() == null && Escapes.isBlank(wrapper.tail())) {
      int expected = wrapper.is(MemberElements.COMPONENT) ? 1 : 0;
      if (wrapper.attributes().size() == expected) {
        removeAndPrune(wrapper, limit);
      }
    }
  }

  /** A detached copy of another document's element, with this document's line ends and encoding. */
  public Element importNode(Element element) {
    return (Element) XmlLayout.importNode(element, document);
  }
}
