package org.orrery.check.xml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.FixProvider;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.RulePhrases;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.xml.GameParser;
import org.orrery.xml.Misreading;
import org.orrery.xml.ParserModel;
import org.orrery.xml.Quirk;
import org.orrery.xml.XmlNode;

/**
 * Reports the places where one document is not strict XML, or is misread by the game's parser. Each
 * kind of fault is one problem, however often it occurs.
 */
final class ParserFaults {
  private final ParserModel parser;
  private final XmlSyntaxFixes syntaxFixes;
  private final Document document;
  private final Map<Quirk, Set<XmlNode>> quirks = new EnumMap<>(Quirk.class);
  private final Map<Misreading, Set<XmlNode>> misread = new EnumMap<>(Misreading.class);

  ParserFaults(ParserModel parser, XmlSyntaxFixes syntaxFixes) {
    this.parser = parser;
    this.syntaxFixes = syntaxFixes;
    document = syntaxFixes.document();
  }

  /** Checks a new or changed node. */
  void examine(XmlNode node) {
    forget(quirks, node);
    forget(misread, node);
    Quirk.find(node, quirk -> note(quirks, quirk, node));
    parser.find(node, misreading -> note(misread, misreading, node));
  }

  private static <K> void forget(Map<K, Set<XmlNode>> known, XmlNode node) {
    if (!known.isEmpty()) {
      known.values().forEach(nodes -> nodes.remove(node));
    }
  }

  private static <K> void note(Map<K, Set<XmlNode>> known, K sort, XmlNode node) {
    known.computeIfAbsent(sort, absent -> new LinkedHashSet<>()).add(node);
  }

  private <K> void dropRemoved(Map<K, Set<XmlNode>> known) {
    known.values().forEach(nodes -> nodes.removeIf(node -> !node.isWithin(document.storedTop())));
    known.values().removeIf(Set::isEmpty);
  }

  List<Problem> problems() {
    dropRemoved(quirks);
    dropRemoved(misread);
    List<Problem> problems = new ArrayList<>();
    misread.forEach((misreading, nodes) -> problems.add(problem(misreading, nodes)));
    quirks.forEach(
        (quirk, nodes) -> {
          if (misread.keySet().stream().noneMatch(each -> each.quirk() == quirk)) {
            problems.add(problem(quirk, nodes));
          }
        });
    return problems;
  }

  private Problem problem(Misreading misreading, Set<XmlNode> nodes) {
    Quirk quirk = misreading.quirk();
    return Problem.inXml(
        quirk == null ? Code.MISREAD_XML : Code.LOOSE_XML,
        misreading == Misreading.CONDENSED_BLANKS ? Severity.NOTE : Severity.WARNING,
        opening(misreading.description(), nodes) + misreading.effect(parser.parser()),
        document,
        Collections.min(nodes, XmlNode::compareInDocument),
        quirk != null
            ? fixProviderOf(quirk)
            : syntaxFixes.misread(misreading, () -> misread.getOrDefault(misreading, Set.of())));
  }

  private Problem problem(Quirk quirk, Set<XmlNode> nodes) {
    String effect =
        parser.parser() == GameParser.UNKNOWN
            ? "Strict XML tools do not read it."
            : parser.parser().title() + " accepts that, but strict XML tools do not.";
    return Problem.inXml(
        Code.LOOSE_XML,
        Severity.NOTE,
        opening(quirk.description(), nodes) + effect,
        document,
        Collections.min(nodes, XmlNode::compareInDocument),
        fixProviderOf(quirk));
  }

  private FixProvider fixProviderOf(Quirk quirk) {
    return syntaxFixes.loose(quirk, () -> quirks.getOrDefault(quirk, Set.of()));
  }

  private static String opening(String description, Set<XmlNode> nodes) {
    return "The file has " + description + RulePhrases.inPlaces(nodes.size()) + ". ";
  }
}
