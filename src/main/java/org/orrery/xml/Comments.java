package org.orrery.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the comments that belong to an element. */
public final class Comments {
  private Comments() {}

  public static boolean isComment(XmlNode node) {
    return node instanceof Markup markup && markup.kind() == Markup.Kind.COMMENT;
  }

  /**
   * Returns an element with its comments: those on the lines directly above the element, and those
   * at the end of its last line.
   */
  public static List<XmlNode> withAttached(Element element) {
    Deque<XmlNode> nodes = new ArrayDeque<>(List.of(element));
    while (nodes.getFirst().previous() instanceof Markup above
        && isComment(above)
        && Lines.indentOf(above) != null
        && Lines.breaks(nodes.getFirst().lead()) == 1) {
      nodes.addFirst(above);
    }
    while (nodes.getLast().next() instanceof Markup after
        && isComment(after)
        && Lines.breaks(after.lead()) == 0) {
      nodes.addLast(after);
    }
    return List.copyOf(nodes);
  }

  /**
   * Joins the text of an element's attached comments, and of a comment just after its start tag,
   * into one line. Skips separator lines and commented-out XML.
   */
  public static String describing(Element element) {
    Stream<XmlNode> inside =
        Stream.ofNullable(element.first()).filter(first -> Lines.breaks(first.lead()) == 0);
    return Stream.concat(withAttached(element).stream(), inside)
        .filter(Comments::isComment)
        .map(
            comment ->
                ((Markup) comment)
                    .content()
                    .replaceAll("[-=*#_~]{3,}", " ")
                    .replaceAll("\\s+", " ")
                    .strip())
        .filter(text -> !text.isEmpty() && !text.startsWith("<") && !text.endsWith(">"))
        .collect(Collectors.joining(" "));
  }
}
