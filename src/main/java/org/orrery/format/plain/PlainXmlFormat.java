package org.orrery.format.plain;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.BaseFormat;
import org.orrery.model.Dialect;
import org.orrery.model.Format;
import org.orrery.model.MemberCodec;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/**
 * Any other XML. Every element is an entity, so the file itself stands above even its root element.
 */
public final class PlainXmlFormat extends BaseFormat {

  private final Dialect dialect = new PlainDialect();
  private final MemberCodec codec = new PlainCodec();

  private final Function<Document, @Nullable Format> misnamedKind;

  /**
   * Creates the format.
   *
   * @param misnamedKind returns the real format of a copy that a file manager has renamed, or null
   */
  public PlainXmlFormat(Function<Document, @Nullable Format> misnamedKind) {
    super("XML file", "Other XML", ".xml", Trait.ELEMENTS, Trait.ELEMENT_TREE, Trait.SCHEMALESS);
    this.misnamedKind = misnamedKind;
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
  public @Nullable Format intendedFormat(Document document) {
    return misnamedKind.apply(document);
  }

  @Override
  public MemberCodec codec() {
    return codec;
  }
}
