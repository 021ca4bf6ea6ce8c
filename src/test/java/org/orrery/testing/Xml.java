package org.orrery.testing;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Short ways to write hierarchies in tests. */
public final class Xml {
  private Xml() {}

  public static String save(String... entities) {
    return "<save>\n" + block("entities", String.join("", entities)).indent(2) + "</save>\n";
  }

  /** An entity; each part is a member's XML or another entity. */
  public static String entity(String attributes, String name, String... parts) {
    StringBuilder members = new StringBuilder(name.isEmpty() ? "" : "<name>" + name + "</name>\n");
    StringBuilder children = new StringBuilder();
    for (String part : parts) {
      (part.startsWith("<entity ") ? children : members).append(part.strip()).append('\n');
    }
    String inside = members + (children.isEmpty() ? "" : block("entities", children.toString()));
    return "<entity " + attributes + ">\n" + inside.indent(2) + "</entity>\n";
  }

  public static String group(String name, String... parts) {
    return entity("type=\"3\" class=\"Entity\"", name, parts);
  }

  public static String ship(String name, String... parts) {
    return entity("type=\"4\" class=\"Ship\"", name, parts);
  }

  public static String ship(int id, String name, String... parts) {
    return entity("type=\"4\" class=\"Ship\" id=\"" + id + "\"", name, parts);
  }

  /** A group's part; each property is its name, its type and its text. */
  public static String part(String name, String parent, String type, String... properties) {
    String inside =
        Arrays.stream(properties)
            .map(each -> each.split(" ", 3))
            .map(
                words ->
                    "<property name=\""
                        + words[0]
                        + "\" type=\""
                        + words[1]
                        + "\">"
                        + words[2]
                        + "</property>\n")
            .collect(Collectors.joining());
    String tag = "<entity name=\"" + name + "\" parent=\"" + parent + "\" type=\"" + type + "\"";
    return inside.isEmpty() ? tag + "/>\n" : tag + ">\n" + inside.indent(2) + "</entity>\n";
  }

  public static String part(String name, String parent) {
    return part(name, parent, "Entity");
  }

  public static String parts(String... parts) {
    return block("group", String.join("", parts));
  }

  /** A save or template with a global pool and some worlds, of which the first is active. */
  public static String worlds(String global, String... namesAndEntities) {
    StringBuilder worlds = new StringBuilder();
    for (int i = 0; i < namesAndEntities.length; i += 2) {
      worlds.append(
          "<world name=\""
              + namesAndEntities[i]
              + "\">\n"
              + block("entities", namesAndEntities[i + 1]).indent(2)
              + "</world>\n");
    }
    return "<save active_world=\""
        + namesAndEntities[0]
        + "\">\n"
        + (block("entities", global) + block("worlds", worlds.toString())).indent(2)
        + "</save>\n";
  }

  public static String target(Object text) {
    return "<target>" + text + "</target>";
  }

  private static String block(String tag, String inside) {
    return "<" + tag + ">\n" + inside.indent(2) + "</" + tag + ">\n";
  }
}
