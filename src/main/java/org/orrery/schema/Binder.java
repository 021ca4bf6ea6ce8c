package org.orrery.schema;

import static java.util.Objects.requireNonNull;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/**
 * Unmarshals a whole schema, settings or profile file with JAXB. The lossless tree is the source of
 * the SAX events, so loose XML binds like strict XML, and each bean is told its element.
 */
public final class Binder extends Unmarshaller.Listener {

  private static final Map<Class<?>, JAXBContext> CONTEXTS = new ConcurrentHashMap<>();

  private @Nullable Element current;

  private Binder() {}

  private static JAXBContext createContext(Class<?> root) {
    try {
      return JAXBContext.newInstance(root);
    } catch (JAXBException broken) {
      throw new IllegalStateException(broken);
    }
  }

  /** Binds an element of any name as the root of a file. Unknown names inside it are skipped. */
  public static <T extends Bean> T bind(Element root, Class<T> type) {
    try {
      Binder binder = new Binder();
      Unmarshaller unmarshaller =
          CONTEXTS.computeIfAbsent(type, Binder::createContext).createUnmarshaller();
      unmarshaller.setListener(binder);
      UnmarshallerHandler handler = unmarshaller.getUnmarshallerHandler();
      handler.startDocument();
      binder.send(root, type.getAnnotation(XmlRootElement.class).name(), handler);
      handler.endDocument();
      return type.cast(handler.getResult());
    } catch (SAXException | JAXBException broken) {
      throw new IllegalStateException(broken);
    }
  }

  @Override
  public void beforeUnmarshal(Object target, Object parent) {
    ((Bean) target).bindTo(requireNonNull(current));
  }

  /** Sends names without namespaces, because Orrery treats a prefix as part of a name. */
  private void send(Element element, String tag, UnmarshallerHandler handler) throws SAXException {
    AttributesImpl attributes = new AttributesImpl();
    element
        .attributeValues()
        .forEach(
            (name, value) ->
                attributes.addAttribute("", name, name, "CDATA", Escapes.strip(value)));
    current = element;
    handler.startElement("", tag, tag, attributes);
    for (Element child : element.children()) {
      send(child, child.name(), handler);
    }
    handler.endElement("", tag, tag);
  }
}
