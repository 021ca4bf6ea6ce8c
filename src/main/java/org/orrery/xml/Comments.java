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

  /** An element with the comments on the lines directly above it and at the end of its own. */
  public static List<XmlNode> with(Element element) {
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
   * What those say, and one just after its start tag, on one line. Rules of dashes and XML that is
   * commented out say nothing.
   */
  public static String about(Element element) {
    Stream<XmlNode> inside =
        Stream.ofNullable(element.first()).filter(first -> Lines.breaks(first.lead()) == 0);
    return Stream.concat(with(element).stream(), inside)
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
