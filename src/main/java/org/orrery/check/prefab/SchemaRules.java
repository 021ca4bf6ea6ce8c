package org.orrery.check.prefab;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.prefab.Origin;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Grammar;
import org.orrery.xml.Element;

/**
 * Reports what the schema refuses in a definition's effective values, at the line of the project
 * that caused it.
 */
final class SchemaRules {
  private SchemaRules() {}

  private static final int MAX_DETAIL = 200;

  /**
   * An element of one of the definitions that make up an entity, and how many steps of a path lead
   * to it.
   */
  private record Culprit(Prefab prefab, Element element, int depth) {}

  static void check(Findings found, Prefab prefab, SchemaValidator validator, Grammar grammar) {
    ValueNode values = found.prefabs.values(prefab);
    for (SchemaValidator.Violation violation : validator.validate(values)) {
      List<String> path = violation.path();
      ValueNode node = requireNonNull(values.at(path));
      String subject = path.isEmpty() ? "<" + node.name() + ">" : Findings.dotted(path);
      String detail =
          violation
              .detail()
              .replaceFirst("^[^;]*; ", "")
              .replaceFirst(
                  "a decimal number without any significant digits after the decimal point",
                  "a whole number");
      detail =
          detail.length() > MAX_DETAIL ? detail.substring(0, MAX_DETAIL) + "\u2026" : detail + ".";
      Culprit culprit = culprit(found, prefab, node, violation);
      List<String> known =
          path.isEmpty() ? List.of() : grammar.namesIn(path.subList(0, path.size() - 1));
      boolean unknown =
          violation.kind() == SchemaValidator.Kind.UNEXPECTED && !known.contains(node.name());
      String message =
          switch (violation.kind()) {
            case BAD_TEXT ->
                subject
                    + " is "
                    + Phrases.quote(node.text())
                    + (detail.startsWith("must")
                        ? ", but " + detail
                        : ", but the schema allows no text there.");
            case UNEXPECTED ->
                unknown
                    ? "The schema has no " + subject + "." + Findings.didYouMean(node.name(), known)
                    : subject + " is not allowed here: " + detail;
            case INCOMPLETE ->
                violation.missing().isEmpty()
                    ? subject + " is incomplete: " + detail
                    : subject
                        + " lacks "
                        + Phrases.firstFew(violation.missing(), 6, name -> name.replace("@", ""))
                        + ".";
          };
      found.report(
          Code.INVALID_ENTITY,
          Severity.ERROR,
          message,
          culprit.prefab(),
          culprit.element(),
          path,
          unknown && culprit.depth() == path.size() && !node.isAttribute()
              ? found.otherTags(culprit.element(), known)
              : null);
    }
  }

  /**
   * A bad value comes from the project's last step in it. A wrong name comes from the first of the
   * project's definitions to write it, and a missing one from the last that comes nearest to it.
   */
  private static Culprit culprit(
      Findings found, Prefab prefab, ValueNode node, SchemaValidator.Violation violation) {
    List<Origin> steps = node.origin().effectiveChain();
    for (int i = steps.size() - 1;
        i >= 0 && violation.kind() == SchemaValidator.Kind.BAD_TEXT;
        i--) {
      if (found.isInProject(steps.get(i).source().element())) {
        return new Culprit(
            steps.get(i).writer(), steps.get(i).source().element(), violation.path().size());
      }
    }
    List<String> path =
        Stream.concat(violation.path().stream(), violation.missing().stream().limit(1)).toList();
    Culprit best = new Culprit(prefab, prefab.element(), -1);
    for (Prefab each : Prefabs.lineage(prefab)) {
      Element element = each.element();
      int depth = 0;
      while (depth < path.size()
          && element.children(ValueNode.nameOf(path.get(depth))).size() > 0) {
        List<Element> namesakes = element.children(ValueNode.nameOf(path.get(depth)));
        element =
            namesakes.get(Math.min(namesakes.size(), ValueNode.indexOf(path.get(depth++))) - 1);
      }
      if (depth < path.size()
          && path.get(depth).startsWith("@")
          && element.attribute(path.get(depth).substring(1)) != null) {
        depth++;
      }
      boolean nearer =
          violation.kind() == SchemaValidator.Kind.UNEXPECTED
              ? depth > best.depth()
              : depth >= best.depth();
      if (nearer && found.isInProject(element)) {
        best = new Culprit(each, element, depth);
      }
    }
    return best;
  }
}
