package org.orrery.format;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** Descriptors: constant data that a running game never changes. */
final class LibraryFormat implements Format {
  private static final Set<Trait> TRAITS = Set.of(Trait.DESCRIPTORS);

  @Override
  public String noun() {
    return "library";
  }

  @Override
  public String heading() {
    return "Libraries";
  }

  @Override
  public String suffix() {
    return ".entity.xml";
  }

  @Override
  public Set<Trait> traits() {
    return TRAITS;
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
