package org.orrery.format;

import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Dialect;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/**
 * Any other XML. Every element is an entity, so the file itself stands above even its root element.
 */
final class PlainXmlFormat extends BaseFormat {

  private final Dialect dialect = new PlainDialect();

  PlainXmlFormat() {
    super("XML file", "Other XML", ".xml", Trait.ELEMENTS);
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public Role roleOf(Element element) {
    return Role.ELEMENT;
  }

  @Override
  public @Nullable Format seemsMeantAs(Document document) {
    return MisnamedFiles.copiedKind(document);
  }
}
