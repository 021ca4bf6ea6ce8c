package org.orrery.edit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** A game's loader on the JDK's DOM. It knows types, nested entities and members, and no more. */
public final class PlainLoader {
  private final Map<String, Element> descriptors = new HashMap<>();

  record Thing(
      String type,
      String className,
      String id,
      Map<String, String> members,
      List<Thing> children) {}

  /** Loads one library, or those at the top of a folder. */
  public PlainLoader(Path libraries) throws Exception {
    try (Stream<Path> files = Files.walk(libraries, 1)) {
      for (Path library : files.filter(each -> each.toString().endsWith(".entity.xml")).toList()) {
        children(root(library), "entity")
            .forEach(each -> descriptors.put(each.getAttribute("type"), each));
      }
    }
  }

  /**
   * What the game reads from a library, template or save: a line for each entity and each value. A
   * member that an entity does not have is read from its descriptor, and from nowhere else.
   */
  public List<String> values(Path file) throws Exception {
    Element root = root(file);
    List<String> lines = new ArrayList<>();
    values(
        root.getTagName().equals("entities") ? root : children(root, "entities").get(0), "", lines);
    for (Element world : inside(root, "worlds", "world")) {
      values(children(world, "entities").get(0), world.getAttribute("name"), lines);
    }
    return lines;
  }

  private void values(Element pool, String above, List<String> lines) {
    int number = 0;
    for (Element entity : children(pool, "entity")) {
      String at = above + "/" + number++;
      lines.add(
          String.join(
              " ",
              at,
              entity.getAttribute("type"),
              entity.getAttribute("class"),
              entity.getAttribute("id")));
      Map<String, List<String>> members = new HashMap<>();
      for (Element source : List.of(descriptors.get(entity.getAttribute("type")), entity)) {
        members.putAll(members(source, ""));
        for (Element component : inside(source, "components", "component")) {
          members.put(component.getAttribute("class"), List.of("component"));
          members.putAll(members(component, component.getAttribute("class") + "."));
        }
      }
      members.forEach(
          (name, values) ->
              values.stream()
                  .filter(each -> !each.isEmpty())
                  .forEach(each -> lines.add(at + " " + name + "=" + each)));
      children(entity, "entities").forEach(inner -> values(inner, at, lines));
    }
  }

  private static Map<String, List<String>> members(Element holder, String prefix) {
    return children(holder, null).stream()
        .filter(member -> children(member, null).isEmpty())
        .collect(
            Collectors.groupingBy(
                member -> prefix + member.getTagName(),
                Collectors.mapping(PlainLoader::value, Collectors.toList())));
  }

  private static String value(Element member) {
    return member.getTagName().equals("sequence")
        ? Stream.of("name", "start", "end", "loop", "fps")
            .map(member::getAttribute)
            .collect(Collectors.joining(","))
        : member.getTextContent();
  }

  private static List<Element> inside(Element parent, String block, String tag) {
    return children(parent, block).stream().flatMap(each -> children(each, tag).stream()).toList();
  }

  List<Thing> load(Path file) throws Exception {
    return things(root(file));
  }

  private List<Thing> things(Element parent) {
    List<Thing> things = new ArrayList<>();
    for (Element pool : children(parent, "entities")) {
      for (Element entity : children(pool, "entity")) {
        if (!descriptors.containsKey(entity.getAttribute("type"))
            || entity.getAttribute("class").isEmpty()) {
          throw new IllegalStateException(
              "No descriptor or class for type " + entity.getAttribute("type"));
        }
        Map<String, String> members = new LinkedHashMap<>();
        children(entity, null).stream()
            .filter(member -> children(member, null).isEmpty())
            .forEach(member -> members.put(member.getTagName(), member.getTextContent()));
        things.add(
            new Thing(
                entity.getAttribute("type"),
                entity.getAttribute("class"),
                entity.getAttribute("id"),
                members,
                things(entity)));
      }
    }
    return things;
  }

  static void save(List<Thing> things, Path file) throws Exception {
    Document document = DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
    write(things, (Element) document.appendChild(document.createElement("manager")));
    TransformerFactory.newInstance()
        .newTransformer()
        .transform(new DOMSource(document), new StreamResult(file.toFile()));
  }

  private static void write(List<Thing> things, Element parent) {
    Element pool = add(parent, "entities");
    for (Thing thing : things) {
      Element entity = add(pool, "entity");
      entity.setAttribute("type", thing.type());
      entity.setAttribute("class", thing.className());
      entity.setAttribute("id", thing.id());
      thing.members().forEach((name, value) -> add(entity, name).setTextContent(value));
      write(thing.children(), entity);
    }
  }

  private static Element add(Element parent, String tag) {
    return (Element) parent.appendChild(parent.getOwnerDocument().createElement(tag));
  }

  private static Element root(Path file) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(file.toFile())
        .getDocumentElement();
  }

  private static List<Element> children(Element parent, String tag) {
    List<Element> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element && (tag == null || element.getTagName().equals(tag))) {
        found.add(element);
      }
    }
    return found;
  }
}
