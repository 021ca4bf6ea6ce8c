package org.orrery.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Finds the structural elements of a library or hierarchy, such as {@code components}, as opposed
 * to its members.
 */
public final class MemberElements {
  public static final String ENTITY = "entity";
  public static final String ENTITIES = "entities";
  public static final String COMPONENTS = "components";
  public static final String COMPONENT = "component";
  public static final String WORLDS = "worlds";

  private MemberElements() {}

  /** Whether a tag is part of the hierarchy's structure, and so cannot be a member. */
  public static boolean isStructure(String tag) {
    return tag.equals(ENTITIES)
        || tag.equals(ENTITY)
        || tag.equals(COMPONENTS)
        || tag.equals(WORLDS);
  }

  /** The entity's own {@code component} elements. */
  public static List<Element> components(Entity entity) {
    if (!hasComponentElements(entity) || entity.element().child(COMPONENTS) == null) {
      return List.of();
    }
    List<Element> found = new ArrayList<>(2);
    entity.element().children(COMPONENTS).forEach(block -> found.addAll(block.children(COMPONENT)));
    return found;
  }

  public static String classOf(Element component) {
    return component.strippedAttribute("class");
  }

  /**
   * The element whose children are a component's members. For an empty component name, returns the
   * entity's element.
   */
  public static @Nullable Element holder(Entity entity, String component) {
    return component.isEmpty() || hasComponentElements(entity)
        ? holder(entity.element(), component)
        : null;
  }

  /** Like {@link #holder(Entity, String)}, for an element that need not be in a project. */
  public static @Nullable Element holder(Element entity, String component) {
    if (component.isEmpty()) {
      return entity;
    }
    for (Element block : entity.children(COMPONENTS)) {
      for (Element each : block.children(COMPONENT)) {
        if (classOf(each).equals(component)) {
          return each;
        }
      }
    }
    return null;
  }

  private static boolean hasComponentElements(Entity entity) {
    return !entity.isPart() && entity.file().format().codec() instanceof ChildElementCodec;
  }

  /** The {@link #holder} of each component that the entity itself has, by class. */
  public static Map<String, Element> holders(Entity entity) {
    List<Element> components = components(entity);
    if (components.isEmpty()) {
      return Map.of();
    }
    Map<String, Element> holders = new LinkedHashMap<>();
    components.forEach(each -> holders.putIfAbsent(classOf(each), each));
    holders.remove("");
    return holders;
  }

  /** The first child that is part of the hierarchy's structure. Members come before it. */
  public static @Nullable Element firstStructure(Element holder) {
    return Stream.of(ENTITIES, ENTITY, COMPONENTS, WORLDS)
        .flatMap(tag -> Stream.ofNullable(holder.child(tag)))
        .min(XmlNode::compareInDocument)
        .orElse(null);
  }
}
