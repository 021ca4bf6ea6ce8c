package org.orrery.check.prefab;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.LayerStack;
import org.orrery.profile.ReferenceRule;
import org.orrery.xml.Encoding;

/** Checks the project's files that delete a lower layer's. */
final class DeletionRules {
  private DeletionRules() {}

  /** The project's file that deletes the definition of some name, or null. */
  static @Nullable Document markerFor(Prefabs prefabs, String name) {
    return prefabs.profile().layers().deleted().isEmpty()
        ? null
        : prefabs.all().stream()
            .filter(
                each ->
                    each.state() == Prefab.State.ABSENT
                        && prefabs.profile().parent().search().stream()
                            .anyMatch(prefix -> each.name().equals(prefix + name)))
            .map(each -> markerOf(prefabs, each))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  private static @Nullable Document markerOf(Prefabs prefabs, Prefab prefab) {
    Entity entity = Entity.of(prefab.source());
    EntityFile marker =
        entity == null
            ? null
            : entity
                .file()
                .model()
                .file(
                    prefabs
                        .game()
                        .fileFor(prefab.file().path() + prefabs.profile().layers().deleted()));
    return marker == null ? null : marker.document();
  }

  static void check(Findings found, ProjectModel model) {
    Map<String, Document> deleted = new HashMap<>();
    for (EntityFile file : model.files()) {
      if (found.prefabs.game().isDeletionMarker(file.document().path())) {
        checkMarker(found, model, file.document(), deleted);
      }
    }
    for (Prefab holder : deleted.isEmpty() ? List.<Prefab>of() : found.prefabs.active()) {
      for (NameUse use :
          holder.isInProject() ? List.<NameUse>of() : found.index.nameUses().in(holder)) {
        Document marker = deleted.get(use.text());
        ReferenceRule rule = use.rule();
        if (marker != null
            && rule != null
            && rule.namesEntities()
            && rule.missing() != ReferenceRule.Missing.IGNORE
            && !use.isRemoval()) {
          found.problems.add(
              Problem.inXml(
                  Code.BROKEN_REFERENCE,
                  Severity.WARNING,
                  "This deletes "
                      + Phrases.quote(use.text())
                      + ", which "
                      + use.describe()
                      + " names.",
                  marker,
                  null,
                  null));
        }
      }
    }
  }

  /**
   * Reports a marker that leaves a converted copy for the game to load, and otherwise records the
   * name that it deletes.
   */
  private static void checkMarker(
      Findings found, ProjectModel model, Document marker, Map<String, Document> deleted) {
    String suffix = found.profile.layers().deleted();
    String own = model.relative(marker.path());
    String path = own.substring(0, own.length() - suffix.length());
    LayerStack stack = found.prefabs.stack();
    List<String> left =
        stack
            .formsOf(path)
            .filter(
                form ->
                    !form.equals(path)
                        && stack.layerOf(form) >= 0
                        && stack.layerOf(form) < stack.game().top())
            .toList();
    if (left.isEmpty()) {
      found.profile.entities().stream()
          .filter(rule -> stack.find(path) == null && rule.matchesFile(path, marker.path()))
          .forEach(rule -> deleted.put(rule.nameOfFile(path, marker.path()), marker));
      return;
    }
    Path second = stack.game().fileFor(left.get(0) + suffix);
    Fix fix =
        Fix.choice(
            "Delete the converted copy too",
            transaction -> transaction.create(second, Encoding.DEFAULT, ""));
    found.problems.add(
        Problem.inXml(
            Code.BAD_OVERRIDE,
            Severity.WARNING,
            "This deletes nothing, as the game still finds "
                + left.get(0)
                + ". That needs a "
                + suffix
                + " file too.",
            marker,
            null,
            () ->
                model.file(second) == null && model.file(marker) != null
                    ? new FixList().offer(() -> List.of(fix))
                    : null));
  }
}
