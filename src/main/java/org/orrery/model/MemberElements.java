package org.orrery.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/** Where members stand in an entity's XML. */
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
    List<Element> blocks =
        entity.isPart() || entity.isForeign() ? List.of() : entity.element().children(COMPONENTS);
    return blocks.isEmpty()
        ? blocks
        : blocks.stream().flatMap(block -> block.children(COMPONENT).stream()).toList();
  }

  public static String classOf(Element component) {
    return component.strippedAttribute("class");
  }

  /** The element whose children are the members of a component, or of the entity for none. */
  public static @Nullable Element holder(Entity entity, String component) {
    if (component.isEmpty()) {
      return entity.element();
    }
    return components(entity).stream()
        .filter(element -> classOf(element).equals(component))
        .findFirst()
        .orElse(null);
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

  /** The elements that the entity itself has for a member. */
  public static List<Element> of(Entity entity, MemberPath path) {
    if (entity.isForeign()) {
      return Fields.of(entity, path).stream().map(Field::element).toList();
    }
    if (entity.isPart()) {
      return Properties.of(entity, path);
    }
    Element holder = holder(entity, path.component());
    return holder == null || isStructure(path.name()) ? List.of() : holder.children(path.name());
  }

  /**
   * Visits each member element that the entity itself has, its components' included. A foreign one
   * has {@link Fields} instead.
   */
  public static void forEach(Entity entity, BiConsumer<MemberPath, Element> visitor) {
    if (entity.isPart()) {
      Properties.forEach(entity, visitor);
    } else if (!entity.element().isTop()
        && !entity.isForeign()
        && !entity.file().has(Format.Trait.SCHEMA)) {
      visit(entity.element(), "", visitor);
      holders(entity).forEach((name, component) -> visit(component, name, visitor));
    }
  }

  private static void visit(Element holder, String component, BiConsumer<MemberPath, Element> to) {
    for (Element each = holder.firstElement(); each != null; each = each.nextElement()) {
      if (!isStructure(each.name())) {
        to.accept(new MemberPath(component, each.name()), each);
      }
    }
  }

  /** The entity's own member elements, by member. */
  public static Map<MemberPath, List<Element>> all(Entity entity) {
    Map<MemberPath, List<Element>> all = new LinkedHashMap<>();
    forEach(entity, (path, each) -> all.computeIfAbsent(path, p -> new ArrayList<>(1)).add(each));
    return all;
  }
}
