package org.orrery.schema;

import static java.util.Objects.requireNonNull;

import jakarta.xml.bind.annotation.XmlTransient;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/** A JAXB bean that knows the element it was bound from, so that a fault can point there. */
@XmlTransient
public abstract class Bean {
  private @Nullable Element element;

  public Element element() {
    return requireNonNull(element);
  }

  void bindTo(Element source) {
    element = source;
  }
}
