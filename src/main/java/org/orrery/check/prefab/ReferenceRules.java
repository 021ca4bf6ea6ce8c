package org.orrery.check.prefab;

import java.util.List;
import java.util.function.Supplier;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.NameUses;
import org.orrery.prefab.Prefab;
import org.orrery.profile.EntityRule;
import org.orrery.profile.LayerStack;
import org.orrery.profile.Profile;
import org.orrery.profile.ReferenceRule;

/** Checks the entities and files that the project's XML names. */
final class ReferenceRules {
  private ReferenceRules() {}

  static void check(Findings found, Prefab prefab) {
    for (NameUse use : found.index.nameUses().in(prefab)) {
      ReferenceRule rule = use.rule();
      if (rule != null
          && rule.missing() != ReferenceRule.Missing.IGNORE
          && !use.isRemoval()
          && !prefab.leavesOut(use.site().element())
          && found.isInProject(use.site().element())) {
        Severity severity =
            rule.missing() == ReferenceRule.Missing.ERROR ? Severity.ERROR : Severity.WARNING;
        if (!rule.files().isEmpty()) {
          checkFile(found, use, rule, severity);
        } else if (rule.namesEntities()) {
          checkEntity(found, use, rule, severity);
        } else {
          checkChoice(found, use, rule, severity);
        }
      }
    }
  }

  private static void checkEntity(
      Findings found, NameUse use, ReferenceRule rule, Severity severity) {
    if (!found.index.nameUses().targets(use).isEmpty() || isCopiedPlaceholder(found, use)) {
      return;
    }
    if (!found.base.isComplete()) {
      found.unchecked.add(use.text());
      return;
    }
    Supplier<List<String>> known =
        () ->
            found.prefabs.active().stream()
                .filter(each -> NameUses.isKnownTo(use.holder(), each, rule))
                .map(Prefab::name)
                .toList();
    found.report(
        Code.BROKEN_REFERENCE,
        severity,
        opening(use)
            + ", but there is no such "
            + (rule.kinds().contains("*")
                ? found.profile.noun()
                : String.join(" or ", rule.kinds()))
            + ".",
        use,
        known);
  }

  private static void checkChoice(
      Findings found, NameUse use, ReferenceRule rule, Severity severity) {
    List<String> choices = found.index.nameUses().choices(use.holder(), rule);
    if (choices == null) {
      found.unchecked.add(use.text());
    } else if (!choices.contains(use.text())) {
      found.report(
          Code.BROKEN_REFERENCE,
          severity,
          opening(use)
              + ", which is not one of "
              + Phrases.firstFew(choices, 6, Phrases::quote)
              + ".",
          use,
          () -> choices);
    }
  }

  private static void checkFile(
      Findings found, NameUse use, ReferenceRule rule, Severity severity) {
    NameUses uses = found.index.nameUses();
    if (uses.fileFor(use.holder(), rule, use.text()) != null) {
      return;
    }
    String path = uses.pathsFor(use.holder(), rule, use.text()).get(0);
    String folder = EntityRule.above(rule.files().get(0).split("\\{", -1)[0], 1);
    LayerStack stack = found.prefabs.stack();
    if (!found.base.isComplete()) {
      found.unchecked.add(use.text());
    } else if (!folder.startsWith(".") && !folder.isEmpty() && !stack.hasFolder(folder)) {
      found.absentFolders.add(folder);
    } else {
      String beside = EntityRule.above(path, 1);
      String typedFolder = EntityRule.above(use.text(), 1);
      int added = path.length() - beside.length() - (use.text().length() - typedFolder.length());
      found.report(
          Code.MISSING_ASSET,
          severity,
          opening(use) + ", but no layer has " + path + ".",
          use,
          () ->
              stack
                  .pathsFrom(beside)
                  .map(each -> withoutStoredSuffix(found.profile, each).substring(beside.length()))
                  .filter(name -> added >= 0 && name.length() > added)
                  .map(name -> typedFolder + name.substring(0, name.length() - added))
                  .distinct()
                  .toList());
    }
  }

  private static String withoutStoredSuffix(Profile profile, String path) {
    return profile.layers().stored().stream()
        .filter(path::endsWith)
        .findFirst()
        .map(suffix -> path.substring(0, path.length() - suffix.length()))
        .orElse(path);
  }

  private static String opening(NameUse use) {
    return Findings.dotted(use.isTag() ? use.path().subList(0, use.path().size() - 1) : use.path())
        + " names "
        + Phrases.quote(use.text());
  }

  /**
   * Games count on a name with a placeholder being skipped, so one that came with a copied file is
   * not the user's mistake.
   */
  private static boolean isCopiedPlaceholder(Findings found, NameUse use) {
    return found.profile.hasPlaceholder(use.text())
        && found.prefabs.game().lowerFiles().stream()
            .anyMatch(
                file ->
                    file.path().equals(use.holder().file().path())
                        && file.document().text().contains(use.text()));
  }
}
