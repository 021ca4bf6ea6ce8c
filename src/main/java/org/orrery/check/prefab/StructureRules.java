package org.orrery.check.prefab;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.Prefab;
import org.orrery.profile.EntityRule;
import org.orrery.profile.MergeRules;
import org.orrery.profile.SourceFile;
import org.orrery.profile.ValuePath;
import org.orrery.xml.Element;

/** Checks that the project's files and definitions have the shape that the game reads. */
final class StructureRules {
  private StructureRules() {}

  /** Reports each file whose root has another tag than the game expects. */
  static void checkRoots(Findings found) {
    for (SourceFile file : found.prefabs.stack().sources()) {
      Element root = file.document().top().firstElement();
      if (root != null && !file.document().isReadOnly()) {
        found.profile.entities().stream()
            .filter(rule -> rule.matchesFile(file.path(), file.document().path()))
            .limit(1)
            .map(EntityRule::root)
            .filter(tag -> !tag.isEmpty() && !found.profile.merge().sameName(tag, root.name()))
            .forEach(
                tag ->
                    found.problems.add(
                        Problem.inXml(
                            Code.INVALID_ENTITY,
                            Severity.ERROR,
                            "The root of this file must be <"
                                + tag
                                + ">, not <"
                                + root.name()
                                + ">.",
                            file.document(),
                            root,
                            found.otherTags(root, List.of(tag)))));
      }
    }
  }

  /**
   * Reports each file that looks like an entity's, in a folder that lacks the file which the game
   * looks for.
   */
  static void checkFileNames(Findings found, ProjectModel model) {
    for (EntityFile file : model.files(Format.Trait.ELEMENTS)) {
      Document document = file.document();
      Element root = document.top().firstElement();
      String path = model.relative(document.path());
      String folder = EntityRule.above(path, 1);
      String expected = document.folder().getFileName() + ".xml";
      if (root != null
          && !folder.isEmpty()
          && found.profile.entities().stream()
              .anyMatch(
                  rule -> rule.naming() == EntityRule.Naming.FOLDER && rule.files().matches(path))
          && found.prefabs.stack().find(folder + expected) == null
          && found.prefabs.active().stream()
              .anyMatch(
                  each -> each.rule().files().matches(path) && each.element().is(root.name()))) {
        found.problems.add(
            Problem.inXml(
                Code.NEAR_MISS,
                Severity.ERROR,
                "The game looks for "
                    + expected
                    + " in this folder. Rename the file or the folder.",
                document,
                null,
                null));
      }
    }
  }

  static void check(Findings found, Prefab prefab) {
    if (prefab.isInProject()
        && prefab.name().isEmpty()
        && !prefab.isAbstract()
        && prefab.ancestry() == Prefab.Ancestry.SOUND) {
      checkName(found, prefab);
    }
    if (found.profile.merge().uniqueTags()) {
      prefab
          .element()
          .walk(
              node -> {
                if (node instanceof Element holder) {
                  checkRepeats(found, prefab, holder);
                }
              });
    }
  }

  /**
   * A name may be inherited, and the game makes up the names of some kinds, as a lower layer then
   * shows.
   */
  private static void checkName(Findings found, Prefab prefab) {
    List<ValuePath> places = prefab.rule().name();
    if (!places.isEmpty()
        && places.stream().allMatch(place -> found.prefabs.values(prefab).at(place.steps()) == null)
        && found.prefabs.active().stream()
            .noneMatch(
                each ->
                    !each.isInProject()
                        && each.kind().equals(prefab.kind())
                        && !each.isAbstract()
                        && each.name().isEmpty())) {
      found.report(
          Code.MISSING_MEMBER,
          Severity.WARNING,
          "This "
              + prefab.kind()
              + " has no "
              + Findings.dotted(places.get(0).steps())
              + ", and is not abstract.",
          prefab,
          prefab.element(),
          List.of(),
          null);
    }
  }

  private static void checkRepeats(Findings found, Prefab prefab, Element holder) {
    MergeRules rules = found.profile.merge();
    Map<String, Element> first = new HashMap<>();
    for (Element child : holder.children()) {
      Element earlier =
          rules.appended().contains(child.name()) || prefab.leavesOut(child)
              ? null
              : first.putIfAbsent(rules.fold(child.name()), child);
      if (earlier != null && (found.isInProject(child) || found.isInProject(earlier))) {
        found.report(
            Code.BAD_OVERRIDE,
            Severity.WARNING,
            "<"
                + holder.name()
                + "> of "
                + Phrases.quote(prefab.title())
                + " has <"
                + child.name()
                + "> twice, but the game expects one.",
            prefab,
            found.isInProject(child) ? child : earlier,
            List.of(),
            null);
      }
    }
  }
}
