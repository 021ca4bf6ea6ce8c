package org.orrery.format;

import org.jspecify.annotations.Nullable;
import org.orrery.model.BaseFormat;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** Descriptors: constant data that a running game never changes. */
final class LibraryFormat extends BaseFormat {

  LibraryFormat() {
    super("library", "Libraries", ".entity.xml", Trait.DESCRIPTORS);
  }

  @Override
  public Element root(Element top) {
    return EntityXml.root(top);
  }

  @Override
  public @Nullable Role roleOf(Element element) {
    return EntityXml.isTopLevelEntity(element) ? Role.DESCRIPTOR : null;
  }
}
