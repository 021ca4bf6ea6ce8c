package org.orrery.game.rimworld;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jaxen.BaseXPath;
import org.jaxen.DefaultNavigator;
import org.jaxen.JaxenException;
import org.jaxen.XPath;
import org.jaxen.XPathFunctionContext;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Lets Jaxen walk some defs as if they were the children of one {@code Defs} element. Our tree has
 * no nodes for attributes and text, so {@link Part} stands for them. Comments are not seen, as the
 * game drops them.
 */
@SuppressWarnings("rawtypes") // Jaxen's interface has raw types.
final class DefNavigator extends DefaultNavigator {
  private final Object document = new Object();
  private final Element root = new Element("Defs");
  private final Predicate<Element> isDef;
  private List<Element> defs = List.of();

  /** An attribute of an element or, if that is null, the element's text. */
  record Part(Element element, @Nullable String attribute) {}

  DefNavigator(Predicate<Element> isDef) {
    this.isDef = isDef;
  }

  /** The element that stands for all defs. */
  Element root() {
    return root;
  }

  /** The nodes that an XPath selects among some defs. */
  List<?> select(String xpath, List<Element> among) throws JaxenException {
    defs = among;
    return parseXPath(xpath).selectNodes(document);
  }

  /** Leaves out Jaxen's own functions, which could read other files. */
  @Override
  public XPath parseXPath(String xpath) throws JaxenException {
    BaseXPath parsed = new BaseXPath(xpath, this);
    parsed.setFunctionContext(new XPathFunctionContext(false));
    return parsed;
  }

  @Override
  public Iterator<?> getChildAxisIterator(Object node) {
    if (!(node instanceof Element element)) {
      return (node == document ? List.of(root) : List.of()).iterator();
    }
    if (element == root) {
      return defs.iterator();
    }
    return (element.firstElement() != null || Escapes.isBlank(element.text())
            ? element.children()
            : List.of(new Part(element, null)))
        .iterator();
  }

  @Override
  public Iterator<?> getAttributeAxisIterator(Object node) {
    return node instanceof Element element
        ? element.attributes().stream().map(each -> new Part(element, each.name())).iterator()
        : Collections.emptyIterator();
  }

  @Override
  public Iterator<?> getParentAxisIterator(Object node) {
    return Stream.ofNullable(getParentNode(node)).iterator();
  }

  @Override
  public @Nullable Object getParentNode(Object node) {
    if (node instanceof Element element) {
      return element == root ? document : isDef.test(element) ? root : element.parent();
    }
    return node instanceof Part part ? part.element() : null;
  }

  @Override
  public Object getDocumentNode(Object node) {
    return document;
  }

  @Override
  public boolean isDocument(Object node) {
    return node == document;
  }

  @Override
  public boolean isElement(Object node) {
    return node instanceof Element;
  }

  @Override
  public boolean isAttribute(Object node) {
    return node instanceof Part part && part.attribute() != null;
  }

  @Override
  public boolean isText(Object node) {
    return node instanceof Part part && part.attribute() == null;
  }

  @Override
  public String getElementName(Object node) {
    return ((Element) node).name();
  }

  @Override
  public String getElementQName(Object node) {
    return getElementName(node);
  }

  @Override
  public String getAttributeName(Object node) {
    return requireNonNull(((Part) node).attribute());
  }

  @Override
  public String getAttributeQName(Object node) {
    return getAttributeName(node);
  }

  @Override
  public String getElementStringValue(Object node) {
    Element element = (Element) node;
    return element.firstElement() == null
        ? element.text()
        : element.children().stream()
            .map(this::getElementStringValue)
            .collect(Collectors.joining());
  }

  @Override
  public String getAttributeStringValue(Object node) {
    return requireNonNull(((Part) node).element().attribute(getAttributeName(node)));
  }

  @Override
  public String getTextStringValue(Object node) {
    return ((Part) node).element().text();
  }

  @Override
  public boolean isNamespace(Object node) {
    return false;
  }

  @Override
  public boolean isComment(Object node) {
    return false;
  }

  @Override
  public boolean isProcessingInstruction(Object node) {
    return false;
  }

  @Override
  public String getElementNamespaceUri(Object node) {
    return "";
  }

  @Override
  public String getAttributeNamespaceUri(Object node) {
    return "";
  }

  @Override
  public String getCommentStringValue(Object node) {
    return "";
  }

  @Override
  public String getNamespaceStringValue(Object node) {
    return "";
  }

  @Override
  public String getNamespacePrefix(Object node) {
    return "";
  }
}
