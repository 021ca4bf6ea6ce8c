package org.orrery.schema;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.UnmarshallerHandler;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.HashSet;
import java.util.Set;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/**
 * Binds one element of the lossless tree to a bean. JAXB never sees the file, so loose XML binds
 * like any other, and each fault keeps its element.
 */
final class Binder {
  private static final JAXBContext CONTEXT = context();

  private final UnmarshallerHandler handler;

  Binder() {
    try {
      handler = CONTEXT.createUnmarshaller().getUnmarshallerHandler();
    } catch (JAXBException broken) {
      throw new IllegalStateException(broken);
    }
  }

  private static JAXBContext context() {
    try {
      return JAXBContext.newInstance(
          Beans.ClassBean.class,
          Beans.MemberBean.class,
          Beans.ActionBean.class,
          Beans.WireBean.class,
          Beans.SettingsBean.class,
          Beans.AssetsBean.class);
    } catch (JAXBException broken) {
      throw new IllegalStateException(broken);
    }
  }

  <T> T bind(Element element, Class<T> bean) {
    AttributesImpl attributes = new AttributesImpl();
    Set<String> names = new HashSet<>();
    for (Attribute attribute : element.attributes()) {
      String name = attribute.name();
      if (names.add(name)) {
        attributes.addAttribute("", name, name, "CDATA", Escapes.strip(attribute.unwrapped()));
      }
    }
    String tag = bean.getAnnotation(XmlRootElement.class).name();
    try {
      handler.startDocument();
      handler.startElement("", tag, tag, attributes);
      handler.endElement("", tag, tag);
      handler.endDocument();
      return bean.cast(handler.getResult());
    } catch (SAXException | JAXBException broken) {
      throw new IllegalStateException(broken);
    }
  }
}
