package org.orrery.check.xml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.GameParser;
import org.orrery.xml.ParserModel;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;

/**
 * Finds the XML-level problems of one document. It reports syntax errors and repeated attributes
 * itself, and passes each new or changed node to the checks of names, encoding and loose XML.
 */
public final class XmlFaults {
  private final Document document;
  private final EntityFile file;
  private final XmlSyntaxFixes syntaxFixes;
  private final NearNames nearNames;
  private final ParserModel parser;
  private final ParserFaults parserFaults;
  private final EncodingFaults encodingFaults;
  private final Map<Element, String> repeated = new LinkedHashMap<>();

  public XmlFaults(EntityFile file) {
    this.file = file;
    document = file.document();
    nearNames = new NearNames(file.model(), document);
    syntaxFixes = new XmlSyntaxFixes(file.model(), document);
    parser = currentParser();
    parserFaults = new ParserFaults(parser, syntaxFixes);
    encodingFaults = new EncodingFaults(file, syntaxFixes);
    // Text that was decoded without errors has no raw bytes until an edit adds some.
    boolean exact = document.encoding().fit() == Encoding.Fit.EXACT;
    document.storedTop().walk(exact ? this::examineMarkup : this::examine);
  }

  private ParserModel currentParser() {
    return ParserModel.of(file.format().parser(), document.encoding(), document.storedTop());
  }

  /**
   * Whether the encoding or the declaration has changed, so that every node must be checked again.
   */
  public boolean isOutdated() {
    return !parser.equals(currentParser());
  }

  /** Checks the nodes that one edit touched. */
  public void follow(Change change) {
    XmlNode place = change.place();
    if (document.isVariant() && !place.isWithin(document.storedTop())) {
      return;
    }
    examine(place);
    // The text before a node is part of its parent's value.
    Element parent = place.parent();
    if (change instanceof Change.Touched && parent != null) {
      examine(parent);
    } else if (change instanceof Change.Inserted inserted) {
      if (inserted.node() instanceof Element element) {
        element.walk(this::examine);
      } else {
        examine(inserted.node());
      }
    }
  }

  private void examine(XmlNode node) {
    encodingFaults.examine(node);
    examineMarkup(node);
  }

  private void examineMarkup(XmlNode node) {
    parserFaults.examine(node);
    if (node instanceof Element element && !element.isTop()) {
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

  /**
   * A quick test for repeated names. It returns false if each name's hash selects a different bit,
   * which is usual for a few distinct names.
   */
  private static boolean mayRepeat(List<Attribute> attributes) {
    long bits = 0;
    for (int i = 0; i < attributes.size(); i++) {
      bits |= 1L << attributes.get(i).name().hashCode();
    }
    return Long.bitCount(bits) < attributes.size();
  }

  public List<Problem> problems() {
    XmlException fault = document.fault();
    if (fault != null) {
      return List.of(unparsed(fault));
    }
    // Whether a top-level node is strict XML depends on its siblings, which may have changed.
    for (XmlNode node = document.storedTop().first(); node != null; node = node.next()) {
      examine(node);
    }
    List<Problem> problems = new ArrayList<>(NearFileName.in(file));
    problems.addAll(nearNames.problems());
    repeated.keySet().removeIf(element -> !element.isWithin(document.storedTop()));
    repeated.forEach((element, name) -> problems.add(repeat(element, name)));
    problems.addAll(encodingFaults.problems());
    problems.addAll(parserFaults.problems());
    return problems;
  }

  /**
   * Reports a file that does not parse. Plain XML with no element is only a note, because other
   * games ship text fragments and files that are entirely commented out.
   */
  private Problem unparsed(XmlException fault) {
    Code code =
        switch (fault.kind()) {
          case SYNTAX, NO_ELEMENT -> Code.XML_SYNTAX;
          case OVER_LIMIT -> Code.OVER_LIMIT;
          case MERGE_CONFLICT -> Code.MERGE_CONFLICT;
        };
    boolean harmless =
        fault.kind() == XmlException.Kind.NO_ELEMENT && file.has(Format.Trait.ELEMENTS);
    return Problem.inXml(
        code,
        harmless ? Severity.NOTE : code.severity(),
        fault.reason(),
        document,
        null,
        code == Code.MERGE_CONFLICT ? syntaxFixes.conflict() : syntaxFixes.syntax(fault));
  }

  private Problem repeat(Element element, String name) {
    String message =
        "<"
            + element.name()
            + "> has the attribute '"
            + name
            + "' twice. The first counts here, but "
            + (parser.parser() == GameParser.TINYXML
                ? "TinyXML refuses"
                : "strict XML tools refuse")
            + " the file.";
    return Problem.inXml(
        Code.DUPLICATE_ATTRIBUTE,
        file.has(Format.Trait.SCHEMALESS) ? Severity.NOTE : Severity.ERROR,
        message,
        document,
        element,
        syntaxFixes.repeated(element, name));
  }
}
