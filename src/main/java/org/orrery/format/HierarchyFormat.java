package org.orrery.format;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.BaseFormat;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.Role;
import org.orrery.schema.value.Numbers;
import org.orrery.variant.Structure;
import org.orrery.xml.Element;

/** A template or a save: nested instances in pools. The instances of a save have ids. */
final class HierarchyFormat extends BaseFormat {
  HierarchyFormat(String noun, String heading, String suffix, Trait... traits) {
    super(noun, heading, suffix, traits);
  }

  /**
   * A document is a hierarchy if it has an entity with a numeric type at the top level or in a
   * world. It is a save if any entity has an id, and otherwise a template. A renamed copy of a
   * library is neither.
   */
  @Override
  public boolean matchesContent(Document document) {
    Element variant = Structure.variantRoot(document.storedTop());
    if (variant != null
        && variant.is("save")
        && variant.strippedAttribute(Structure.EXTENDS).endsWith(".xml")) {
      return has(Trait.IDS) == variant.strippedAttribute(Structure.EXTENDS).endsWith(".save.xml");
    }
    List<Element> typed = EntityXml.entitiesIn(document.top());
    typed.removeIf(element -> Numbers.unsigned(element.attribute("type")) < 0);
    return typed.stream().anyMatch(each -> EntityXml.isTopLevelEntity(each) || isInWorld(each))
        && has(Trait.IDS) == typed.stream().anyMatch(element -> element.attribute("id") != null)
        && !Formats.LIBRARY.equals(MisnamedFiles.copiedKind(document));
  }

  private static boolean isInWorld(Element entity) {
    Element holder = requireNonNull(entity.parent());
    Element world = holder.is(MemberElements.ENTITIES) ? holder.parent() : holder;
    return world != null && isWorld(world);
  }

  private static boolean isWorld(Element element) {
    Element parent = element.parent();
    Element above = parent == null ? null : parent.parent();
    return element.is("world")
        && parent != null
        && parent.is(MemberElements.WORLDS)
        && above != null
        && (above.isTop() || EntityXml.isManager(above));
  }

  @Override
  public @Nullable Format intendedFormat(Document document) {
    return !matchesName(document.path()) && MisnamedFiles.startsLikeALibrary(document.top())
        ? Formats.LIBRARY
        : null;
  }

  @Override
  public Element root(Element top) {
    return EntityXml.root(top);
  }

  @Override
  public @Nullable Role roleOf(Element element) {
    Element parent = requireNonNull(element.parent());
    Element above = parent.parent();
    if (isWorld(element)) {
      return Role.WORLD;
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
