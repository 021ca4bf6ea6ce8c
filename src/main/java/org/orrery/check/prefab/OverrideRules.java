package org.orrery.check.prefab;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.prefab.Origin;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Arithmetic;
import org.orrery.profile.MergeAction;
import org.orrery.profile.MergeRules;
import org.orrery.profile.Patcher;
import org.orrery.profile.Site;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Checks that the operators and lists in the project's XML do what they seem to, and that the game
 * can read each value.
 */
final class OverrideRules {
  private OverrideRules() {}

  private static final Pattern ESCAPE = Pattern.compile("&#?\\w+;");

  static void check(Findings found, Prefab prefab) {
    Element root = prefab.element();
    root.walk(
        node -> {
          if (node instanceof Element element && found.isInProject(element)) {
            checkMarks(found, prefab, element);
            checkCharacters(found, prefab, element);
          }
        });
    if (prefab.ancestry() == Prefab.Ancestry.SOUND
        && (!prefab.isAbstract() || prefab.mainParent() != null)) {
      found
          .prefabs
          .values(prefab)
          .walk(
              (path, node) -> {
                if (node.origin().writer() == prefab
                    && !node.isAttribute()
                    && found.isInProject(node.origin().site().element())) {
                  checkStep(found, prefab, path, node.origin());
                }
              });
    }
  }

  private static void checkMarks(Findings found, Prefab prefab, Element element) {
    MergeRules rules = found.profile.merge();
    for (Attribute attribute : element.attributes()) {
      List<MergeRules.Mark> marks =
          rules.marks().stream().filter(mark -> mark.attribute().equals(attribute.name())).toList();
      if (marks.isEmpty() || !marks.get(0).action().isArithmetic()) {
        continue;
      }
      String text = Escapes.strip(element.text());
      if (marks.stream().noneMatch(mark -> mark.isOn(element))) {
        List<String> known = marks.stream().map(mark -> String.valueOf(mark.value())).toList();
        Element source = Patcher.sourceOf(element);
        found.report(
            Code.BAD_OVERRIDE,
            Severity.WARNING,
            attribute.name()
                + " must be one of "
                + String.join(", ", known)
                + ", not "
                + Phrases.quote(attribute.value())
                + ". The game uses "
                + Phrases.quote(text)
                + " as the value.",
            prefab,
            element,
            List.of(),
            found.respellings(
                new Site(source, attribute.name()),
                attribute.value(),
                () -> known,
                (xml, name) -> xml.setAttribute(source, attribute.name(), name)));
      } else if (!Arithmetic.isNumber(text)) {
        found.report(
            Code.BAD_OVERRIDE,
            Severity.WARNING,
            "<"
                + element.name()
                + "> needs a number to work with, not "
                + Phrases.quote(text)
                + ".",
            prefab,
            element,
            List.of(),
            null);
      }
    }
  }

  private static void checkCharacters(Findings found, Prefab prefab, Element element) {
    String refused = found.profile.refusedCharacters();
    if (refused.isEmpty()) {
      return;
    }
    Stream.concat(Stream.of(element.text()), element.attributes().stream().map(Attribute::value))
        .flatMapToInt(text -> ESCAPE.matcher(text).replaceAll("").chars())
        .filter(each -> refused.indexOf(each) >= 0)
        .findFirst()
        .ifPresent(
            character ->
                found.report(
                    Code.INVALID_ENTITY,
                    Severity.ERROR,
                    "The game refuses "
                        + Phrases.withArticle(found.profile.noun())
                        + " with '"
                        + (char) character
                        + "' in a value, as <"
                        + element.name()
                        + "> has.",
                    prefab,
                    element,
                    List.of(),
                    null));
  }

  private static void checkStep(Findings found, Prefab prefab, List<String> path, Origin step) {
    String inherited = step.previous() == null ? "" : step.previous().result();
    List<String> removed =
        ValueNode.words(step.operand()).stream()
            .filter(word -> word.matches("-\\D.*"))
            .map(word -> word.substring(1))
            .toList();
    MergeRules.Mark words = found.profile.merge().markFor(MergeAction.WORDS);
    String message = "";
    if (step.action() == MergeAction.WORDS) {
      List<String> absent =
          removed.stream().filter(word -> !ValueNode.words(inherited).contains(word)).toList();
      message =
          absent.isEmpty()
              ? ""
              : " removes "
                  + Phrases.firstFew(absent, 3, Phrases::quote)
                  + ", which it does not inherit.";
    } else if (words != null
        && step.previous() != null
        && step.previous().action() == MergeAction.WORDS
        && !removed.isEmpty()) {
      message =
          " replaces the inherited list, minus signs and all. To change the list, add "
              + words.attribute()
              + "=\""
              + words.value()
              + "\".";
    } else if (step.action().isArithmetic()
        && step.action() != MergeAction.ADD
        && inherited.isEmpty()
        && !prefab.isAbstract()) {
      message = " multiplies a value that it does not inherit, so the result is 0.";
    }
    if (!message.isEmpty()) {
      found.report(
          Code.BAD_OVERRIDE,
          Severity.WARNING,
          Findings.dotted(path) + message,
          prefab,
          step.site().element(),
          path,
          null);
    }
  }
}
