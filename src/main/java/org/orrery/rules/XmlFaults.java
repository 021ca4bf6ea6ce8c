package org.orrery.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.model.ProjectModel;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Quirk;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;

/**
 * What is wrong with one document as XML: it does not parse, repeats an attribute, nearly has a
 * name that counts, or is loose XML.
 */
final class XmlFaults {
  private final Document document;
  private final XmlCures cures;
  private final NearNames nearNames;
  private final ProjectModel model;
  private final Map<Quirk, Set<XmlNode>> quirks = new EnumMap<>(Quirk.class);
  private final Map<Element, String> repeated = new LinkedHashMap<>();

  XmlFaults(ProjectModel model, Document document) {
    this.document = document;
    this.model = model;
    nearNames = new NearNames(model, document);
    cures = new XmlCures(model, document);
    document.top().walk(this::examine);
  }

  /** Looks again at what one edit touched. */
  void follow(Change change) {
    if (change instanceof Change.Touched touched) {
      examine(touched.node());
    } else if (change instanceof Change.Inserted inserted) {
      if (inserted.node() instanceof Element element) {
        element.walk(this::examine);
      } else {
        examine(inserted.node());
      }
    }
  }

  private void examine(XmlNode node) {
    if (!quirks.isEmpty()) {
      quirks.values().forEach(nodes -> nodes.remove(node));
    }
    Quirk.find(
        node, quirk -> quirks.computeIfAbsent(quirk, absent -> new LinkedHashSet<>()).add(node));
    if (node instanceof Element element) {
      nearNames.examine(element);
      if (!repeated.isEmpty()) {
        repeated.remove(element);
      }
      List<Attribute> attributes = element.attributes();
      if (mayRepeat(attributes)) {
        Set<String> names = new HashSet<>();
        for (Attribute attribute : attributes) {
          if (!names.add(attribute.name())) {
            repeated.put(element, attribute.name());
          }
        }
      }
    }
  }

  /** False where every name's hash has a bit of its own, as those of a few names mostly do. */
  private static boolean mayRepeat(List<Attribute> attributes) {
    long bits = 0;
    for (int i = 0; i < attributes.size(); i++) {
      bits |= 1L << attributes.get(i).name().hashCode();
    }
    return Long.bitCount(bits) < attributes.size();
  }

  List<Problem> problems() {
    XmlException fault = document.fault();
    if (fault != null) {
      Code code =
          switch (fault.kind()) {
            case SYNTAX -> Code.XML_SYNTAX;
            case OVER_LIMIT -> Code.OVER_LIMIT;
            case MERGE_CONFLICT -> Code.MERGE_CONFLICT;
          };
      return List.of(
          new Problem(
              code,
              fault.reason(),
              document,
              null,
              null,
              null,
              code == Code.MERGE_CONFLICT ? cures.conflict() : cures.syntax(fault)));
    }
    // What is loose at the top of a file depends on the neighbours, which may have changed.
    for (XmlNode node = document.top().first(); node != null; node = node.next()) {
      examine(node);
    }
    List<Problem> problems = new ArrayList<>(NearFileName.in(model, document));
    problems.addAll(nearNames.problems());
    repeated.keySet().removeIf(element -> !element.isWithin(document.top()));
    repeated.forEach(
        (element, name) -> {
          String message =
              "<"
                  + element.name()
                  + "> has the attribute '"
                  + name
                  + "' twice. The first counts here, but the game may refuse the file.";
          problems.add(
              new Problem(
                  Code.DUPLICATE_ATTRIBUTE,
                  message,
                  document,
                  element,
                  null,
                  null,
                  cures.repeated(element, name)));
        });
    quirks.values().forEach(nodes -> nodes.removeIf(node -> !node.isWithin(document.top())));
    quirks.values().removeIf(Set::isEmpty);
    quirks.forEach(
        (quirk, nodes) -> {
          String often = Wording.inPlaces(nodes.size());
          String message =
              "The file has "
                  + quirk.description()
                  + often
                  + ". The game reads it, but strict XML tools do not.";
          XmlNode first = Collections.min(nodes, XmlNode::compareInDocument);
          problems.add(
              new Problem(
                  Code.LOOSE_XML,
                  message,
                  document,
                  first,
                  null,
                  null,
                  cures.loose(quirk, () -> quirks.getOrDefault(quirk, Set.of()))));
        });
    return problems;
  }
}
