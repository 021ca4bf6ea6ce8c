package org.orrery.build.flat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.xml.Element;

/**
 * Writes a template or save with one root, each pool under {@code entities}, and every mutable
 * member.
 */
final class FlatHierarchy {
  private final StrictXml xml;
  private final FlatMembers members;

  private FlatHierarchy(StrictXml xml, AssetRequestFinder assets) {
    this.xml = xml;
    members = new FlatMembers(xml, assets);
  }

  static BuildFile of(EntityFile file, StrictXml xml, AssetRequestFinder assets) {
    new FlatHierarchy(xml, assets).root(file);
    return xml.draft();
  }

  private void root(EntityFile file) {
    Element root = file.root().element();
    boolean nameless =
        root.isTop() || root.is(MemberElements.ENTITIES) || root.is(MemberElements.WORLDS);
    xml.element(
        nameless ? "save" : root.name(),
        root.attributeValues(),
        () -> {
          members.write(file.root());
          copyExtraRoots(file, xml);
          pool(file.root().children());
          if (!file.worlds().isEmpty()) {
            xml.element(MemberElements.WORLDS, Map.of(), () -> file.worlds().forEach(this::world));
          }
        });
  }

  /**
   * Copies the other top-level elements that hold data into the root, because strict XML has only
   * one root.
   */
  static void copyExtraRoots(EntityFile file, StrictXml xml) {
    for (Element element : file.document().top().children()) {
      if (Entity.of(element) == null && !MemberElements.isStructure(element.name())) {
        xml.copy(
            element, element.attributeValues(), child -> !MemberElements.isStructure(child.name()));
      }
    }
  }

  private void world(Entity world) {
    xml.element(
        world.element().name(),
        world.element().attributeValues(),
        () -> {
          members.write(world);
          pool(world.children());
        });
  }

  private void pool(List<Entity> entities) {
    xml.element(
        MemberElements.ENTITIES,
        Map.of(),
        () -> {
          for (Entity entity : entities) {
            if (entity.isInstance()) {
              instance(entity);
            }
          }
        });
  }

  private void instance(Entity entity) {
    xml.element(
        MemberElements.ENTITY,
        attributes(entity),
        () -> {
          members.write(entity);
          if (entity.hasChildren()) {
            pool(entity.children());
          }
        });
  }

  /** The type, the descriptor's class and any id, then the entity's other attributes. */
  static Map<String, String> attributes(Entity entity) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put(MemberPath.TYPE.xmlName(), String.valueOf(entity.type()));
    attributes.put(MemberPath.CLASS.xmlName(), entity.classDef().name());
    if (entity.id() != null) {
      attributes.put(MemberPath.ID.xmlName(), entity.id().toString());
    }
    entity.element().attributeValues().forEach(attributes::putIfAbsent);
    return attributes;
  }
}
