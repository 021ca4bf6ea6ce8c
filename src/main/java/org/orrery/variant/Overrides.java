package org.orrery.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.orrery.variant.TreeSync.Wanted;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/**
 * Applies a {@code change} to an entity's attributes and members. A member in it replaces the
 * base's whole member, list or record.
 */
final class Overrides {
  private Overrides() {}

  static List<Attribute> apply(List<Attribute> base, Element change) {
    List<Attribute> attributes = new ArrayList<>(base);
    OwnValues.resetIn(change)
        .forEach(key -> attributes.removeIf(each -> key.equals("@" + each.name())));
    for (Attribute own : OwnValues.attributesIn(change)) {
      int index = attributes.stream().map(Attribute::name).toList().indexOf(own.name());
      if (index < 0) {
        attributes.add(own);
      } else {
        attributes.set(index, own);
      }
    }
    return attributes;
  }

  /**
   * Changes the wanted children of an entity. New members take the given white space if the entity
   * has no child to take it from.
   */
  static void apply(List<Wanted> children, Element change, String indent) {
    Map<String, List<Element>> members = OwnValues.members(change);
    OwnValues.resetIn(change).forEach(key -> members.putIfAbsent(key, List.of()));
    String lead = children.isEmpty() ? indent : children.get(children.size() - 1).lead();
    members.forEach(
        (key, elements) -> {
          String component =
              !elements.isEmpty()
                  ? OwnValues.componentOf(elements.get(0))
                  : indexOf(children, key) < 0 && key.contains(".")
                      ? key.substring(0, key.indexOf('.'))
                      : "";
          if (component.isEmpty()) {
            replace(children, key, elements, lead);
          } else {
            replaceInComponent(
                children, component, key.substring(component.length() + 1), elements, lead);
          }
        });
  }

  private static int indexOf(List<Wanted> children, String key) {
    return IntStream.range(0, children.size())
        .filter(i -> isMember(children.get(i), key))
        .findFirst()
        .orElse(-1);
  }

  private static boolean isMember(Wanted child, String key) {
    return !child.isEntity()
        && child.inside() == null
        && child.node() instanceof Element element
        && OwnValues.keyOf(element).equals(key);
  }

  /** The index of the first child that is not a member. */
  private static int endOfMembers(List<Wanted> children) {
    return IntStream.range(0, children.size())
        .filter(
            i ->
                children.get(i).isEntity()
                    || children.get(i).inside() != null
                    || isMember(children.get(i), OwnValues.COMPONENTS))
        .findFirst()
        .orElse(children.size());
  }

  private static void replace(
      List<Wanted> children, String key, List<Element> elements, String lead) {
    int old = indexOf(children, key);
    String kept = old < 0 ? lead : children.get(old).lead();
    children.removeIf(child -> isMember(child, key));
    children.addAll(
        old < 0 ? endOfMembers(children) : old,
        elements.stream().map(element -> Wanted.leaf(element, kept)).toList());
  }

  private static void replaceInComponent(
      List<Wanted> children, String name, String tag, List<Element> elements, String lead) {
    int index = indexOf(children, OwnValues.COMPONENTS);
    Element block =
        index < 0 ? new Element(OwnValues.COMPONENTS) : (Element) children.get(index).node().copy();
    Element component =
        block.children(OwnValues.COMPONENT).stream()
            .filter(each -> each.strippedAttribute("class").equals(name))
            .findFirst()
            .orElse(null);
    if (component == null && elements.isEmpty()) {
      return;
    }
    if (component == null) {
      component = new Element(OwnValues.COMPONENT);
      component.setAttributes(Objects.requireNonNull(elements.get(0).parent()).attributes());
      block.insert(component, null);
    }
    List<Element> old = component.children(tag);
    for (Element element : elements) {
      Element copy = element.copy();
      copy.setLead(old.isEmpty() ? "" : old.get(0).lead());
      component.insert(copy, old.isEmpty() ? null : old.get(0));
    }
    old.forEach(component::remove);
    if (index < 0) {
      children.add(endOfMembers(children), Wanted.leaf(block, lead));
    } else {
      children.set(index, Wanted.leaf(block, children.get(index).lead()));
    }
  }
}
