package org.orrery.testing;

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

  public static String target(Object text) {
    return "<target>" + text + "</target>";
  }

  private static String block(String tag, String inside) {
    return "<" + tag + ">\n" + inside.indent(2) + "</" + tag + ">\n";
  }
}
