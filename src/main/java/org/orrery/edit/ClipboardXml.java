package org.orrery.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Lines;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;

/** Converts entities to and from the XML text on the clipboard. */
public final class ClipboardXml {
  private ClipboardXml() {}

  /** The XML of the outermost of these entities, each starting at the left margin. */
  public static String copy(Collection<Entity> entities) {
    StringBuilder text = new StringBuilder();
    for (Entity entity :
        TreeEdits.outermost(entities).stream()
            .flatMap(each -> each.isPart() ? each.subtree().stream() : Stream.of(each))
            .toList()) {
      Element copy = entity.isPart() ? GroupEdits.copyOf(entity) : entity.element().copy();
      String indent = requireNonNullElse(Lines.indentOf(entity.element()), "");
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

  /**
   * Parses the text and returns its elements with the given tags, detached and ready to insert into
   * the document.
   */
  static List<Element> read(String text, Set<String> tags, Document into) {
    String emptyMessage =
        "The clipboard holds no "
            + tags.stream()
                .filter(tag -> !tag.equals(WorldEdits.WORLD))
                .sorted()
                .map(tag -> "<" + tag + ">")
                .collect(Collectors.joining(" or "))
            + " element to paste.";
    if (tags.stream().noneMatch(tag -> text.contains("<" + tag))) {
      throw new Refusal(emptyMessage);
    }
    return read(text, element -> tags.contains(element.name()), emptyMessage, into);
  }

  /**
   * Parses the text and returns the outermost elements that pass a test. If there are none, throws
   * a refusal with the given message.
   */
  public static List<Element> read(
      String text, Predicate<Element> wanted, String emptyMessage, Document into) {
    String refusal = Escapes.refusal(text);
    if (refusal != null) {
      throw new Refusal("The clipboard cannot be pasted. " + refusal);
    }
    if (!text.contains("<")) {
      throw new Refusal(emptyMessage);
    }
    List<Element> found = new ArrayList<>();
    try {
      collect(XmlParser.parse(XmlLayout.convertText(text, into)), wanted, found);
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
      throw new Refusal(emptyMessage);
    }
    return found;
  }

  private static void collect(Element holder, Predicate<Element> wanted, List<Element> found) {
    for (Element child : holder.children()) {
      if (wanted.test(child)) {
        holder.remove(child);
        child.setLead("");
        found.add(child);
      } else {
        collect(child, wanted, found);
      }
    }
  }
}
