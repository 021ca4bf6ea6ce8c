package org.orrery.format;

import java.util.Set;
import org.orrery.model.Dialect;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/**
 * Any other XML. Every element is an entity, so the file itself stands above even its root element.
 */
final class PlainXmlFormat implements Format {
  private static final Set<Trait> TRAITS = Set.of(Trait.ELEMENTS);
  private final Dialect dialect = new PlainDialect();

  @Override
  public String noun() {
    return "XML file";
  }

  @Override
  public String heading() {
    return "Other XML";
  }

  @Override
  public String suffix() {
    return ".xml";
  }

  @Override
  public Set<Trait> traits() {
    return TRAITS;
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public Role roleOf(Element element) {
    return Role.ELEMENT;
  }
}
