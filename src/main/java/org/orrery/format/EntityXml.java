package org.orrery.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.orrery.model.MemberElements;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;

/** Recognises the XML structure that libraries, templates and saves share. */
final class EntityXml {
  private EntityXml() {}

  /** A new list of every {@code entity} element of a file, wherever it stands. */
  static List<Element> entitiesIn(Element top) {
    List<Element> entities = new ArrayList<>();
    top.walk(
        node -> {
          if (node instanceof Element element && element.is(MemberElements.ENTITY)) {
            entities.add(element);
          }
        });
    return entities;
  }

  /**
   * Whether an element is the game's entity manager: any top-level element except an {@code entity}
   * with a type above 0.
   */
  static boolean isManager(Element element) {
    Element parent = element.parent();
    return parent != null
        && parent.isTop()
        && !(element.is(MemberElements.ENTITY) && Numbers.unsigned(element.attribute("type")) > 0);
  }

  /**
   * The first top-level element that holds entities. Failing that, the first top-level element if
   * none of them is an entity, or else the document's top.
   */
  static Element root(Element top) {
    List<Element> all = top.children();
    for (Element element : all) {
      if (isManager(element)
          && Stream.of(MemberElements.ENTITIES, MemberElements.ENTITY, MemberElements.WORLDS)
              .anyMatch(tag -> element.child(tag) != null)) {
        return element;
      }
    }
    return !all.isEmpty() && all.stream().allMatch(EntityXml::isManager) ? all.get(0) : top;
  }

  /** Whether an element is an entity at the top of the file, or in the manager or its pool. */
  static boolean isTopLevelEntity(Element element) {
    Element parent = element.parent();
    if (parent == null || !element.is(MemberElements.ENTITY) || isManager(element)) {
      return false;
    }
    Element above = parent.parent();
    return above == null
        || isManager(parent)
        || (parent.is(MemberElements.ENTITIES) && isManager(above));
  }
}
