package org.orrery.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;

/** Entities as XML text, which is how they travel through the clipboard. */
public final class Clips {
  private Clips() {}

  /** The XML of the outermost of these entities, each starting at the left margin. */
  public static String copy(Collection<Entity> entities) {
    StringBuilder text = new StringBuilder();
    for (Entity entity : TreeEdits.outermost(entities)) {
      Element copy = entity.element().copy();
      String indent = requireNonNullElse(Style.indentOf(entity.element()), "");
      copy.walk(
          node -> {
            node.setLead(outdented(node.lead(), indent));
            if (node instanceof Element element) {
              element.setTail(outdented(element.tail(), indent));
            }
          });
      text.append(XmlWriter.text(copy).replace("\r\n", "\n")).append('\n');
    }
    return text.toString();
  }

  private static String outdented(String raw, String indent) {
    return Escapes.isBlank(raw) ? raw.replace("\n" + indent, "\n") : raw;
  }

  /** The detached entity elements of some text, fit to go into a document. */
  static List<Element> read(String text, Document into) {
    String refusal = Escapes.refusal(text);
    if (refusal != null) {
      throw new Refusal("The clipboard cannot be pasted. " + refusal);
    }
    if (!text.contains("<" + MemberElements.ENTITY)) {
      throw new Refusal("The clipboard holds no <entity> element to paste.");
    }
    StringBuilder fitted = new StringBuilder();
    text.replaceAll("\\r\\n?|\\n", Style.of(into).newline())
        .codePoints()
        .forEach(
            c ->
                fitted.append(into.encoding().canHold(c) ? Character.toString(c) : "&#" + c + ";"));
    List<Element> found = new ArrayList<>();
    try {
      collect(XmlParser.parse(fitted.toString()), found);
    } catch (XmlException fault) {
      Position at = fault.position();
      throw new Refusal(
          "The clipboard is not XML at line "
              + at.line()
              + ", column "
              + at.column()
              + ": "
              + fault.reason());
    }
    if (found.isEmpty()) {
      throw new Refusal("The clipboard holds no <entity> element to paste.");
    }
    return found;
  }

  private static void collect(Element holder, List<Element> found) {
    for (Element child : holder.children()) {
      if (child.is(MemberElements.ENTITY)) {
        holder.remove(child);
        child.setLead("");
        found.add(child);
      } else {
        collect(child, found);
      }
    }
  }
}
