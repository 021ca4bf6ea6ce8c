package org.orrery.check.prefab;

import java.util.List;
import java.util.function.Supplier;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.model.Phrases;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.Site;
import org.orrery.profile.ValuePath;

/** Checks a definition's name and its parents. */
final class ParentRules {
  private ParentRules() {}

  static void check(Findings found, Prefab prefab) {
    Site site =
        ValuePath.first(found.profile.parent().at(), prefab.element(), found.profile.merge());
    if (site != null && prefab.ancestry() == Prefab.Ancestry.CYCLE) {
      found.report(
          Code.EXTENDS_CYCLE,
          Severity.ERROR,
          Phrases.quote(prefab.title()) + " is its own ancestor, so the game cannot load it.",
          prefab,
          site.element(),
          List.of(),
          null);
    } else if (site != null && prefab.ancestry() == Prefab.Ancestry.TOO_DEEP) {
      found.report(
          Code.OVER_LIMIT,
          Severity.ERROR,
          Phrases.quote(prefab.title()) + " has more ancestors than can be loaded.",
          prefab,
          site.element(),
          List.of(),
          null);
    }
    String written =
        site == null || site.attribute() == null
            ? null
            : site.element().attribute(site.attribute());
    if (site != null
        && written != null
        && !written.equals(site.value())
        && found.profile.strictXml()
        && found.isInProject(site.element())) {
      found.report(
          Code.UNKNOWN_PARENT,
          Severity.ERROR,
          "The game takes the blanks around "
              + Phrases.quote(site.value())
              + " for part of the name, and so finds no parent.",
          prefab,
          site.element(),
          List.of(),
          null);
    }
    Prefab shadow = found.prefabs.foundByNameOf(prefab);
    if (shadow != prefab && (prefab.isInProject() || shadow.isInProject())) {
      Prefab own = prefab.isInProject() ? prefab : shadow;
      found.report(
          Code.BAD_OVERRIDE,
          Severity.WARNING,
          "The game never loads "
              + Phrases.quote(prefab.name())
              + ", as it finds "
              + Phrases.quote(shadow.name())
              + " first.",
          own,
          own.element(),
          List.of(),
          null);
    }
    if (!prefab.unknownParents().isEmpty()) {
      found.index.nameUses().in(prefab).stream()
          .filter(use -> use.rule() == null && prefab.unknownParents().contains(use.text()))
          .forEach(use -> unknownParent(found, use));
    }
  }

  private static void unknownParent(Findings found, NameUse use) {
    Prefab prefab = use.holder();
    Document marker = DeletionRules.markerFor(found.prefabs, use.text());
    if (marker != null && !prefab.isInProject()) {
      found.problems.add(
          Problem.inXml(
              Code.UNKNOWN_PARENT,
              Severity.ERROR,
              "This deletes "
                  + Phrases.quote(use.text())
                  + ", so the game cannot load its child "
                  + Phrases.quote(prefab.title())
                  + ".",
              marker,
              null,
              null));
      return;
    }
    Supplier<List<String>> known = () -> parentNames(found.prefabs);
    String guess = Findings.didYouMean(use.text(), known.get());
    // With a layer absent, only a name that differs from a known one in letter case or by its
    // extension is suspect.
    boolean suspect =
        known.get().stream()
            .anyMatch(name -> name.equalsIgnoreCase(use.text().replaceFirst("\\.xml$", "")));
    if (!found.base.isComplete() && !suspect && found.prefabs.withParentKey(use.text()).isEmpty()) {
      found.unchecked.add(use.text());
      return;
    }
    String cause =
        use.text().endsWith(".xml")
            ? " Leave .xml out of the name."
            : found.prefabs.withParentKey(use.text()).isEmpty()
                ? guess
                : " Only a later layer has one of that name.";
    found.report(
        Code.UNKNOWN_PARENT,
        Severity.ERROR,
        "The parent "
            + Phrases.quote(use.text())
            + " does not exist, so the game cannot load "
            + Phrases.quote(prefab.title())
            + "."
            + cause,
        use,
        known);
  }

  /** The names by which parents are usually written. */
  private static List<String> parentNames(Prefabs prefabs) {
    return prefabs.active().stream()
        .map(Prefab::parentKey)
        .filter(key -> !key.isEmpty())
        .map(
            key ->
                prefabs.profile().parent().search().stream()
                    .filter(key::startsWith)
                    .findFirst()
                    .map(prefix -> key.substring(prefix.length()))
                    .orElse(key))
        .distinct()
        .toList();
  }

  /** Reports a definition of the project whose name or parent key is taken. */
  static void checkUnique(Findings found, Prefab prefab) {
    Prefab first = prefab.state() == Prefab.State.DUPLICATE ? found.prefabs.winner(prefab) : null;
    List<ValuePath> place =
        prefab.name().isEmpty() ? found.profile.parent().key() : prefab.rule().name();
    String name = prefab.title();
    if (first == null
        && !found.profile.parent().key().isEmpty()
        && prefab.state() != Prefab.State.ABSENT) {
      first =
          found.prefabs.withParentKey(prefab.parentKey()).stream()
              .filter(Prefab::isInProject)
              .findFirst()
              .filter(each -> each != prefab)
              .orElse(null);
      place = found.profile.parent().key();
      name = prefab.parentKey();
    }
    if (first != null) {
      Site site = ValuePath.first(place, prefab.element(), found.profile.merge());
      String wrapper = found.profile.layers().wrapper();
      found.report(
          Code.DUPLICATE_NAME,
          Severity.ERROR,
          Phrases.quote(name)
              + " is already defined in "
              + first.file().path()
              + "."
              + (wrapper.isEmpty() || first.isInProject()
                  ? " Rename one of the two."
                  : " To replace it, put this one inside <" + wrapper + ">."),
          prefab,
          site == null ? prefab.element() : site.element(),
          List.of(),
          null);
    }
  }
}
