package org.orrery.format;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.model.Role;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;

/** Nested instances in pools: a template, or with ids a save. */
final class HierarchyFormat extends BaseFormat {
  HierarchyFormat(String noun, String heading, String suffix, Trait... traits) {
    super(noun, heading, suffix, traits);
  }

  /** Any XML whose entities carry a numeric type is a hierarchy, and a save if one has an id. */
  @Override
  public boolean matchesContent(Document document) {
    List<Element> typed = EntityXml.entitiesIn(document.top());
    typed.removeIf(element -> Numbers.unsigned(element.attribute("type")) < 0);
    return !typed.isEmpty()
        && has(Trait.IDS) == typed.stream().anyMatch(element -> element.attribute("id") != null);
  }

  @Override
  public Element root(Element top) {
    return EntityXml.root(top);
  }

  @Override
  public @Nullable Role roleOf(Element element) {
    Element parent = requireNonNull(element.parent());
    Element above = parent.parent();
    if (element.is("world")) {
      boolean inRoot = above != null && (above.isTop() || EntityXml.isManager(above));
      return inRoot && parent.is(MemberElements.WORLDS) ? Role.WORLD : null;
    }
    if (!element.is(MemberElements.ENTITY)) {
      return null;
    }
    Entity direct = Entity.of(parent);
    boolean nested =
        parent.is(MemberElements.ENTITIES)
            && above != null
            && Entity.of(above) != null
            && !above.isTop();
    return nested
            || (direct != null && direct.role() == Role.WORLD)
            || EntityXml.isTopLevelEntity(element)
        ? Role.INSTANCE
        : null;
  }
}
